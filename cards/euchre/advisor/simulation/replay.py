"""Replays a view's history with guessed hidden cards, to give the `Tables` that play-outs start from."""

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
    """Return the cards as an integer with one bit for each card of `DECK`."""
    return sum(1 << card.index for card in cards)


def position_of(seat: int, view: View) -> int:
    """Count a seat from the dealer's left: the first to bid is 0, and the dealer is 3."""
    return (seat - view.dealer - 1) % 4


def known_dealt(view: View, seat: int) -> int:
    """Return, in deck bits, the cards that the viewer knows a seat held during the calling."""
    cards = [play.card for play in view.plays if play.seat == seat]
    if seat == view.seat:
        cards += view.hand
        if view.discard:
            cards.append(view.discard)
    return deck_bits(card for card in cards if card != view.upcard)


def tables_at_the_call(view: View, hands: Array) -> Tables:
    """Return the tables as they stood when trump was made. `hands` are as dealt, by position, in deck bits."""
    assert view.contract is not None
    ones = np.ones(hands.shape[1], np.int32)
    maker = position_of(view.contract.maker, view)
    trump = SUITS.index(view.contract.trump)
    alone = ones == view.contract.alone
    left_of_loner = view.rules.lead_left_of_loner
    defender = 0 if view.contract.defender is None else (view.contract.defender - view.contract.maker) % 4
    return Tables.called(hands, ones * view.upcard.index, ones * maker, ones * trump, alone, left_of_loner, defender)


def the_call(view: View, count: int) -> tuple[Array, Array, Array]:
    """Return the upcard, and the turn and number of the bid that made trump, each repeated `count` times."""
    call = view.upcard.index, len(view.bids) - 1, bids_for(view.upcard).index(view.bids[-1])
    upcard, turn, bid = (np.full(count, number, np.int32) for number in call)
    return upcard, turn, bid


def plies(view: View) -> Iterator[tuple[int, int]]:
    """Yield each seat and the card that it played, as `Tables` counts them: a seat that sits out plays a 0."""
    assert view.contract is not None
    bits = BITS[view.contract.trump]
    sitting_out = view.contract.absent
    for trick in filter(None, (*view.tricks, view.trick)):
        for seat, card in trick:
            yield seat, bits[card.index]
            while (seat := (seat + 1) % 4) in sitting_out:
                yield seat, 0


def tables_now(view: View, hands: Array, discards: Array) -> Tables:
    """Return the tables at the viewer's own decision, one for each guess. `discards` are in deck bits."""
    tables = tables_at_the_call(view, hands)
    if view.phase is Phase.DISCARD:
        return tables
    assert view.trump is not None
    tables = tables.after(laid_out(discards, SUITS.index(view.trump)))
    for _, card in plies(view):
        tables = tables.after(np.full(len(tables), card, np.int32))
    return tables
