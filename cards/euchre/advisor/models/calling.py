"""How the modelled players call. Each sees its own hand, the upcard, its turn and the score.

The network gives the chance of every result after every bid, so the same network bids for points or for the game.
Bids are numbered: 0 passes, 1 to 4 call the upcard's suit, next, and the two other suits, and 5 to 8 go alone in them.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from cards.euchre.advisor.models import defending
from cards.euchre.advisor.models.card_play import play_out
from cards.euchre.advisor.models.network import Array, Network, Weights
from cards.euchre.advisor.models.styles import BY_THE_BOOK, SOUND, worth_of_passing
from cards.euchre.advisor.simulation.batched_deals import Tables, laid_out
from cards.euchre.advisor.simulation.endings import (
    LONE_MARCH,
    MARCH,
    OUR_LONER_EUCHRED,
    RESULTS,
    WE_ARE_EUCHRED,
    points_under,
)
from cards.euchre.engine.bidding import LAST_TURN, refuse_bid
from cards.euchre.engine.deck import DECK, SUITS, Card
from cards.euchre.engine.moves import PASS, Bid
from cards.euchre.engine.rules import STANDARD, Rules

FEATURE_BYTES, BIDS, FIRST_ALONE = 6, 9, 5


def bids_for(upcard: Card) -> tuple[Bid, ...]:
    suits = (upcard.suit, upcard.suit.same_colour, *(suit for suit in SUITS if suit.is_red != upcard.suit.is_red))
    return (PASS, *(Bid(suit, alone) for alone in (False, True) for suit in suits))


_TRUMP = np.array([[SUITS.index(bid.suit or up.suit) for bid in bids_for(up)] for up in DECK], np.int32)


@cache
def legal(stick: bool, canadian: bool, turn: int) -> Array:
    rules = Rules(stick_the_dealer=stick, canadian_loner=canadian)
    return np.array([not refuse_bid(bid, turn, DECK[0], rules) for bid in bids_for(DECK[0])])


def features(hands: Array, upcard: Array, turn: int, stick: bool) -> Array:
    rows = np.empty((len(hands), FEATURE_BYTES), np.uint8)
    rows[:, :4] = laid_out(hands, upcard // 6).astype("<i4").view(np.uint8).reshape(-1, 4)
    rows[:, 4] = 1 << upcard % 6 | stick << 6
    rows[:, 5] = 1 << turn
    return rows


@dataclass(frozen=True, eq=False)
class Callers:
    """The four modelled players, under one table's rules and at one score."""

    weights: Weights
    stick: bool
    worth: Array
    """What each ending is worth, on the scale of points: to the dealer's opponents, then to the dealers."""
    left_of_loner: bool = False
    canadian: bool = False
    defend_alone: bool = False

    def gains_alone(self, turn: int) -> bool:
        """False at a score where a plain march would win the game, unless there is no other way to order up."""
        worth = self.worth[turn & 1]
        pays = worth[LONE_MARCH] > worth[MARCH] or worth[OUR_LONER_EUCHRED] > worth[WE_ARE_EUCHRED]
        return bool(pays or (self.canadian and turn == 1))

    def allowed(self, turn: int) -> Array:
        """The bids worth considering."""
        may = legal(self.stick, self.canadian, turn)
        return np.asarray(may & ((np.arange(BIDS) < FIRST_ALONE) | self.gains_alone(turn)))

    def values(self, hands: Array, upcard: Array, turn: int) -> Array:
        return self._networks[turn & 1](features(hands, upcard, turn, self.stick))

    def book_odds(self, hands: Array, upcard: Array, turn: int) -> Array:
        """Log odds. The book's loner is a plain call where going alone gains nothing."""
        odds = self.weights.book_calls(features(hands, upcard, turn, self.stick))
        if not self.gains_alone(turn):
            odds[:, 1:FIRST_ALONE] = np.maximum(odds[:, 1:FIRST_ALONE], odds[:, FIRST_ALONE:])
        return odds

    def bids(self, hands: Array, upcard: Array, turn: int, styles: Array) -> Array:
        return np.asarray(
            np.where(self.allowed(turn), self.as_seen(hands, upcard, turn, styles), -np.inf).argmax(axis=1)
        )

    def as_seen(self, hands: Array, upcard: Array, turn: int, styles: Array) -> Array:
        """`values`, as a player of each style has them."""
        values, book = np.empty((len(hands), BIDS), np.float32), BY_THE_BOOK[styles]
        values[~book] = self.values(hands[~book], upcard[~book], turn)
        values[~book, 0] = worth_of_passing(values[~book, 0], turn, styles[~book])
        if book.any():
            values[book] = self.book_odds(hands[book], upcard[book], turn)
        return values

    def bid_on(
        self, hands: Array, upcard: Array, turn: int, bid: Array, styles: Array | int = SOUND
    ) -> tuple[Array, Array]:
        """After this bid at this turn: the bid that ends the calling, and its turn."""
        bid, called_at, styles = bid.copy(), np.full(len(bid), turn, np.int32), np.broadcast_to(styles, hands.shape)
        for later in range(turn + 1, LAST_TURN + 1):
            (rows,) = np.nonzero(bid == 0)
            bid[rows] = self.bids(hands[later & 3, rows], upcard[rows], later, styles[later & 3, rows])
            called_at[rows] = later
        return bid, called_at

    def answers(self, hands: Array, upcard: Array, turn: Array, bid: Array, step: int) -> Array:
        """What each answer is worth to the defender so many seats from a maker who went alone at this turn."""
        seen = defending.features(hands, upcard, trump_of(upcard, bid), turn, step, self.left_of_loner)
        return defending.values(self.weights.answers, seen, self.worth[~turn & 1])

    def defenders(self, hands: Array, upcard: Array, turn: Array, bid: Array, answered: int = 0) -> Array:
        """`Tables.defender`, from those who have yet to answer."""
        found = np.zeros(len(bid), np.int32)
        for step in defending.STEPS[answered:] * self.defend_alone:
            (rows,) = np.nonzero((bid >= FIRST_ALONE) & (found == 0))
            own = hands[(turn[rows] + step) & 3, rows]
            found[rows] = step * self.answers(own, upcard[rows], turn[rows], bid[rows], step).argmax(axis=1)
        return found

    def finish(self, hands: Array, upcard: Array, turn: int, bid: Array, styles: Array | int = SOUND) -> Array:
        """The book's points for the side that makes this bid at this turn, once all have called and played."""
        styles = np.broadcast_to(styles, hands.shape)
        bid, called_at = self.bid_on(hands, upcard, turn, bid, styles)
        points, (rows,) = np.zeros(len(bid), np.int8), np.nonzero(bid)
        tables = tables_after(hands[:, rows], upcard[rows], called_at[rows], bid[rows], self.left_of_loner)
        made = play_out(self.weights.play, tables.played_by(styles[:, rows]))
        points[rows] = made * (1 - 2 * ((called_at[rows] ^ turn) & 1))
        return points

    @cached_property
    def precise(self) -> "Callers":
        return replace(self, weights=self.weights.precise)

    @cached_property
    def _networks(self) -> tuple[Network, ...]:
        """For each side, the network with its chances folded into one value for each bid."""
        *hidden, last = self.weights.calls.layers
        chances = last.reshape(len(last), BIDS, len(RESULTS))
        folded = [chances @ worth[: len(RESULTS)] for worth in self.worth]
        for layer, worth in zip(folded, self.worth, strict=True):
            extra = worth[OUR_LONER_EUCHRED] - worth[WE_ARE_EUCHRED]
            layer[:, FIRST_ALONE:] += extra * chances[:, FIRST_ALONE:, WE_ARE_EUCHRED]
        return tuple(Network((*hidden, layer.astype(last.dtype))) for layer in folded)


FOR_POINTS = np.array([points_under(STANDARD)] * 2, float)


def trump_of(upcard: Array, bid: Array) -> Array:
    return np.asarray(_TRUMP[upcard, bid])


def tables_after(
    hands: Array, upcard: Array, turn: Array, bid: Array, left_of_loner: bool = False, defender: Array | int = 0
) -> Tables:
    return Tables.called(hands, upcard, turn & 3, trump_of(upcard, bid), bid >= FIRST_ALONE, left_of_loner, defender)
