"""Reasons: statements held as data, which `cardschool.words` turns into sentences in the learner's language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Reason:
    """One statement: which kind it is, and the cards, seats and figures that it is about."""

    kind: str
    facts: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        facts = ", ".join(f"{name}: {_plain(fact)}" for name, fact in self.facts.items())
        return self.kind.replace("-", " ") + (f" ({facts})" if facts else "")


def because(kind: str, /, **facts: object) -> Reason:
    """Make a reason. `kind` is the key of its sentence, and `facts` fill in that sentence's blanks."""
    return Reason(kind, facts)


def _plain(fact: object) -> str:
    if isinstance(fact, tuple):
        return " ".join(map(_plain, fact))
    return f"{fact:.2f}" if isinstance(fact, float) else str(fact)
