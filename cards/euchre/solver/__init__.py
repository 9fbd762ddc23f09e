"""Exact results with all hands open."""

from collections.abc import Callable
from functools import cache

from cards.errors import ImpossiblePosition
from cards.euchre.deal import Deal
from cards.euchre.record import Phase
from cards.euchre.solver import search
from cards.euchre.solver.layout import BITS
from cards.euchre.tricks import TRICKS_IN_A_DEAL, winning_play
from cards.reasons import because


def solve(deal: Deal, *, compiled: bool = True) -> int:
    """The makers' tricks, those already won included, with all hands open and best play by all.

    The first call loads numba. `compiled=False` runs the same search as plain Python, and never loads it.
    """
    if deal.contract is None or deal.phase is Phase.DISCARD:
        raise ImpossiblePosition(because("nothing-to-solve"))
    won = deal.tricks_of(deal.contract.maker)
    if deal.turn is None:
        return won
    position = position_of(deal)
    return won + (_compiled_search()(position) if compiled else search.tricks([0] * search.WORK_SIZE, position))


def position_of(deal: Deal) -> tuple[int, ...]:
    """A deal in play, as the twelve integers that `search.tricks` takes."""
    contract, turn = deal.contract, deal.turn
    assert contract is not None and turn is not None
    bits, out = BITS[contract.trump], contract.sitting_out
    hands = [0, 0, 0, 0]
    for seat, hand in enumerate(deal.hands):
        if seat != out:
            for card in hand:
                hands[seat] |= bits[card.index]
    trick = (turn, 0, 0, turn)
    if deal.trick:
        lead, best = deal.trick[0], winning_play(deal.trick, contract.trump)
        trick = (lead.seat, bits[lead.card.index], bits[best.card.index], best.seat)
    return (*hands, contract.maker & 1, -1 if out is None else out, turn, *trick, TRICKS_IN_A_DEAL - len(deal.tricks))


@cache
def _compiled_search() -> Callable[[tuple[int, ...]], int]:
    from cards.euchre.solver import compiled

    return compiled.tricks
