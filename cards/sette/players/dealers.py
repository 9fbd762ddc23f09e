"""Computer dealers: one who ignores the table, and one who reads it.

Lessons on the rules name these dealers, so numpy is imported only when one has to play.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from math import ceil
from numbers import Real
from operator import itemgetter, mul
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from cards.errors import ImpossiblePosition
from cards.reasons import because
from cards.sette.engine.counting import TOP, Count, Kind, Worth
from cards.sette.engine.deck import DECK, IN_THE_DECK, VALUES, Rank
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.rules import Rules
from cards.sette.engine.settling import bets_won
from cards.sette.engine.view import View
from cards.sette.players.pile_reading import Showing, likelihoods

if TYPE_CHECKING:
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"
ENDINGS = (*map(Worth, range(1, TOP + 1)), Worth(TOP, Kind.AMBLE), Worth(TOP, Kind.DOUBLE_SEVEN), Worth(16, Kind.BUST))
"""Every way for a pile to end. All busts are alike."""
BUST = len(ENDINGS) - 1
ONE_FOUR = Count().plus(Rank.FOUR)
_FRESH_CHANCES = tuple(count / len(DECK) for count in IN_THE_DECK)


def ending(worth: Worth) -> int:
    """Return the index of a pile's worth in `ENDINGS`."""
    if worth.kind is Kind.BUST:
        return BUST
    return ENDINGS.index(worth) if worth.kind.is_amble else worth.halves - 1


@lru_cache(maxsize=64)
def pay_table(rules: Rules) -> Array:
    """Return the bets that a pile wins, with a row for each of its endings and a column for each of the dealer's."""
    import numpy as np

    return np.array([[bets_won(pile, dealer, rules) for dealer in ENDINGS] for pile in ENDINGS], float)


class Plan(NamedTuple):
    """How a dealer will play their turn."""

    draws_on: frozenset[Count]
    swaps: bool = False


class Dealer:
    """The base class for a dealer's strategy. A subclass gives the `plan`."""

    def plan(self, owed: Array, rules: Rules) -> Plan:
        """Plan the dealer's turn. `owed` is what they expect to pay the table for each of their own `ENDINGS`."""
        raise NotImplementedError

    def choose(self, view: View) -> Move:
        """Return the dealer's move, by making a plan for this table and following it."""
        piles = [pile for held in view.piles[:-1] for pile in held]
        plan = self.plan(owed_to(piles, view.rules), view.rules)
        preferences = []
        if plan.swaps:
            preferences.append(Action.SWAP)
        if view.pile.count in plan.draws_on:
            preferences.append(Action.HIT)
        preferences.append(Action.STAND)
        return next(move for move in map(Move, preferences) if move in view.legal_moves())


@dataclass(frozen=True)
class StandAt(Dealer):
    """A dealer who draws below a fixed total, and never swaps.

    >>> from cards import sette
    >>> sette.advise(sette.view_from("6c", "bet 2"), dealer=sette.StandAt(5)).best
    stand
    """

    total: float

    def __post_init__(self) -> None:
        if not isinstance(self.total, Real) or not 0 <= self.total <= TOP / 2:
            raise ImpossiblePosition(because("no-such-threshold", text=repr(self.total)))

    @property
    def stands_on(self) -> Fraction:
        """Return the total rounded up to a half, which is the lowest that this dealer stands on."""
        return Fraction(ceil(2 * self.total), 2)

    def plan(self, owed: Array, rules: Rules) -> Plan:
        choices, _ = _choices(rules)
        return Plan(frozenset(count for count, end, _ in choices if ENDINGS[end].halves < 2 * self.total))


@dataclass(frozen=True)
class Reader(Dealer):
    """A dealer who guesses each covered card from what shows and how it was drawn, and plays to lose least.

    It weighs piles by their bets, but reads nothing into a bet's size, and does not count the deck.

    >>> from cards import sette
    >>> sette.advise(sette.view_from("3c", "bet 2"), dealer=sette.Reader()).best
    hit
    """

    def plan(self, owed: Array, rules: Rules) -> Plan:
        cost = (owed / (abs(owed).max() or 1)).tolist()
        choices, first_cards = _choices(rules)
        draws_on = []
        for count, end, following in choices:
            draw = sum(map(mul, _FRESH_CHANCES, following(cost)))
            if draw < cost[end] - 1e-9:
                draws_on.append(count)
            cost.append(min(draw, cost[end]))
        by_first_card = first_cards(cost)
        swaps = rules.swap and sum(map(mul, _FRESH_CHANCES, by_first_card)) < by_first_card[Rank.FOUR] - 1e-9
        return Plan(frozenset(draws_on), swaps)


_Draws = Callable[[list[float]], tuple[float, ...]]
"""A function that picks the cost after drawing each value, from a list of costs by ending and then by choice."""


@lru_cache(maxsize=64)
def _choices(rules: Rules) -> tuple[tuple[tuple[Count, int, _Draws], ...], _Draws]:
    """Return the counts on which a dealer has a choice, and where each first card leads.

    Each count comes with its ending and its draws, and is listed after every count that it can lead to.
    """
    found: list[tuple[Count, int, _Draws]] = []

    def draws(count: Count) -> _Draws:
        return itemgetter(*(place(count.plus(value)) for value in VALUES))

    @cache
    def place(count: Count) -> int:
        worth = count.worth(rules)
        if worth.halves >= TOP:
            return ending(worth)
        found.append((count, ending(worth), draws(count)))
        return len(ENDINGS) + len(found) - 1

    first_cards = draws(Count())
    return tuple(found), first_cards


def lowest_stand(plan: Plan, rules: Rules) -> Fraction:
    """Return the total below which the dealer always draws."""
    stands = (ENDINGS[end].halves for count, end, _ in _choices(rules)[0] if count not in plan.draws_on)
    return Fraction(min(stands, default=TOP), 2)


def owed_to(piles: list[Pile], rules: Rules) -> Array:
    """Estimate from what shows how much these piles will win, against each of the dealer's endings."""
    import numpy as np

    owed = np.zeros(len(ENDINGS))
    for pile in piles:
        if pile.status is Status.OPEN:
            owed += pile.bet * owed_on(Showing(Count()), rules)
        elif pile.status is Status.STOOD and pile.covered is not None:
            owed += pile.bet * owed_on(Showing.of(pile), rules)
        elif pile.status in (Status.STOOD, Status.AMBLE):
            owed += pile.bet * pay_table(rules)[ending(pile.worth(rules))]
    return owed


@lru_cache(maxsize=4096)
def owed_on(showing: Showing, rules: Rules) -> Array:
    """Estimate what a pile that has stood wins per counter bet, against each of the dealer's endings."""
    import numpy as np

    weights = np.array(_FRESH_CHANCES) * likelihoods(showing, rules)
    rows = pay_table(rules)[[ending(showing.worth(value, rules)) for value in VALUES]]
    return np.asarray(weights @ rows / (weights.sum() or 1))
