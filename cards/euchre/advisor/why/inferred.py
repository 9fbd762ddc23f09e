"""Finds when advice rests on what the bidding and play suggest about the hidden cards, and says so.

A *holding* is a claim such as "your partner has the left bower". Its *plain chance* is how likely it would be if the
unseen cards lay at random.
"""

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
"""A holding's effect is known if `FEWEST` guesses have it, as many lack it, and it is `SURE` standard errors."""
MOST_OF, PART_OF = 0.7, 0.35
"""Advice rests on a holding that explains `MOST_OF` the gap, or `PART_OF` it with no fault left over."""
_OTHERS = (Place.WEST, Place.PARTNER, Place.EAST)


class _Holding(NamedTuple):
    """The claim that a player holds a card, or at least so many cards of a suit."""

    place: Place
    what: Card | Suit
    cards: int
    least: int = 1


class Inferences:
    """What the guessed deals say about the hidden cards, beyond a plain count of them."""

    def __init__(self, view: View, held: Array) -> None:
        """Keep the view and the guessed hands. `held` is from `whereabouts.held_now`."""
        self._view, self._held = view, held

    def behind(self, pair: Pair[Move], reasons: Iterable[Reason]) -> Idea | None:
        """Return the inference that the gap between two moves rests on, or None if there is none.

        Of the holdings that bear on `reasons`, it is the one whose plain chance would close the most of the gap.
        """
        if self._view.phase in HOUSE_PHASES or not self._shifted:
            return None
        holdings, holds, chances, plain = self._shifted
        gain = pair.gain
        holds = holds[:, : len(gain)]
        subjects = _subjects(pair, reasons)

        # A holding's effect is how much more the better move gains in the guesses that have it.
        counts = holds.sum(axis=1)
        spread = np.maximum(counts * (len(gain) - counts) / len(gain), 1e-9)
        effect = holds @ (gain - gain.mean()) / spread
        has_enough_guesses = np.minimum(counts, len(gain) - counts) >= FEWEST
        is_beyond_noise = np.abs(effect) * spread**0.5 > SURE * gain.std()
        is_relevant = [holding.what in subjects for holding in holdings]
        explained = effect * (chances - plain) * (has_enough_guesses & is_beyond_noise) * is_relevant

        row = int(explained.argmax())
        gap = max(float(gain.mean()), 0)
        leaves_no_fault = gap - LEAST_LOSS[Grade.INACCURACY]
        if explained[row] <= min(MOST_OF * gap, max(PART_OF * gap, leaves_no_fault)):
            return None
        return self._idea(holdings[row], holds[row], float(chances[row]), float(plain[row]))

    def _idea(self, holding: _Holding, holds: Array, chance: float, plain: float) -> Idea:
        """Return the idea that a holding is more likely, or less likely, than its plain chance."""
        place, what, _, least = holding
        likelier = chance > plain
        start = f"{_cause(self._view, place, what, likelier)}-{'holds' if likelier else 'lacks'}"
        deals = holds == likelier
        if isinstance(what, Card):
            return idea(f"{start}-card", deals, who=place, card=what, chance=chance, plain=plain)
        if least > 1:
            return idea(f"{start}-two", deals, who=place, suit=what, chance=chance, plain=plain)
        if not likelier:  # The sentence gives the chance of having none of the suit.
            chance, plain = 1 - chance, 1 - plain
        return idea(f"{start}-suit", deals, who=place, suit=what, chance=chance, plain=plain)

    @cached_property
    def _shifted(self) -> tuple[list[_Holding], Array, Array, Array] | None:
        """The holdings whose chance the bidding and play have moved, or None if there are none.

        With them come whether each is true in each guess, its chance, and its plain chance.
        """
        holdings = list(_holdings(self._view)) if self._view.bids else []
        if not holdings:
            return None
        columns = [(holding.place.value, holding.cards, holding.least) for holding in holdings]
        places, cards, least = np.array(columns, np.int32).T
        holds = np.bitwise_count(self._held[places] & cards[:, None]) >= least[:, None]
        # The chance of exactly one of a suit is the chance of just its first card, times the number of cards.
        all_but_first = cards & cards - 1
        none, first_at_most = np.split(_none_of(self._view, np.tile(places, 2), np.r_[cards, all_but_first]), 2)
        plain = 1 - none - (least - 1) * np.bitwise_count(cards) * (first_at_most - none)
        chances = holds.mean(axis=1)
        (rows,) = np.nonzero(np.abs(chances - plain) >= SHIFT)
        if not len(rows):
            return None
        return [holdings[row] for row in rows], holds[rows], chances[rows], plain[rows]


def _subjects(pair: Pair[Move], reasons: Iterable[Reason]) -> set[object]:
    """Return the cards and suits that the two moves, and the reasons given for them, are about."""
    view, moves = pair.view, (pair.better, pair.worse)
    if view.trump is None:
        suits = (move.suit for move in moves if isinstance(move, Bid) and move.suit)
        return {bower(suit) for suit in suits for bower in (right_bower, left_bower)}
    named = {fact for reason in reasons for fact in (reason.facts.get("suit"), *reason.facts.get("cards", ()))}
    plays_trump = any(isinstance(card, Card) and suit_in_play(card, view.trump) == view.trump for card in moves)
    return {view.trump, *named, *(of_suit(view.unseen, view.trump, view.trump) if plays_trump else ())}


def _holdings(view: View) -> Iterator[_Holding]:
    """Yield the holdings worth testing: who has the top unseen cards, and who has any of a suit, or two trump."""
    if view.trump:
        suits = {suit: of_suit(view.unseen, suit, view.trump) for suit in SUITS}
        cards = {card for suit, unseen in suits.items() for card in unseen[: 3 if suit == view.trump else 1]}
    else:
        called = (move.suit for move in view.legal_moves() if isinstance(move, Bid) and move.suit)
        suits = {}
        cards = {bower(suit) for suit in called for bower in (right_bower, left_bower)}
    for place in _OTHERS:
        seat = left_of(view.seat, place.value)
        if view.contract and seat in view.contract.absent:
            continue
        yield from (_Holding(place, card, 1 << card.index) for card in view.unseen if card in cards)
        for suit, unseen in suits.items():
            if not (seat == view.dealer and suit == view.trump and view.upcard in view.still_out):
                most = min(len(unseen), 2 if suit == view.trump else 1)
                yield from (_Holding(place, suit, deck_bits(unseen), least) for least in range(1, most + 1))


def _none_of(view: View, places: Array, cards: Array) -> Array:
    """Return the chance that each player holds none of the matching cards, if the unseen ones lay at random.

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
        may_hold = barred >> card.index & 1 == 0
        before = ways.copy()
        ways[1:] += before[:-1] * may_hold[0]
        ways[:, 1:] += before[:, :-1] * may_hold[1]
        ways[:, :, 1:] += before[:, :, :-1] * may_hold[2]
    return np.asarray(ways[-1, -1, -1, :-1] / max(ways[-1, -1, -1, -1], 1))


def _cause(view: View, place: Place, what: Card | Suit, likelier: bool) -> str:
    """Name what the player did that points this way, or return "seen" if it is just all that has been seen."""
    seat = left_of(view.seat, place.value)
    is_trump = (suit_in_play(what, view.trump) if isinstance(what, Card) else what) == view.trump
    if view.farmer is not None or view.answers:  # These move the chances too.
        return "seen"
    if view.contract and view.contract.maker == seat:
        return "called" if likelier and is_trump else "seen"
    if not likelier and is_trump and _declined_to_ruff(view, seat):
        return "no-ruff"
    turns = [turn for turn, bid in enumerate(view.bids) if bid == PASS and left_of(view.dealer, turn + 1) == seat]
    if likelier or not turns:
        return "seen"
    passed_suits = SUITS if len(turns) > 1 else (view.upcard.suit,)
    if isinstance(what, Card):
        return "passed" if any(is_bower(what, suit) for suit in passed_suits) else "seen"
    has_played = view.phase is Phase.PLAY and any(play.seat == seat for play in view.plays)
    return "passed" if is_trump and what in passed_suits and not has_played else "seen"


def _declined_to_ruff(view: View, seat: int) -> bool:
    """Return whether the seat ever threw off while the other team was winning with a card that was not trump."""
    assert view.trump
    for trick in (*view.tricks, view.trick):
        for number, (player, card) in enumerate(trick):
            if player == seat and number:
                best = winning_play(trick[:number], view.trump)
                led, thrown, top = (suit_in_play(played, view.trump) for played in (trick[0].card, card, best.card))
                if thrown not in (led, view.trump) and top != view.trump and side_of(best.seat) != side_of(seat):
                    return True
    return False
