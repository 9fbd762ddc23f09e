"""The result of checking a lab, and the steps that every checker shares."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

from cards.probability.tolerance import Figure, Outcome, judge
from cards.reasons import Reason, because


@dataclass(frozen=True)
class Finding:
    """What a checker found: whether the learner's code is right, why, and a position to show."""

    right: bool
    reasons: tuple[Reason, ...]
    position: Any
    """The diagram to show, which is the counterexample if there is one."""
    wrong: Hashable = None
    correct: Hashable = None
    """The card on the diagram to mark as right, as `wrong` is the one to mark as wrong."""
    estimates: Sequence[float] = ()
    """A simulation's estimate after each trial, for a chart."""
    is_unclear: bool = False
    """Whether the answer is neither right nor wrong, such as one that is rounded too much."""


class Counterexample(Exception):
    """The exception that ends a check at a position where the learner's code is wrong."""

    def __init__(self, position: Any, *reasons: Reason, wrong: Hashable = None, correct: Hashable = None) -> None:
        self.finding = Finding(False, reasons, position, wrong, correct)


def answer(position: Any, function: Callable[..., Any], *arguments: Any) -> Any:
    """Call the learner's function and return its result. If it fails, this position is the counterexample."""
    try:
        given = function(*arguments)
    except Exception as error:
        raise Counterexample(position, because("lab-raised", error=f"{type(error).__name__}: {error}"[:200])) from None
    if given is None or given is ...:
        raise Counterexample(position, because("lab-no-answer"))
    return given


def is_number(given: Any) -> bool:
    """Say whether a learner's value is a finite number that a float can hold."""
    if isinstance(given, bool) or not isinstance(given, Real | Decimal):
        return False
    try:
        return math.isfinite(given)
    except (OverflowError, ValueError):
        return False


def is_close_enough(given: Any, right: Fraction | float) -> bool:
    """Say whether a learner's number is right, by the same rule as a typed answer."""
    return judge(Figure.of_python(given), Fraction(right)).outcome is Outcome.RIGHT


def misfit(position: Any, given: object, wanted: Reason) -> Counterexample:
    """Return the counterexample for an answer of the wrong kind, which says what was given and what was wanted."""
    return Counterexample(position, because("lab-gave", text=repr(given)[:60]), wanted)
