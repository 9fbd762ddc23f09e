"""From a view and guesses at the hidden cards to `Tables`."""

from collections.abc import Iterable, Iterator

import numpy as np

from cards.euchre.advisor.models.calling import bids_for
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.batched_deals import Tables, laid_out
from cards.euchre.engine.deck import SUITS, Card
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.view import View
from cards.euchre.solver.layout import BITS


def deck_bits(cards: Iterable[Card]) -> int:
    return sum(1 << card.index for card in cards)


def position_of(seat: int, view: View) -> int:
    return (seat - view.dealer - 1) % 4


def known_dealt(view: View, seat: int) -> int:
    """The cards that the viewer knows a seat held for the calling."""
    cards = [play.card for play in view.plays if play.seat == seat]
    if seat == view.seat:
        cards += [*view.hand, *([view.discard] if view.discard else [])]
    return deck_bits(card for card in cards if card != view.upcard)


def tables_at_the_call(view: View, hands: Array) -> Tables:
    """`hands` are as dealt, by position, in deck bits."""
    assert view.contract is not None
    same = np.ones(hands.shape[1], np.int32)
    maker, trump = position_of(view.contract.maker, view), SUITS.index(view.contract.trump)
    alone, left_of_loner = same == view.contract.alone, view.rules.lead_left_of_loner
    defender = 0 if view.contract.defender is None else (view.contract.defender - view.contract.maker) % 4
    return Tables.called(hands, same * view.upcard.index, same * maker, same * trump, alone, left_of_loner, defender)


def the_call(view: View, count: int) -> tuple[Array, Array, Array]:
    """The upcard, and the turn and number of the bid that made trump, each so many times."""
    call = view.upcard.index, len(view.bids) - 1, bids_for(view.upcard).index(view.bids[-1])
    upcard, turn, bid = (np.full(count, each, np.int32) for each in call)
    return upcard, turn, bid


def plies(view: View) -> Iterator[tuple[int, int]]:
    """Each seat and the card that it played, as `Tables` counts them: a seat that sits out plays 0 in its turn."""
    assert view.contract is not None
    bits, out = BITS[view.contract.trump], view.contract.absent
    for trick in filter(None, (*view.tricks, view.trick)):
        for seat, card in trick:
            yield seat, bits[card.index]
            while (seat := (seat + 1) % 4) in out:
                yield seat, 0


def tables_now(view: View, hands: Array, discards: Array) -> Tables:
    """The viewer's own decision, in each guess. `discards` are in deck bits."""
    tables = tables_at_the_call(view, hands)
    if view.phase is Phase.DISCARD:
        return tables
    assert view.trump is not None
    tables = tables.after(laid_out(discards, SUITS.index(view.trump)))
    for _, card in plies(view):
        tables = tables.after(np.full(len(tables), card, np.int32))
    return tables
