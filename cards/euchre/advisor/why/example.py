"""From a guess and its two play-outs to deals that the engine has played."""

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


def example(pair: Pair[Move], guesses: Guesses, like: Array, wishes: list[Array]) -> Example[Move] | None:
    """One of the deals `like`, with the better move first. The earlier wishes count for more."""
    view = pair.view
    for deal in _most_typical_first(pair, like, wishes):
        start = _as_seen(view, guesses, deal)
        good, bad = (_finished(start, *line, deal) for line in ((pair.better, pair.good), (pair.worse, pair.bad)))
        if _won(good, view.seat) > _won(bad, view.seat):
            return Example(view, (pair.better, pair.worse), (good, bad), float(like.mean()))
    return None


def _most_typical_first(pair: Pair[Move], like: Array, wishes: list[Array]) -> list[int]:
    """By the wishes; then the commonest two results; then the lines that differ in the fewest cards."""
    ending = np.unique([pair.good.points, pair.bad.points], axis=1, return_inverse=True)[1].ravel()
    common = np.bincount(ending, like)[ending]
    differ = (pair.good.cards != pair.bad.cards).sum(axis=(0, 1))
    order = np.lexsort((differ, -common, *(~wish for wish in reversed(wishes))))
    return [int(deal) for deal in order if like[deal]]


def _as_seen(view: View, guesses: Guesses, deal: int) -> Deal:
    hands = [_cards(guesses.hands[replay.position_of(seat, view), deal]) for seat in SEATS]
    buried = [card for card in DECK if card != view.upcard and all(card not in hand for hand in hands)]
    discard, first = _cards(guesses.discards[deal]), list[Move]()
    if len(hands[view.seat]) < HAND_SIZE:  # A record may not give the dealer's own discard.
        buried.sort(key=lambda card: (card not in view.buried, view.farmer is not None and card not in LOW))
        hands[view.seat] += (discard := [buried.pop()])
    if view.farmer is not None:
        held = sorted(hands[view.farmer], key=lambda card: card not in LOW)
        hands[view.farmer], buried, first = held[:KEPT] + buried, held[KEPT:], [Exchange(tuple(buried))]
    start = Deal.from_cards(hands, [view.upcard, *buried], view.dealer, view.rules)
    if start.phase is Phase.EXCHANGE and view.phase is not Phase.EXCHANGE:
        start = start.after_all(first or [PASS])
    start = start.after_all([*view.bids, *view.answers])
    return start.after_all([*discard, *(play.card for play in view.plays)]) if view.phase is Phase.PLAY else start


def _finished(state: Deal, move: Move, lines: Lines, deal: int) -> Deal:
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
    yield from [PASS] * ((turn if bid else LAST_TURN) - len(state.bids))
    yield bids_for(state.upcard)[bid]


def _cards(bits: int) -> list[Card]:
    return [card for card in DECK if bits >> card.index & 1]


def _won(deal: Deal, seat: int) -> int:
    assert deal.points
    return deal.points[side_of(seat)] - deal.points[1 - side_of(seat)]
