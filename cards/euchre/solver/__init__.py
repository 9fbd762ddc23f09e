"""An exact solver: how many tricks the makers take with all hands face up and perfect play.

Start with `solve`. The search itself is in `search.py`, which runs either compiled by numba or as plain Python.
"""

from functools import cache
from types import ModuleType

from cards.errors import ImpossiblePosition
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL, winning_play
from cards.euchre.solver import plain
from cards.euchre.solver.layout import BITS
from cards.reasons import because


def solve(deal: Deal, *, compiled: bool = True) -> int:
    """Return the makers' tricks, including those already won, with all hands face up and best play by everyone.

    The first call loads numba, where it is installed. Without it, or with `compiled=False`, the same search runs as
    plain Python.

    >>> from cards import euchre
    >>> hands = ["JH JD AH KS 9C", "QH TH AS AC 9D", "KH TS QC KD TD", "JS JC QS AD QD"]
    >>> deal = euchre.Deal.from_cards(hands, kitty="9H 9S TC KC").after_all("call H, QD")
    >>> euchre.solve(deal, compiled=False)
    3
    """
    if deal.contract is None or deal.phase in (Phase.DEFENCE, Phase.DISCARD):
        raise ImpossiblePosition(because("nothing-to-solve"))
    won = deal.tricks_of(deal.contract.maker)
    if deal.turn is None:
        return won
    backend = fastest() if compiled else plain
    return won + int(backend.tricks(position_of(deal)))


def position_of(deal: Deal) -> tuple[int, ...]:
    """Encode a deal in play as the twelve integers that `search.tricks` takes."""
    contract, turn = deal.contract, deal.turn
    assert contract is not None and turn is not None
    bits = BITS[contract.trump]
    sitting_out = contract.absent
    hands = [0, 0, 0, 0]
    for seat, hand in enumerate(deal.hands):
        if seat not in sitting_out:
            for card in hand:
                hands[seat] |= bits[card.index]
    trick = (turn, 0, 0, turn)
    if deal.trick:
        lead, best = deal.trick[0], winning_play(deal.trick, contract.trump)
        trick = (lead.seat, bits[lead.card.index], bits[best.card.index], best.seat)
    absent = sum(1 << seat for seat in sitting_out)
    return (*hands, contract.maker & 1, absent, turn, *trick, TRICKS_IN_A_DEAL - len(deal.tricks))


@cache
def fastest() -> ModuleType:
    """Return the module `compiled` if numba can be loaded, or else `plain`. Both have `tricks` and `tricks_of_each`."""
    try:
        from cards.euchre.solver import compiled
    except ImportError:
        return plain
    return compiled
