"""What a checker finds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from cards.reasons import Reason, because


@dataclass(frozen=True)
class Finding:
    right: bool
    reasons: tuple[Reason, ...]
    position: Any
    """A diagram: the counterexample, if there is one."""
    wrong: Hashable = None
    correct: Hashable = None
    """Cards on it to mark."""
    estimates: Sequence[float] = ()
    """A running estimate."""


class Counterexample(Exception):
    def __init__(self, position: Any, *reasons: Reason, wrong: Hashable = None, correct: Hashable = None) -> None:
        self.finding = Finding(False, reasons, position, wrong, correct)


def answer(position: Any, function: Callable[..., Any], *arguments: Any) -> Any:
    """What the learner's function returns. If it fails, this position is the counterexample."""
    try:
        given = function(*arguments)
    except Exception as error:
        raise Counterexample(position, because("lab-raised", error=f"{type(error).__name__}: {error}"[:200])) from None
    if given is None or given is ...:
        raise Counterexample(position, because("lab-no-answer"))
    return given


def misfit(position: Any, given: object, wanted: Reason) -> Counterexample:
    return Counterexample(position, because("lab-gave", text=repr(given)[:60]), wanted)
