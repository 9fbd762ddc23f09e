"""The one rule for when a number is close enough to be right. The lessons and the labs both use it."""

from collections.abc import Sequence
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple

from cards.reasons import Reason, because

NEGLIGIBLE = Fraction(1, 10**6)
"""A difference this small comes from a computer's or a calculator's last digits."""
WIDEST_MARGIN = Fraction(1, 200)
"""A rounded answer must go at least to hundredths."""
MISSES = (because("figure-too-low"), because("figure-too-high"))


class Figure(NamedTuple):
    """A number that someone gave, and how far rounding may have moved it. For 0.29 the margin is 0.005."""

    value: Fraction
    margin: Fraction = Fraction()

    @classmethod
    def of_decimal(cls, number: Decimal) -> "Figure":
        """Take a number that has decimal places to be rounded at the last of them."""
        exponent = int(number.as_tuple().exponent)
        return cls(Fraction(number), Fraction(10) ** exponent / 2 if exponent < 0 else Fraction())

    @classmethod
    def of_python(cls, number: Any) -> "Figure":
        """Take a finite number as Python prints it, so that the float 0.29 counts as the typed 0.29."""
        if isinstance(number, Rational):
            return cls(Fraction(int(number.numerator), int(number.denominator)))
        return cls.of_decimal(Decimal(repr(float(str(number)))))

    def equals(self, exact: Fraction) -> bool:
        return abs(self.value - exact) <= NEGLIGIBLE

    def could_be(self, exact: Fraction) -> bool:
        """Say whether rounding explains the difference from an exact value."""
        return abs(self.value - exact) <= max(self.margin, NEGLIGIBLE)

    def cuts_short(self, exact: Fraction) -> bool:
        """Say whether this is an exact value with its last digits left off."""
        return abs(self.value) < abs(exact) and abs(self.value - exact) < 2 * self.margin


class Outcome(Enum):
    """Whether a number is right, wrong, or too unclear to say."""

    RIGHT = auto()
    WRONG = auto()
    UNCLEAR = auto()
    """Neither right nor wrong. The learner is asked again, and the try is not counted."""


class Judgment(NamedTuple):
    """The outcome of judging a number, with the reasons."""

    outcome: Outcome
    reasons: tuple[Reason, ...] = ()
    """Why it is not right."""


def judge(
    given: Figure,
    right: Fraction,
    slips: Sequence[tuple[Fraction, Reason]] = (),
    *,
    is_chance: bool = False,
    slack: Fraction = Fraction(),
    misses: tuple[Reason, Reason] = MISSES,
) -> Judgment:
    """Judge a figure. It is right if it is the answer, or a fine rounding that fits the answer and none of the slips.

    `slips` are the results of the usual mistakes. Anything within `slack` of the answer is right. `misses` are what to
    say of a figure that is too low or too high, when no slip explains it.
    """
    if given.equals(right) or abs(given.value - right) <= slack:
        return Judgment(Outcome.RIGHT)
    exact_slips = [why for slip, why in slips if given.equals(slip)]
    rounded_slips = [why for slip, why in slips if given.could_be(slip)]
    is_fine = given.margin <= WIDEST_MARGIN
    if given.could_be(right):
        if is_fine and not rounded_slips:
            return Judgment(Outcome.RIGHT)
        return Judgment(Outcome.UNCLEAR, (because("figure-too-rough"),))
    if exact_slips:
        return Judgment(Outcome.WRONG, (exact_slips[0],))
    if is_chance and given.value > 1 and abs(given.value - 100 * right) < 1:
        return Judgment(Outcome.UNCLEAR, (because("chance-out-of-range"),))
    if is_fine and rounded_slips:
        return Judgment(Outcome.WRONG, (rounded_slips[0],))
    if is_fine and given.cuts_short(right):
        return Judgment(Outcome.UNCLEAR, (because("figure-cut-short"),))
    if is_chance and not 0 <= given.value <= 1:
        return Judgment(Outcome.WRONG, (because("chance-out-of-range"),))
    too_low, too_high = misses
    return Judgment(Outcome.WRONG, (too_high if given.value > right else too_low,))
