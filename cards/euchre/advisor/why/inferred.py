"""Where a conclusion rests on what the bidding and play suggest, and not on a plain count of the unseen cards."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.advisor.why.pair import Idea, Pair, idea, suit_bits
from cards.euchre.engine.bowers import is_bower, left_bower, of_suit, right_bower, suit_in_play
from cards.euchre.engine.deck import SUITS, Card, Suit
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.public_state import HOUSE_PHASES, Phase
from cards.euchre.engine.seats import Place, left_of, side_of
from cards.euchre.engine.tricks import winning_play
from cards.euchre.engine.view import View
from cards.grades import LEAST_LOSS, Grade
from cards.reasons import Reason

SHIFT = 0.1
"""The least change in a chance that is worth telling."""
FEWEST, SURE = 8, 2.5
"""A holding's effect is known if it is so, and not so, in that many guesses, and is that many standard errors."""
MOST_OF, PART_OF = 0.7, 0.35
"""A conclusion rests on a holding that makes the first share of the gap, or the second with no fault left over."""
_OTHERS = (Place.WEST, Place.PARTNER, Place.EAST)


class _Holding(NamedTuple):
    """That a player holds a card, or at least so many of a suit."""

    place: Place
    what: Card | Suit
    cards: int
    least: int = 1


class Inferences:
    def __init__(self, view: View, held: Array) -> None:
        """`held` is from `whereabouts.held_now`."""
        self._view, self._held = view, held

    def behind(self, pair: Pair[Move], told: Iterable[Reason]) -> Idea | None:
        """Of the holdings that bear on what is told, the one whose plain chance would close the most of the gap."""
        if self._view.phase in HOUSE_PHASES or not self._shifted:
            return None
        holdings, holds, chances, plain = self._shifted
        gain, holds, about = pair.gain, holds[:, : len(pair.gain)], _subjects(pair, told)
        counts = holds.sum(axis=1)
        spread = np.maximum(counts * (len(gain) - counts) / len(gain), 1e-9)
        effect = holds @ (gain - gain.mean()) / spread
        known = (np.minimum(counts, len(gain) - counts) >= FEWEST) & (np.abs(effect) * spread**0.5 > SURE * gain.std())
        closes = effect * (chances - plain) * known * [each.what in about for each in holdings]
        most, gap = int(closes.argmax()), max(float(gain.mean()), 0)
        if closes[most] <= min(MOST_OF * gap, max(PART_OF * gap, gap - LEAST_LOSS[Grade.INACCURACY])):
            return None
        (place, what, _, least), more = holdings[most], bool(chances[most] > plain[most])
        thing = "card" if isinstance(what, Card) else "suit" if least == 1 else "two"
        kind = f"{_cause(self._view, place, what, more)}-{'holds' if more else 'lacks'}-{thing}"
        chance, against = (float(own[most] if more or thing != "suit" else 1 - own[most]) for own in (chances, plain))
        facts = {"who": place, "card" if thing == "card" else "suit": what, "chance": chance, "plain": against}
        return idea(kind, holds[most] == more, **facts)

    @cached_property
    def _shifted(self) -> tuple[list[_Holding], Array, Array, Array] | None:
        """The holdings that inference moves: whether each is so in each guess, its chance, and its plain chance."""
        if not self._view.bids or not (holdings := list(_holdings(self._view))):
            return None
        places, cards, least = np.array([(each.place.value, each.cards, each.least) for each in holdings], np.int32).T
        holds = np.bitwise_count(self._held[places] & cards[:, None]) >= least[:, None]
        # One of a suit: as many times the chance of just its first card as the suit has cards.
        none, first_at_most = np.split(_none_of(self._view, np.tile(places, 2), np.r_[cards, cards & cards - 1]), 2)
        plain = 1 - none - (least - 1) * np.bitwise_count(cards) * (first_at_most - none)
        chances = holds.mean(axis=1)
        (rows,) = np.nonzero(np.abs(chances - plain) >= SHIFT)
        return ([holdings[row] for row in rows], holds[rows], chances[rows], plain[rows]) if len(rows) else None


def _subjects(pair: Pair[Move], told: Iterable[Reason]) -> set[object]:
    """The cards and suits that the two moves, and what is said of them, are about."""
    view, moves = pair.view, (pair.better, pair.worse)
    if view.trump is None:
        suits = (move.suit for move in moves if isinstance(move, Bid) and move.suit)
        return {bower(suit) for suit in suits for bower in (right_bower, left_bower)}
    named = {each for reason in told for each in (reason.facts.get("suit"), *reason.facts.get("cards", ()))}
    plays_trump = any(isinstance(card, Card) and suit_in_play(card, view.trump) == view.trump for card in moves)
    return {view.trump, *named, *(of_suit(view.unseen, view.trump, view.trump) if plays_trump else ())}


def _holdings(view: View) -> Iterator[_Holding]:
    if view.trump:
        suits = {suit: of_suit(view.unseen, suit, view.trump) for suit in SUITS}
        cards = {card for suit, own in suits.items() for card in own[: 3 if suit == view.trump else 1]}
    else:
        called = (move.suit for move in view.legal_moves() if isinstance(move, Bid) and move.suit)
        suits, cards = {}, {bower(suit) for suit in called for bower in (right_bower, left_bower)}
    for place in _OTHERS:
        seat = left_of(view.seat, place.value)
        if view.contract and seat in view.contract.absent:
            continue
        yield from (_Holding(place, card, 1 << card.index) for card in view.unseen if card in cards)
        for suit, own in suits.items():
            if not (seat == view.dealer and suit == view.trump and view.upcard in view.still_out):
                most = min(len(own), 1 + (suit == view.trump))
                yield from (_Holding(place, suit, deck_bits(own), least) for least in range(1, most + 1))


def _none_of(view: View, places: Array, cards: Array) -> Array:
    """The chance that each player holds none of those cards, if the unseen ones lay at random.

    A dealer keeps the upcard. For each case, and then for no case, this counts the ways to fill the three hands.
    """
    seats = [left_of(view.seat, place.value) for place in _OTHERS]
    room = [view.cards_held(seat) - (seat == view.dealer and view.upcard in view.still_out) for seat in seats]
    barred = np.zeros((len(seats), len(cards) + 1), np.int32)
    barred[places - 1, np.arange(len(cards))] = cards
    for row, seat in zip(barred, seats, strict=True):
        row |= sum(suit_bits(suit, view.trump) for suit in view.voids(seat))
    ways = np.zeros((*(count + 1 for count in room), len(cards) + 1), np.float32)
    ways[0, 0, 0] = 1
    for card in view.unseen:
        may, before = barred >> card.index & 1 == 0, ways.copy()
        ways[1:] += before[:-1] * may[0]
        ways[:, 1:] += before[:, :-1] * may[1]
        ways[:, :, 1:] += before[:, :, :-1] * may[2]
    return np.asarray(ways[-1, -1, -1, :-1] / max(ways[-1, -1, -1, -1], 1))


def _cause(view: View, place: Place, what: Card | Suit, more: bool) -> str:
    """What the player did that points this way, or else all that has been seen."""
    seat = left_of(view.seat, place.value)
    is_trump = (suit_in_play(what, view.trump) if isinstance(what, Card) else what) == view.trump
    if view.farmer is not None or view.answers:  # These move the chances too.
        return "seen"
    if view.contract and view.contract.maker == seat:
        return "called" if more and is_trump else "seen"
    if not more and is_trump and _declined_to_ruff(view, seat):
        return "no-ruff"
    turns = [turn for turn, bid in enumerate(view.bids) if bid == PASS and left_of(view.dealer, turn + 1) == seat]
    suits = SUITS if len(turns) > 1 else (view.upcard.suit,) * len(turns)
    refused = any(is_bower(what, suit) if isinstance(what, Card) else what == suit == view.trump for suit in suits)
    silent = view.phase is not Phase.PLAY or all(play.seat != seat for play in view.plays)
    return "passed" if not more and refused and (silent or isinstance(what, Card)) else "seen"


def _declined_to_ruff(view: View, seat: int) -> bool:
    """The seat threw a side card while the other side was winning with one."""
    assert view.trump
    for trick in (*view.tricks, view.trick):
        for number, (player, card) in enumerate(trick):
            if player == seat and number:
                best = winning_play(trick[:number], view.trump)
                led, own, top = (suit_in_play(each, view.trump) for each in (trick[0].card, card, best.card))
                if own not in (led, view.trump) and top != view.trump and side_of(best.seat) != side_of(seat):
                    return True
    return False
