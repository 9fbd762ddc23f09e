"""Quick advice straight from the networks, with no guessing or play-outs. It is weaker than `advise`."""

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
    """Return about how many points each legal move gives up."""
    legal = view.legal_moves()
    if len(legal) == 1:
        return {legal[0]: 0}
    hands = np.zeros((4, 1), np.int32)
    hand = hands[replay.position_of(view.seat, view)]
    hand[:] = replay.known_dealt(view, view.seat)
    values: Mapping[Move, float] | Mapping[Card, float]
    if view.phase is Phase.EXCHANGE:
        callers, _ = race.at_score(view, score, target)
        values = {move: _after_exchange(view, move, callers) for move in legal}
    elif view.phase is Phase.DEFENCE:
        step = STEPS[len(view.answers)]
        callers, _ = race.at_score(view, score, target)
        row = callers.answers(hand, *replay.the_call(view, 1), step)[0]
        values = {answer: row[ANSWERS.index(answer)] for answer in legal}
    elif view.trump is None:
        callers, _ = race.at_score(view, score, target)
        turn = len(view.bids)
        row = np.where(callers.allowed(turn), callers.values(hand, np.array([view.upcard.index]), turn)[0], -np.inf)
        values = {bid: row[bids_for(view.upcard).index(bid)] for bid in legal}
    else:
        discard = replay.deck_bits([view.discard]) if view.discard else 0
        choice = Choice(replay.tables_now(view, hands, np.array([discard])))
        row = shipped().play(choice.features())[0]
        bits = BITS[view.trump]
        values = {
            card: row[choice.slot_for(np.array([bits[card.index]]))[0]] for card in legal if isinstance(card, Card)
        }
    return {move: float(max(values.values()) - value) for move, value in values.items()}


def _after_exchange(view: View, move: Move, callers: Callers) -> float:
    """Return the hand's worth at its first turn to call, averaged over every kitty that it could pick up."""
    hands = np.array([replay.deck_bits(view.hand)])
    if isinstance(move, Exchange):
        hands = hands ^ replay.deck_bits(move.cards) | in_deck_bits(subsets(len(view.unseen), len(move.cards)), view)
    turn = replay.position_of(view.seat, view)
    values = callers.values(hands, np.full(len(hands), view.upcard.index), turn)
    return float(values[:, callers.allowed(turn)].max(axis=1).mean())


def choose(view: View) -> Move:
    """Return the move that a modeled player would make in a play-out."""
    return least_loss(view, losses(view))


def least_loss(view: View, loss: Mapping[Move, float]) -> Move:
    """Return the move that gives up the least. Of moves that tie, it is the cheapest."""
    return min(loss, key=lambda move: (loss[move], ties.thrift(view, move)))
