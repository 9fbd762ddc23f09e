"""Works out which kinds of hand should call from one seat, at a table where the others all play in one style.

Hands are grouped by their trump and their off aces. Each group is dealt many times, keeping only the deals in which the
players before would have passed. Passing, calling and going alone are then played out in the same deals.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cards.euchre.advisor.models import styles
from cards.euchre.advisor.models.calling import FIRST_ALONE, FOR_POINTS, Callers, bids_for
from cards.euchre.advisor.models.network import Array, shipped
from cards.euchre.advisor.simulation.guesses import Guesses
from cards.euchre.advisor.simulation.lines import after_bid
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.engine.bowers import left_bower, right_bower, whole_suit
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card, Rank, Suit
from cards.euchre.engine.rules import STANDARD
from cards.pausing import Steps

DEALS = 500
"""How many deals each cell of the chart is played out in."""
DEALT_AT_A_TIME, MOST_ROUNDS = 1200, 16
RAREST = 0.04
"""If the calling gets to the seat in a smaller share of the deals than this, no chart is made."""
OFF_ACES = (0, 1, 2)
"""The chart's columns. The last stands for two or more."""


class Holding(NamedTuple):
    """A row of the chart: a number of trump, and which bowers are among them. Four stands for four or more."""

    trump: int
    right: bool
    left: bool


HOLDINGS = tuple(
    Holding(trump, right, left)
    for trump in (4, 3, 2, 1)
    for right, left in ((True, True), (True, False), (False, True), (False, False))
    if right + left <= trump and (trump > 1 or right)
)


class Cell(NamedTuple):
    """What one kind of hand should do."""

    verdict: str
    """It is "alone", "call", "pass", or "close" when the gain could be noise."""
    gain: float
    """The points that the better of calling and going alone gains over passing."""
    error: float


Chart = dict[Holding, tuple[Cell | None, ...]]
"""The cells of each row, by `OFF_ACES`. A cell is None if no hand fits it."""


def chart(turn: int, upcard: Card, trump: Suit, style: str, seed: int = 1) -> Steps[Chart | None]:
    """Return the chart for calling `trump` at this turn, counted from 0, or None if that turn hardly ever comes."""
    rng, callers = np.random.default_rng(seed), Callers.under(shipped(), STANDARD, FOR_POINTS)
    table = np.where(np.arange(4) == turn % 4, styles.SOUND, list(styles.STYLES).index(style))
    call = next(number for number, bid in enumerate(bids_for(upcard)) if bid.suit == trump)
    any_hand = _every_hand(upcard)
    if _passed_to(turn, any_hand, upcard, table, callers, rng).shape[1] < RAREST * DEALT_AT_A_TIME:
        return None
    cells: dict[Holding, list[Cell | None]] = {holding: [] for holding in HOLDINGS}
    for holding, own_hands in _groups(any_hand, trump):
        hands = np.empty((4, 0), np.int32)
        for _round in range(MOST_ROUNDS):
            if len(own_hands) and hands.shape[1] < DEALS:
                hands = np.hstack([hands, _passed_to(turn, own_hands, upcard, table, callers, rng)])
                yield
        count = min(DEALS, hands.shape[1])
        if not count:
            cells[holding].append(None)
            continue
        guesses = Guesses(
            np.tile(hands[:, :count], 3), np.zeros(3 * count, np.int32), table[:, None].repeat(3 * count, 1)
        )
        bids = np.repeat([0, call, call + FIRST_ALONE - 1], count)
        lines = yield from after_bid(callers, guesses, np.full(3 * count, upcard.index), turn, bids)
        cells[holding].append(_cell(*lines.points.reshape(3, count)))
    return {holding: tuple(row) for holding, row in cells.items() if any(row)}


def _every_hand(upcard: Card) -> Array:
    hands = np.array(
        [sum(bits) for bits in combinations([1 << card.index for card in DECK if card != upcard], HAND_SIZE)]
    )
    return hands.astype(np.int32)


def _groups(hands: Array, trump: Suit) -> Iterator[tuple[Holding, Array]]:
    """Yield the hands of each cell of the chart, a row at a time."""
    trumps = np.minimum(4, np.bitwise_count(hands & deck_bits(whole_suit(trump, trump))))
    off_aces = deck_bits(card for card in DECK if card.rank == Rank.ACE and card.suit != trump)
    aces = np.minimum(OFF_ACES[-1], np.bitwise_count(hands & off_aces))
    right, left = (hands >> bower(trump).index & 1 for bower in (right_bower, left_bower))
    for holding in HOLDINGS:
        for count in OFF_ACES:
            fits = (trumps == holding.trump) & (right == holding.right) & (left == holding.left) & (aces == count)
            yield holding, hands[fits]


def _passed_to(
    turn: int, own_hands: Array, upcard: Card, table: Array, callers: Callers, rng: np.random.Generator
) -> Array:
    """Deal the other hands around some of these. Return the deals in which the others pass up to `turn`."""
    own = rng.choice(own_hands, DEALT_AT_A_TIME)
    is_taken = (own[:, None] | 1 << upcard.index) >> np.arange(len(DECK)) & 1
    shuffled = 1 << (rng.random(is_taken.shape) + is_taken).argsort(axis=1)
    others = shuffled[:, : 3 * HAND_SIZE].reshape(-1, 3, HAND_SIZE).sum(axis=2).T
    hands = np.insert(others, turn % 4, own, axis=0).astype(np.int32)
    for earlier in range(turn):
        if earlier % 4 != turn % 4:
            same = np.ones(hands.shape[1], np.int32)
            hands = hands[
                :, callers.bids(hands[earlier % 4], same * upcard.index, earlier, same * table[earlier % 4]) == 0
            ]
    return np.asarray(hands)


def _cell(passing: Array, calling: Array, alone: Array) -> Cell:
    goes_alone = alone.mean() > calling.mean()
    gains = (alone if goes_alone else calling) - passing
    gain, error = float(gains.mean()), float(gains.std() / len(gains) ** 0.5)
    if abs(gain) < 2 * error:
        return Cell("close", gain, error)
    if gain < 0:
        return Cell("pass", gain, error)
    return Cell("alone" if goes_alone else "call", gain, error)
