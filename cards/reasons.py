"""Reasons: statements held as data, which `cardschool.words` turns into sentences in the learner's language.

This package may not import `cardschool`. So `cardschool.words` hands over its function with `word_with` when it is
imported, and a packaging entry point in the group `cards` has it imported when the first sentence is needed.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Reason:
    """One statement: which kind it is, and the cards, seats and figures that it is about."""

    kind: str
    facts: Mapping[str, Any] = field(default_factory=dict, hash=False)

    @property
    def text(self) -> str:
        """The reason as a sentence, in the language in use."""
        return (_say or _find_sentences())(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(f"<Reason: {self.text}>")

    def __str__(self) -> str:
        facts = ", ".join(f"{name}: {_plain(fact)}" for name, fact in self.facts.items())
        return self.kind.replace("-", " ") + (f" ({facts})" if facts else "")


_say: Callable[[Reason], str] | None = None


def word_with(say: Callable[[Reason], str]) -> None:
    """Set the function that turns a reason into a sentence."""
    global _say
    _say = say


def _find_sentences() -> Callable[[Reason], str]:
    """Load the installed sentences. In a copy of the source that is not installed, reasons stay as plain data."""
    from importlib.metadata import entry_points  # It is slow to import, and most programs never need it.

    for entry_point in entry_points(group="cards", name="sentences"):
        entry_point.load()
    return _say or str


def because(kind: str, /, **facts: object) -> Reason:
    """Make a reason. `kind` is the key of its sentence, and `facts` fill in that sentence's blanks."""
    return Reason(kind, facts)


def sentences(reasons: Iterable[Reason]) -> str:
    """Return the reasons as one paragraph of plain text."""
    return " ".join(reason.text for reason in reasons)


def _plain(fact: object) -> str:
    if isinstance(fact, tuple):
        return " ".join(map(_plain, fact))
    return f"{fact:.2f}" if isinstance(fact, float) else str(fact)
