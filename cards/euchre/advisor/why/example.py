"""Builds the example under "Show me": one guessed deal, replayed by the engine after each of two moves."""

from collections.abc import Iterator

import numpy as np

from cards.advice import Example
from cards.euchre.advisor.models.calling import bids_for
from cards.euchre.advisor.models.defending import STEPS
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.guesses import Guesses
from cards.euchre.advisor.simulation.lines import Lines
from cards.euchre.advisor.why.pair import Pair
from cards.euchre.engine.bidding import LAST_TURN
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card
from cards.euchre.engine.farmers_hand import KEPT, LOW
from cards.euchre.engine.moves import DEFEND, PASS, Exchange, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import SEATS, side_of
from cards.euchre.engine.view import View


def example(pair: Pair[Move], guesses: Guesses, candidates: Array, preferences: list[Array]) -> Example[Move] | None:
    """Return one of the candidate deals as an example, with the better move first, or None if none shows a gain.

    `candidates` and each of `preferences` have a flag for each deal. The earlier preferences count for more.
    """
    view = pair.view
    for deal in _most_typical_first(pair, candidates, preferences):
        start = _as_seen(view, guesses, deal)
        good = _finished(start, pair.better, pair.good, deal)
        bad = _finished(start, pair.worse, pair.bad, deal)
        if _net_points(good, view.seat) > _net_points(bad, view.seat):
            return Example(view, (pair.better, pair.worse), (good, bad), float(candidates.mean()))
    return None


def _most_typical_first(pair: Pair[Move], candidates: Array, preferences: list[Array]) -> list[int]:
    """Order the candidates by the preferences, then the most common two results, then the fewest cards that differ."""
    ending = np.unique([pair.good.points, pair.bad.points], axis=1, return_inverse=True)[1].ravel()
    common = np.bincount(ending, candidates)[ending]
    differ = (pair.good.cards != pair.bad.cards).sum(axis=(0, 1))
    order = np.lexsort((differ, -common, *(~preferred for preferred in reversed(preferences))))
    return [int(deal) for deal in order if candidates[deal]]


def _as_seen(view: View, guesses: Guesses, deal: int) -> Deal:
    """Deal one guess's cards in the engine, and replay the moves up to the viewer's decision."""
    hands = [_cards(guesses.hands[replay.position_of(seat, view), deal]) for seat in SEATS]
    buried = [card for card in DECK if card != view.upcard and all(card not in hand for hand in hands)]
    discard = _cards(guesses.discards[deal])
    exchange: list[Move] = []
    if len(hands[view.seat]) < HAND_SIZE:  # A record may not give the dealer's own discard.
        buried.sort(key=lambda card: (card not in view.buried, view.farmer is not None and card not in LOW))
        discard = [buried.pop()]
        hands[view.seat] += discard
    if view.farmer is not None:
        held = sorted(hands[view.farmer], key=lambda card: card not in LOW)
        exchange = [Exchange(tuple(buried))]
        hands[view.farmer] = held[:KEPT] + buried
        buried = held[KEPT:]
    start = Deal.from_cards(hands, [view.upcard, *buried], view.dealer, view.rules)
    if start.phase is Phase.EXCHANGE and view.phase is not Phase.EXCHANGE:
        start = start.after_all(exchange or [PASS])
    start = start.after_all([*view.bids, *view.answers])
    return start.after_all([*discard, *(play.card for play in view.plays)]) if view.phase is Phase.PLAY else start


def _finished(state: Deal, move: Move, lines: Lines, deal: int) -> Deal:
    """Finish the hand in the engine as it went in one play-out."""
    viewer = state.turn
    assert viewer is not None
    if state.phase is Phase.EXCHANGE:
        state = state.after(move)
    if state.contract is None:
        state = state.after_all(_bids(state, int(lines.bid[deal]), int(lines.called_at[deal])))
    while state.phase is Phase.DEFENCE:
        state = state.after(DEFEND if lines.defender[deal] == STEPS[len(state.answers)] else PASS)
    while (turn := state.turn) is not None:
        played = lines.cards[len(state.tricks), (turn - viewer) % 4, deal]
        state = state.after_all(_cards(lines.discard[deal] if state.phase is Phase.DISCARD else played))
    return state


def _bids(state: Deal, bid: int, turn: int) -> Iterator[Move]:
    """Yield the passes that lead up to a numbered bid at this turn, and then that bid."""
    yield from [PASS] * ((turn if bid else LAST_TURN) - len(state.bids))
    yield bids_for(state.upcard)[bid]


def _cards(bits: int) -> list[Card]:
    return [card for card in DECK if bits >> card.index & 1]


def _net_points(deal: Deal, seat: int) -> int:
    """Return the points that the seat's team scored, less the other team's."""
    assert deal.points
    return deal.points[side_of(seat)] - deal.points[1 - side_of(seat)]
