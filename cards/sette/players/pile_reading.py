"""Guesses at the covered card of a pile that has stood, from how likely each card makes what its player did.

The habits are those supposed of an ordinary player. They are assumptions, and are not fitted to anyone's games.
"""

from functools import lru_cache
from typing import NamedTuple

from cards.sette.engine.counting import TOP, Count, Kind, Worth
from cards.sette.engine.deck import VALUES, WILD
from cards.sette.engine.piles import Pile
from cards.sette.engine.rules import Rules

STANDS = (0, 0.02, 0.02, 0.03, 0.04, 0.06, 0.12, 0.22, 0.45, 0.55, 0.75, 0.88, 0.97, 0.99, 0.99, 1)
"""How often a player stands on each total, by halves."""
BLUFFS = 0.25
"""How often a player who could hide a bust does."""
LEAST_LIKELY = 1e-9
"""A floor on a likelihood, so that a pile can be read even if its player did what no ordinary player would."""
KEEN = (0.45, 0.3, 0.15, 0.15, 0.15, 0.3, 0.6, 0.85, 1)
"""How much players like each value as a first card, and so how high they bet on it."""


class Showing(NamedTuple):
    """What the table can see of a pile with a covered card."""

    face_up: Count
    before: Count | None = None
    """The face-up cards before the last draw, if that was face up."""
    ace_as_figure: bool = False
    split: bool = False

    @classmethod
    def of(cls, pile: Pile) -> "Showing":
        seen = pile.hidden()
        before = Count.of(seen.known[:-1]) if seen.cards[-1] else None
        return cls(seen.count, before, pile.ace_as_figure, pile.split)

    def worth(self, covered: int, rules: Rules) -> Worth:
        """Return the pile's worth if its covered card has the given value."""
        return self.face_up.plus(covered).worth(rules, self.split)


@lru_cache(maxsize=4096)
def likelihoods(showing: Showing, rules: Rules) -> tuple[float, ...]:
    """Return, for each value of the covered card, the chance that a player would make the last draw and stand."""

    def stands(count: Count) -> float:
        worth = count.worth(rules, showing.split)
        if worth.kind is Kind.BUST:
            return BLUFFS if rules.bluff else 0.0
        if count == Count().plus(WILD):
            return 0.02
        return STANDS[worth.halves] if worth.kind is Kind.ORDINARY else 0.0

    def draws(count: Count) -> float:
        worth = count.worth(rules, showing.split)
        if worth.kind is not Kind.ORDINARY or (worth.halves == TOP and rules.must_stand_on_the_top):
            return 0
        return max(0.01, 1 - stands(count))

    def chance(value: int) -> float:
        if value == WILD and showing.face_up.matta:
            return 0
        if showing.ace_as_figure:
            return float(not showing.worth(value, rules).kind.is_amble)
        drew = 1 if showing.before is None else draws(showing.before.plus(value))
        return stands(showing.face_up.plus(value)) * drew

    return tuple(map(chance, VALUES))


def likelihoods_with_bet(pile: Pile, rules: Rules) -> tuple[float, ...]:
    """Return the `likelihoods`, weighted by the size of the bet if it was made on the covered card."""
    chances = likelihoods(Showing.of(pile), rules)
    spread = rules.max_bet - rules.min_bet
    if pile.covered != 0 or not spread:
        return chances
    height = 2 * (pile.bet - rules.min_bet) / spread - 1
    return tuple(chance * (1 + 0.8 * height * (2 * keen - 1)) for chance, keen in zip(chances, KEEN, strict=True))
