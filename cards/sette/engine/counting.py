"""Adds up a pile (S1, S3.9, S3.10). Totals are kept in halves of a point, so they are exact."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from cards.sette.engine.deck import HALVES, WILD, Card
from cards.sette.engine.rules import Rules

TOP, SEVEN = 15, 14
"""7½ and 7, in halves."""


class Kind(StrEnum):
    """The kind of total that a pile makes. An amblé is 7½ in two cards, and a double seven counts as one too."""

    ORDINARY = "ordinary"
    AMBLE = "amble"
    DOUBLE_SEVEN = "double-seven"
    BUST = "bust"

    @property
    def is_amble(self) -> bool:
        return self in (Kind.AMBLE, Kind.DOUBLE_SEVEN)


class Worth(NamedTuple):
    """A pile's total, in halves, and its kind."""

    halves: int
    kind: Kind = Kind.ORDINARY

    @property
    def total(self) -> Fraction:
        return Fraction(self.halves, 2)


class Count(NamedTuple):
    """A summary of some cards that keeps only what affects their worth."""

    least: int = 0
    """Their total in halves, with the matta as ½."""
    matta: bool = False
    cards: int = 0
    """How many cards there are, where 3 stands for three or more."""

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Count":
        count = cls()
        for card in cards:
            count = count.plus(card.value)
        return count

    def plus(self, value: int) -> "Count":
        """Return the count with one more card, given by its `Card.value`."""
        return Count(self.least + HALVES[value], self.matta or value == WILD, min(3, self.cards + 1))

    def matta_as(self, rules: Rules) -> int:
        """Return what the matta should count, in halves, to help the pile most."""
        steps = (1, *range(2, SEVEN + 1, 2 if rules.traditional_matta else 1))
        return max((halves for halves in steps if self.least - 1 + halves <= TOP), default=1)

    def worth(self, rules: Rules, split: bool = False) -> Worth:
        """Return the total and its kind under these rules. `split` says whether the pile came from a split."""
        halves = self.least - 1 + self.matta_as(rules) if self.matta else self.least
        if self.cards == 2:
            sevens = self.least == 2 * SEVEN or (rules.matta_makes_double_seven and self.matta and self.least == TOP)
            if sevens and rules.double_seven:
                return Worth(TOP, Kind.DOUBLE_SEVEN)
            if halves == TOP and (rules.matta_makes_amble or not self.matta) and (rules.amble_after_split or not split):
                return Worth(TOP, Kind.AMBLE)
        return Worth(halves, Kind.BUST if halves > TOP else Kind.ORDINARY)
