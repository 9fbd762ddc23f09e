"""Thousands of deals played in step, as arrays of the solver's bit sets (see `solver/search.py`).

Seats are counted clockwise from the leader of the current trick, so every table has the same seat to move. A seat that
sits out holds nothing, and plays the card 0. A *position* is a seat counted from the dealer's left: the dealer's is 3.
"""

from dataclasses import dataclass, fields, replace

import numpy as np

from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.models.styles import BY_THE_BOOK
from cards.euchre.engine.deck import SUITS
from cards.euchre.engine.scoring import TRICKS_TO_MAKE, Result
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL
from cards.euchre.solver.layout import BITS
from cards.euchre.solver.search import CARD_BITS, TRUMPS

DEALER = 3
DISCARDING = -1
"""The `ply` before the first lead, at which the dealer moves."""
EVERY_CARD = sum(BITS[SUITS[0]])

_HALF_DECK = (np.arange(4096)[:, None] >> np.arange(12)) & 1
_LAYOUTS = np.array([[_HALF_DECK @ BITS[suit][half : half + 12] for suit in SUITS] for half in (0, 12)], np.int32)
_POINTS = np.array([[Result.of(tricks, alone).value for tricks in range(6)] for alone in (False, True)], np.int8)
_SEATS = np.arange(4)[:, None]


def laid_out(cards: Array, trump: Array | int) -> Array:
    """Convert sets of cards from deck bits to the solver's layout. `trump` is an index into `SUITS`."""
    low, high = _LAYOUTS[0].take(trump * 4096 + (cards & 4095)), _LAYOUTS[1].take(trump * 4096 + (cards >> 12))
    return np.asarray(low | high)


def suits_of(cards: Array) -> Array:
    """Return all the bits of each suit that a set has a card of."""
    return np.asarray((((cards + CARD_BITS) >> 7) & 0x01010101) * 0x7F)


def _in_play(seat: Array, maker: Array, alone: Array, defender: Array) -> Array:
    """Return whether a seat plays, and does not sit out as the partner of someone who is alone."""
    steps = (seat - maker) & 3
    return np.asarray(~(alone & (steps == 2)) & ((defender == 0) | (steps != defender ^ 2)))


@dataclass(frozen=True, eq=False)
class Tables:
    """Many hands in progress, all at the same point of the same trick."""

    ply: int
    """How many cards have been played to the current trick."""
    trick: int
    left_of_loner: bool
    """Whether the player on a lone maker's left leads first."""
    hands: Array
    """The cards held, with a row per seat and a column per table, as in `played` and `voids`. The rest have one row."""
    played: Array
    voids: Array
    dealer: Array
    maker: Array
    alone: Array
    defender: Array
    """How many seats to the maker's left a lone defender sits; 0 for none."""
    upcard: Array
    taken: Array
    """Whether the dealer took the upcard."""
    discard: Array
    led: Array
    """The whole suit that was led."""
    best: Array
    """The card that is winning the current trick. `winner` is the seat that played it."""
    winner: Array
    made: Array
    """The makers' tricks."""
    bookish: Array
    """A bit for each position that follows the rules of thumb."""

    @classmethod
    def called(
        cls,
        hands: Array,
        upcard: Array,
        maker: Array,
        trump: Array,
        alone: Array,
        left_of_loner: bool = False,
        defender: Array | int = 0,
    ) -> "Tables":
        """Return tables at which trump has just been made.

        `hands` are by position, in deck bits, and `upcard` is an index into `DECK`.
        """
        up = laid_out(1 << upcard, trump)
        none = np.zeros_like(up)
        plays = _in_play(_SEATS, maker, alone, none + defender)
        taken = (upcard // 6 == trump) & plays[DEALER]
        held = laid_out(hands, trump) * plays
        held[DEALER] |= up * taken
        seats = (held, np.zeros_like(held), np.zeros_like(held))
        contract = (none + DEALER, maker, alone, none + defender, up, taken)
        return cls(DISCARDING, 0, left_of_loner, *seats, *contract, *[none] * 6)

    def played_by(self, styles: Array) -> "Tables":
        """Return the same tables with players of these styles. `styles` has a row for each position."""
        return replace(self, bookish=(BY_THE_BOOK[styles] << _SEATS).sum(axis=0, dtype=np.int32))

    def __len__(self) -> int:
        return len(self.made)

    def __getitem__(self, which: Array) -> "Tables":
        """Select some of the tables by their numbers, which may repeat."""
        return Tables(
            self.ply, self.trick, self.left_of_loner, *(getattr(self, name).take(which, axis=-1) for name in _ARRAYS)
        )

    @property
    def mover(self) -> int:
        return DEALER if self.ply == DISCARDING else self.ply

    def legal(self) -> Array:
        """Return the set of cards that the mover may play or discard at each table."""
        hand = self.hands[self.mover]
        if self.ply == DISCARDING:
            return np.asarray(hand * self.taken)
        following = hand & self.led
        return np.asarray(np.where(following, following, hand))

    def beating(self) -> Array:
        """Return every card that would take the lead in the trick."""
        return np.asarray((suits_of(self.best) | TRUMPS) & -(self.best << 1))

    def after(self, card: Array) -> "Tables":
        """Return the tables after the mover plays or discards a card at each."""
        seat = self.mover
        hands = self.hands.copy()
        hands[seat] &= ~card
        if self.ply == DISCARDING:
            leader = self.alone * ((self.maker + 1) & 3) * self.left_of_loner
            for _ in range(2):
                leader = (leader + ~_in_play(leader, self.maker, self.alone, self.defender)) & 3
            return replace(self, hands=hands, discard=card)._led_by(leader.astype(np.int32), 0)
        played, voids = self.played.copy(), self.voids.copy()
        played[seat] |= card
        if seat == 0:
            return replace(self, ply=1, hands=hands, played=played, led=suits_of(card), best=card)
        voids[seat] |= self.led * (card & ~self.led != 0)
        wins = card & self.beating() != 0
        best, winner = np.where(wins, card, self.best), np.where(wins, seat, self.winner)
        tables = replace(self, ply=seat + 1, hands=hands, played=played, voids=voids, best=best, winner=winner)
        if seat < 3:
            return tables
        return replace(tables, made=self.made + ((winner ^ self.maker) & 1 == 0))._led_by(winner, self.trick + 1)

    def decided(self) -> Array:
        """Return whether the points can no longer change at each table."""
        lost = self.trick - self.made
        settled = (lost >= TRICKS_TO_MAKE) | ((self.made >= TRICKS_TO_MAKE) & (lost > 0))
        return np.asarray(settled | (self.trick == TRICKS_IN_A_DEAL))

    def points(self, more_tricks: Array | int = 0) -> Array:
        """Return the makers' points if they take `more_tricks` beyond those that they have."""
        return np.asarray(_POINTS.take(6 * self.alone + self.made + more_tricks))

    def movers_sign(self) -> Array:
        """Return 1 where the mover is on the makers' team, and -1 elsewhere."""
        return np.asarray(1 - 2 * ((self.maker ^ self.mover) & 1))

    def _led_by(self, leader: Array, trick: int) -> "Tables":
        """Start a trick, renumbering the seats so that its leader is seat 0."""
        order = ((_SEATS + leader) & 3) * len(self) + np.arange(len(self))
        none = np.zeros_like(self.best)
        return replace(
            self,
            ply=0,
            trick=trick,
            hands=self.hands.take(order),
            played=self.played.take(order),
            voids=self.voids.take(order),
            dealer=(self.dealer - leader) & 3,
            maker=(self.maker - leader) & 3,
            led=none,
            best=none,
            winner=none,
        )


_ARRAYS = tuple(field.name for field in fields(Tables))[3:]
