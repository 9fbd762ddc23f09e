"""The networks' own opinion, with no guessing or play-outs: weaker than advice, and far quicker."""

from collections.abc import Mapping

import numpy as np

from cards.euchre.advisor import race, ties
from cards.euchre.advisor.models.calling import Callers, bids_for
from cards.euchre.advisor.models.card_play import Choice
from cards.euchre.advisor.models.defending import ANSWERS, STEPS
from cards.euchre.advisor.models.network import shipped
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.inference import in_deck_bits, subsets
from cards.euchre.engine.deck import Card
from cards.euchre.engine.moves import Exchange, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.view import View
from cards.euchre.solver.layout import BITS


def losses(view: View, score: Score | None = None, target: int = 10) -> dict[Move, float]:
    """For each legal move, about how many points it gives up."""
    legal = view.legal_moves()
    if len(legal) == 1:
        return {legal[0]: 0}
    hands = np.zeros((4, 1), np.int32)
    own = hands[replay.position_of(view.seat, view)]
    own[:] = replay.known_dealt(view, view.seat)
    values: Mapping[Move, float] | Mapping[Card, float]
    if view.phase is Phase.EXCHANGE:
        values = {move: _after_exchange(view, move, race.at_score(view, score, target)[0]) for move in legal}
    elif view.phase is Phase.DEFENCE:
        step = STEPS[len(view.answers)]
        row = race.at_score(view, score, target)[0].answers(own, *replay.the_call(view, 1), step)[0]
        values = {answer: row[ANSWERS.index(answer)] for answer in legal}
    elif view.trump is None:
        callers, turn = race.at_score(view, score, target)[0], len(view.bids)
        row = np.where(callers.allowed(turn), callers.values(own, np.array([view.upcard.index]), turn)[0], -np.inf)
        values = {bid: row[bids_for(view.upcard).index(bid)] for bid in legal}
    else:
        choice = Choice(replay.tables_now(view, hands, np.array([replay.deck_bits(filter(None, [view.discard]))])))
        row, bits = shipped().play(choice.features())[0], BITS[view.trump]
        values = {
            card: row[choice.slot_for(np.array([bits[card.index]]))[0]] for card in legal if isinstance(card, Card)
        }
    return {move: float(max(values.values()) - value) for move, value in values.items()}


def _after_exchange(view: View, move: Move, callers: Callers) -> float:
    """The hand's worth at its first turn to call, over every kitty."""
    hands = np.array([replay.deck_bits(view.hand)])
    if isinstance(move, Exchange):
        hands = hands ^ replay.deck_bits(move.cards) | in_deck_bits(subsets(len(view.unseen), len(move.cards)), view)
    turn = replay.position_of(view.seat, view)
    values = callers.values(hands, np.full(len(hands), view.upcard.index), turn)
    return float(values[:, callers.allowed(turn)].max(axis=1).mean())


def choose(view: View) -> Move:
    """The move that the modelled players make in a play-out."""
    loss = losses(view)
    return min(loss, key=lambda move: (loss[move], ties.thrift(view, move)))
