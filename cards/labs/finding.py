"""What a checker finds."""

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
    right: bool
    reasons: tuple[Reason, ...]
    position: Any
    """A diagram: the counterexample, if there is one."""
    wrong: Hashable = None
    correct: Hashable = None
    """Cards on it to mark."""
    estimates: Sequence[float] = ()
    """A running estimate."""
    is_unclear: bool = False
    """Whether the answer is neither right nor wrong, such as one that is rounded too much."""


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
    return Counterexample(position, because("lab-gave", text=repr(given)[:60]), wanted)
