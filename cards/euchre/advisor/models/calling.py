"""How the modeled players call trump. Each sees its own hand, the upcard, its turn and the score.

The network gives the chance of every result after every bid, so the same network bids for points or for the game. Bids
are numbered: 0 passes, 1 to 4 call the upcard's suit, next, and the two other suits, and 5 to 8 go alone in them.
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
    """Return every bid in the order of its number, which depends on the upcard's suit."""
    suits = (upcard.suit, upcard.suit.same_colour, *(suit for suit in SUITS if suit.is_red != upcard.suit.is_red))
    return (PASS, *(Bid(suit, alone) for alone in (False, True) for suit in suits))


_TRUMP = np.array([[SUITS.index(bid.suit or up.suit) for bid in bids_for(up)] for up in DECK], np.int32)


@cache
def legal(stick: bool, canadian: bool, turn: int) -> Array:
    """Return a flag for each bid number that says whether the rules allow it at this turn."""
    rules = Rules(stick_the_dealer=stick, canadian_loner=canadian)
    return np.array([not refuse_bid(bid, turn, DECK[0], rules) for bid in bids_for(DECK[0])])


def features(hands: Array, upcard: Array, turn: int, stick: bool) -> Array:
    """Encode each hand, with its upcard, the turn and whether the dealer is stuck, as the calling network's input."""
    rows = np.empty((len(hands), FEATURE_BYTES), np.uint8)
    rows[:, :4] = laid_out(hands, upcard // 6).astype("<i4").view(np.uint8).reshape(-1, 4)
    rows[:, 4] = 1 << upcard % 6 | stick << 6
    rows[:, 5] = 1 << turn
    return rows


@dataclass(frozen=True, eq=False)
class Callers:
    """The four modeled players, under one table's rules and at one score."""

    weights: Weights
    stick: bool
    worth: Array
    """What each ending is worth, on the scale of points: to the dealer's opponents, then to the dealers."""
    left_of_loner: bool = False
    canadian: bool = False
    defend_alone: bool = False

    @classmethod
    def under(cls, weights: Weights, rules: Rules, worth: Array) -> "Callers":
        """Return the players at a table with these rules."""
        house_rules = rules.lead_left_of_loner, rules.canadian_loner, rules.defend_alone
        return cls(weights, rules.stick_the_dealer, worth, *house_rules)

    def gains_alone(self, turn: int) -> bool:
        """Return whether going alone can gain anything at this turn.

        It cannot at a score where a plain march would win the game, unless there is no other way to order it up.
        """
        worth = self.worth[turn & 1]
        pays = worth[LONE_MARCH] > worth[MARCH] or worth[OUR_LONER_EUCHRED] > worth[WE_ARE_EUCHRED]
        return bool(pays or (self.canadian and turn == 1))

    def allowed(self, turn: int) -> Array:
        """Return a flag for each bid number that says whether it is legal and worth considering."""
        is_legal = legal(self.stick, self.canadian, turn)
        return np.asarray(is_legal & ((np.arange(BIDS) < FIRST_ALONE) | self.gains_alone(turn)))

    def values(self, hands: Array, upcard: Array, turn: int) -> Array:
        """Return what each bid is worth to a sound player, with a row for each hand."""
        return self._networks[turn & 1](features(hands, upcard, turn, self.stick))

    def book_odds(self, hands: Array, upcard: Array, turn: int) -> Array:
        """Return the log odds of each bid for a player who follows the rules of thumb.

        Where going alone gains nothing, that player's loner becomes a plain call.
        """
        odds = self.weights.book_calls(features(hands, upcard, turn, self.stick))
        if not self.gains_alone(turn):
            odds[:, 1:FIRST_ALONE] = np.maximum(odds[:, 1:FIRST_ALONE], odds[:, FIRST_ALONE:])
        return odds

    def bids(self, hands: Array, upcard: Array, turn: int, styles: Array) -> Array:
        """Return the number of the bid that each hand's player likes best."""
        return np.asarray(
            np.where(self.allowed(turn), self.as_seen(hands, upcard, turn, styles), -np.inf).argmax(axis=1)
        )

    def as_seen(self, hands: Array, upcard: Array, turn: int, styles: Array) -> Array:
        """Return what each bid seems to be worth to each hand's player, given that player's style."""
        values = np.empty((len(hands), BIDS), np.float32)
        book = BY_THE_BOOK[styles]
        values[~book] = self.values(hands[~book], upcard[~book], turn)
        values[~book, 0] = worth_of_passing(values[~book, 0], turn, styles[~book])
        if book.any():
            values[book] = self.book_odds(hands[book], upcard[book], turn)
        return values

    def bid_on(
        self, hands: Array, upcard: Array, turn: int, bid: Array, styles: Array | int = SOUND
    ) -> tuple[Array, Array]:
        """Finish the calling after this bid at this turn. Return the bid that ends it, and that bid's turn."""
        bid = bid.copy()
        called_at = np.full(len(bid), turn, np.int32)
        styles = np.broadcast_to(styles, hands.shape)
        for later in range(turn + 1, LAST_TURN + 1):
            (rows,) = np.nonzero(bid == 0)
            bid[rows] = self.bids(hands[later & 3, rows], upcard[rows], later, styles[later & 3, rows])
            called_at[rows] = later
        return bid, called_at

    def answers(self, hands: Array, upcard: Array, turn: Array, bid: Array, step: int) -> Array:
        """Return what each answer is worth to the defender `step` seats from a maker who went alone at this turn."""
        seen = defending.features(hands, upcard, trump_of(upcard, bid), turn, step, self.left_of_loner)
        return defending.values(self.weights.answers, seen, self.worth[~turn & 1])

    def defenders(self, hands: Array, upcard: Array, turn: Array, bid: Array, answered: int = 0) -> Array:
        """Ask the defenders who have yet to answer a loner, and return who defends alone, as `Tables.defender`."""
        defender = np.zeros(len(bid), np.int32)
        if not self.defend_alone:
            return defender
        for step in defending.STEPS[answered:]:
            (rows,) = np.nonzero((bid >= FIRST_ALONE) & (defender == 0))
            hand = hands[(turn[rows] + step) & 3, rows]
            defender[rows] = step * self.answers(hand, upcard[rows], turn[rows], bid[rows], step).argmax(axis=1)
        return defender

    def finish(self, hands: Array, upcard: Array, turn: int, bid: Array, styles: Array | int = SOUND) -> Array:
        """Call and play each hand to its end. Return the standard points for the team that makes this bid."""
        styles = np.broadcast_to(styles, hands.shape)
        bid, called_at = self.bid_on(hands, upcard, turn, bid, styles)
        points = np.zeros(len(bid), np.int8)
        (rows,) = np.nonzero(bid)
        tables = tables_after(hands[:, rows], upcard[rows], called_at[rows], bid[rows], self.left_of_loner)
        made = play_out(self.weights.play, tables.played_by(styles[:, rows]))
        points[rows] = made * (1 - 2 * ((called_at[rows] ^ turn) & 1))
        return points

    @cached_property
    def precise(self) -> "Callers":
        """The same players in double precision. `Weights.precise` says why."""
        return replace(self, weights=self.weights.precise)

    @cached_property
    def _networks(self) -> tuple[Network, ...]:
        """The calling network for each team, with its chances folded into one value for each bid."""
        *hidden, last = self.weights.calls.layers
        chances = last.reshape(len(last), BIDS, len(RESULTS))
        folded = [chances @ worth[: len(RESULTS)] for worth in self.worth]
        for layer, worth in zip(folded, self.worth, strict=True):
            extra = worth[OUR_LONER_EUCHRED] - worth[WE_ARE_EUCHRED]
            layer[:, FIRST_ALONE:] += extra * chances[:, FIRST_ALONE:, WE_ARE_EUCHRED]
        return tuple(Network((*hidden, layer.astype(last.dtype))) for layer in folded)


FOR_POINTS = np.array([points_under(STANDARD)] * 2, float)
"""The `Callers.worth` of players who ignore the score and play for the standard points."""


def trump_of(upcard: Array, bid: Array) -> Array:
    """Return the suit that each bid makes trump, as an index into `SUITS`."""
    return np.asarray(_TRUMP[upcard, bid])


def tables_after(
    hands: Array, upcard: Array, turn: Array, bid: Array, left_of_loner: bool = False, defender: Array | int = 0
) -> Tables:
    """Set up the card play that follows each bid."""
    return Tables.called(hands, upcard, turn & 3, trump_of(upcard, bid), bid >= FIRST_ALONE, left_of_loner, defender)
