"""The networks' own move, with no guessing or play-outs: weaker than advice, and a hundred times quicker."""

import numpy as np

from cards.euchre.advisor import card_play, replay
from cards.euchre.advisor.calling import FOR_POINTS, Callers, bids_for
from cards.euchre.advisor.network import Weights, shipped
from cards.euchre.deck import DECK
from cards.euchre.moves import Move
from cards.euchre.solver.layout import BITS
from cards.euchre.view import View


def choose(view: View, weights: Weights | None = None) -> Move:
    weights, hands = weights or shipped(), np.zeros((4, 1), np.int32)
    own = hands[replay.position_of(view.seat, view)]
    own[:] = replay.known_dealt(view, view.seat)
    if view.trump is None:
        callers, turn = Callers(weights, view.rules.stick_the_dealer, FOR_POINTS), len(view.bids)
        values = callers.values(own, np.array([view.upcard.index]), turn)[0]
        return bids_for(view.upcard)[np.where(callers.allowed(turn), values, -np.inf).argmax()]
    discard = np.array([replay.deck_bits(filter(None, [view.discard]))])
    (card,) = card_play.choose(weights.cards, replay.tables_now(view, hands, discard))
    return DECK[BITS[view.trump].index(card)]
