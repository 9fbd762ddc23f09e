"""Computes the exact chance that one move beats another on the same cards, when only the dealer is left to play."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from cards.sette.advisor.shoe import POOL, STEPS, Shoe, how_many
from cards.sette.engine.counting import TOP, Count
from cards.sette.engine.public_state import Phase
from cards.sette.engine.round import Round
from cards.sette.engine.settling import counters_won
from cards.sette.engine.view import View
from cards.sette.players.dealers import ONE_FOUR, Dealer, owed_to


class _Drawing(NamedTuple):
    """The dealer's turn while it is under way."""

    held: Count
    may_swap: bool


_Turn = _Drawing | int
"""The dealer's turn: under way, or over with so many counters to the mover."""


def exact_share(
    view: View, dealer: Dealer, lines: Sequence[Round], first: int | None, shows: Callable[[int, int], bool]
) -> float:
    """Return the chance that `shows` accepts the mover's results in the two `lines`.

    `first` is the value of the deck's top card, if that is given. Each line has come to the dealer's turn or the end,
    having taken that card or none.
    """
    shoe = Shoe.of(view)
    rules = view.rules
    plans = [
        dealer.plan(owed_to([pile for piles in line.piles[:-1] for pile in piles], rules), rules) for line in lines
    ]

    @cache
    def step(number: int, turn: _Turn, value: int) -> _Turn:
        """Return the dealer's turn in one line after a card of this value."""
        if isinstance(turn, int):
            return turn
        count = turn.held.plus(value)
        if turn.may_swap and count == ONE_FOUR:
            return _Drawing(Count(), rules.dealer_swaps_again)
        if count.worth(rules).halves < TOP and count in plans[number].draws_on:
            return _Drawing(count, False)
        return sum(counters_won(pile, count.worth(rules), rules) for pile in lines[number].piles[view.seat])

    def draws_from(drawn: int, pool: int) -> list[tuple[int, float, int]]:
        counts = shoe.after(drawn)[POOL * pool : POOL * pool + POOL]
        return [(n, count / sum(counts), drawn + STEPS[POOL * pool + n]) for n, count in enumerate(counts) if count]

    @cache
    def onward(drawn: int, one: _Turn, other: _Turn) -> float:
        """Return the chance from here on, dealing the same cards to the dealer in both lines."""
        if isinstance(one, int) and isinstance(other, int):
            return shows(one, other)
        draws = draws_from(drawn, shoe.pool(how_many(drawn) - 1))
        return sum(chance * onward(now, step(0, one, value), step(1, other, value)) for value, chance, now in draws)

    def begun(number: int, covered: int) -> _Turn:
        """Return the dealer's turn in one line, once the covered card is turned up."""
        line = lines[number]
        if line.phase is not Phase.DEALER:
            return (line.payouts or ())[view.seat]
        turn = step(number, _Drawing(Count(), plans[number].swaps), covered)
        return turn if first is None or line.cards_dealt > view.cards_dealt else step(number, turn, first)

    holes = draws_from(0 if first is None else STEPS[POOL * shoe.pool(0) + first], shoe.dealers_pool)
    return sum(chance * onward(drawn, begun(0, value), begun(1, value)) for value, chance, drawn in holes)
