"""Draws whole deals that fit what a player has seen, each as often as it is likely."""

from typing import NamedTuple

import numpy as np

from cards.errors import ImpossiblePosition
from cards.euchre.advisor.assumptions import USUAL, Assumptions
from cards.euchre.advisor.models.calling import Callers
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.models.styles import SOUND
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.inference import Holdings, holdings, in_deck_bits, subsets
from cards.euchre.engine.deck import KITTY_SIZE
from cards.euchre.engine.farmers_hand import LOW
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import SEATS
from cards.euchre.engine.view import View
from cards.pausing import Steps, to_the_end
from cards.reasons import because

_BURIED = KITTY_SIZE - 1
_PAIRS, _MOST_ROUNDS = 30_000, 20
_FOR_A_FARMER = 14
"""How many pairs of hands to draw for each guess after an exchange. Few leave three nines and tens for the kitty."""


class Guesses(NamedTuple):
    """A batch of guessed deals, which lie along the last axis of each array."""

    hands: Array
    """The hands as dealt, in deck bits: a row for each position, and a column for each guess."""
    discards: Array
    styles: Array
    """Each player's style, by position. The viewer's is sound."""

    def some(self, deals: Array | slice) -> "Guesses":
        return Guesses(*(array[..., deals] for array in self))

    def followed_by(self, more: "Guesses") -> "Guesses":
        return Guesses(*(np.concatenate(pair, axis=-1) for pair in zip(self, more, strict=True)))


def guess(view: View, count: int, callers: Callers, rng: np.random.Generator, assumed: Assumptions = USUAL) -> Guesses:
    """Draw `count` deals that fit the view."""
    return to_the_end(guess_in_steps(view, count, callers, rng, assumed))


def guess_in_steps(
    view: View, count: int, callers: Callers, rng: np.random.Generator, assumed: Assumptions = USUAL
) -> Steps[Guesses]:
    """Do the work of `guess`, with a chance to pause between its batches."""
    seats = yield from others_holdings(view, callers, rng, assumed)
    return (yield from deals_from(view, seats, count, rng))


def others_holdings(
    view: View, callers: Callers, rng: np.random.Generator, assumed: Assumptions
) -> Steps[dict[int, Holdings]]:
    """Return the weighted hands that each of the other seats may have been dealt."""
    seats = {}
    for seat in (*SEATS[view.seat + 1 :], *SEATS[: view.seat]):
        seats[seat] = yield from holdings(view, seat, callers, rng, assumed)
        yield
    if not all(len(possible.secret) for possible in seats.values()):
        raise ImpossiblePosition(because("no-layout-fits"))
    return seats


def deals_from(view: View, seats: dict[int, Holdings], count: int, rng: np.random.Generator) -> Steps[Guesses]:
    """Draw whole deals from the other seats' possible hands.

    Two seats' hands are drawn by their weights. Then every way to split the rest between the third seat and the kitty
    is weighed.
    """
    first, second, third = sorted(seats, key=lambda seat: (seat != view.dealer, _spread_of(seats[seat], view)))
    one, two = seats[first], seats[second]
    wanted = (2 if view.farmer is None else _FOR_A_FARMER) * count
    ones, twos = _pairs(one, two, wanted, rng)
    yield
    thirds, weights = _splits(view, one.secret[ones] | two.secret[twos], seats[third])
    if not weights.any():  # None of those two seats' likely hands leaves one that the third could hold.
        ones, twos = _pairs(one.evenly(), two.evenly(), _PAIRS, rng)
        thirds, weights = _splits(view, one.secret[ones] | two.secret[twos], seats[third])
        weights *= (one.weight[ones] * two.weight[twos]).repeat(thirds.shape[1])
    if not weights.any():
        raise ImpossiblePosition(because("no-layout-fits"))
    yield
    picks = _stratified(weights, count, rng)
    pair = picks // thirds.shape[1]

    row_of = np.zeros(1 << len(view.unseen), np.int32)
    row_of[seats[third].secret] = np.arange(len(seats[third].secret))
    rows = {first: ones[pair], second: twos[pair], third: row_of[thirds.ravel()[picks]]}
    hands = np.zeros((4, count), np.int32)
    styles = np.full((4, count), SOUND)
    hands[replay.position_of(view.seat, view)] = replay.known_dealt(view, view.seat)
    for seat, possible in seats.items():
        drawn = possible.some(rows[seat])
        position = replay.position_of(seat, view)
        hands[position] = in_deck_bits(drawn.secret, view) | replay.known_dealt(view, seat)
        styles[position] = (drawn.by_style.cumsum(axis=0)[:-1] < drawn.weight * rng.random(count)).sum(axis=0)
    known_discard = replay.deck_bits([view.discard]) if view.discard else 0
    return Guesses(hands, seats[first].discard[ones[pair]] | known_discard, styles)


def _splits(view: View, taken: Array, third: Holdings) -> tuple[Array, Array]:
    """Return every hand left for the third seat, with a row for each set of taken cards, and their weights, flat."""
    unseen = len(view.unseen)
    left = ((1 << unseen) - 1) ^ taken
    # A record may not give the dealer's own discard. It is then one more buried card.
    lost = view.upcard_taken and view.seat == view.dealer and view.phase is Phase.PLAY and not view.discard
    kitties = _kitties(left, _BURIED - len(view.buried) + lost)
    thirds = left[:, None] ^ kitties
    weights = np.bincount(third.secret, third.weight, 1 << unseen)[thirds].ravel()
    if view.farmer is not None:
        lows = sum(1 << place for place, card in enumerate(view.unseen) if card in LOW)
        weights *= np.bitwise_count(kitties & lows).ravel() >= _BURIED - len(view.buried)
    return thirds, weights


def _spread_of(possible: Holdings, view: View) -> float:
    """Return how evenly a seat's possible hands are weighted. It is near 1 when its play says little about them."""
    all_hands = len(subsets(len(view.unseen), int(possible.secret[0]).bit_count()))
    return float(possible.weight.sum() ** 2 / (possible.weight**2).sum() / all_hands)


def _pairs(one: Holdings, two: Holdings, wanted: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Draw pairs of hands that have no card in common, and return their rows in the two seats' holdings."""
    if len(one.secret) * len(two.secret) <= 10 * _PAIRS:
        ones, twos = np.nonzero(one.secret[:, None] & two.secret == 0)
        rows = _stratified(one.weight[ones] * two.weight[twos], wanted, rng) if len(ones) else ones
        return ones[rows], twos[rows]
    found: list[Array] = []
    while sum(part.shape[1] for part in found) < wanted and len(found) < _MOST_ROUNDS:
        ones, twos = _stratified(one.weight, _PAIRS, rng), _stratified(two.weight, _PAIRS, rng)
        found.append(np.array([ones, twos])[:, one.secret[ones] & two.secret[twos] == 0])
    ones, twos = np.concatenate(found, axis=1)[:, :wanted]
    return ones, twos


def _kitties(left: Array, buried: int) -> Array:
    """Return, for each set of cards, every way to bury that many of them."""
    size = int(left[0]).bit_count() if len(left) else buried
    cards = np.empty((len(left), size), np.float32)
    for column in range(size):
        cards[:, column] = lowest = left & -left
        left = left ^ lowest
    chosen = (subsets(size, buried) >> np.arange(size)[:, None]) & 1
    return np.asarray(cards @ chosen.astype(np.float32), np.int32)


def _stratified(weights: Array, count: int, rng: np.random.Generator) -> Array:
    """Draw `count` rows in random order, each about its fair number of times.

    Each draw has its own chance within its share. Evenly spaced draws would fall in step with rows that repeat.
    """
    ends = weights.cumsum()
    marks = (np.arange(count) + rng.random(count)) * (ends[-1] / count)
    return rng.permutation(np.searchsorted(ends, marks, side="right").clip(max=np.flatnonzero(weights)[-1]))
