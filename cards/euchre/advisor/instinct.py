"""The networks' own opinion, with no guessing or play-outs: weaker than advice, and far quicker."""

import numpy as np

from cards.euchre.advisor import race, replay, ties
from cards.euchre.advisor.calling import bids_for
from cards.euchre.advisor.card_play import Choice
from cards.euchre.advisor.network import shipped
from cards.euchre.deck import Card
from cards.euchre.moves import Move
from cards.euchre.scoring import Score
from cards.euchre.solver.layout import BITS
from cards.euchre.view import View


def losses(view: View, score: Score | None = None, target: int = 10) -> dict[Move, float]:
    """For each legal move, about how many points it gives up."""
    legal = view.legal_moves()
    if len(legal) == 1:
        return {legal[0]: 0}
    hands = np.zeros((4, 1), np.int32)
    own = hands[replay.position_of(view.seat, view)]
    own[:] = replay.known_dealt(view, view.seat)
    if view.trump is None:
        callers, turn = race.at_score(view, score, target)[0], len(view.bids)
        row = np.where(callers.allowed(turn), callers.values(own, np.array([view.upcard.index]), turn)[0], -np.inf)
        values = {bid: row[bids_for(view.upcard).index(bid)] for bid in legal}
    else:
        choice = Choice(replay.tables_now(view, hands, np.array([replay.deck_bits(filter(None, [view.discard]))])))
        row, bits = shipped().cards(choice.features())[0], BITS[view.trump]
        values = {
            card: row[choice.slot_for(np.array([bits[card.index]]))[0]] for card in legal if isinstance(card, Card)
        }
    return {move: float(max(values.values()) - value) for move, value in values.items()}


def choose(view: View) -> Move:
    """The move that the modelled players make in a play-out."""
    loss = losses(view)
    return min(loss, key=lambda move: (loss[move], ties.thrift(view, move)))
