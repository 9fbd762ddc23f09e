"""How the modeled players discard and play. Each sees its own hand and the public record, and nothing else.

The network sees cards by *slot*: a suit, and a rank counted from the top among the cards that still matter. So "the
highest club still out" looks the same whether it is the ace or the ten, and touching cards are neighbours.
"""

import numpy as np

from cards.euchre.advisor.models.network import BOOKISH, DUEL, Array, Policy
from cards.euchre.advisor.simulation.batched_deals import DISCARDING, EVERY_CARD, Tables
from cards.euchre.solver.search import CARD_BITS, TRUMPS

FEATURE_BYTES, SLOTS = 44, 32


def _slot_tables() -> tuple[Array, Array]:
    """Build two lookup tables by a suit's live cards: the slots of any subset of them, and the card in each slot."""
    subsets = np.arange(128)
    slots = np.zeros((128, 128), np.uint8)
    cards = np.zeros((128, 8), np.int32)
    for live in range(128):
        for above, bit in enumerate(bit for bit in reversed(range(7)) if live >> bit & 1):
            slots[live] |= ((subsets >> bit & 1) << (6 - above)).astype(np.uint8)
            cards[live, 6 - above] = 1 << bit
    return slots.ravel(), cards.ravel()


_SLOTS_OF, _CARD_IN = _slot_tables()


class Choice:
    """The decision that faces the mover at each table."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.hand = tables.hands[tables.mover]
        played = tables.played[0] | tables.played[1] | tables.played[2] | tables.played[3]
        buried = tables.upcard * ~tables.taken | tables.discard * (tables.dealer == tables.mover)
        self.live = EVERY_CARD & ~(played | buried) | tables.best
        self._rows = _bytes(self.live).astype(np.intp) << 7
        self.legal = self.slots(tables.legal())
        self.distinct = self.legal & ~(self.legal << 1)
        """The lowest of each run of touching legal cards."""

    def slots(self, cards: Array) -> Array:
        """Convert a set of cards at each table into a set of slots."""
        return np.asarray(_SLOTS_OF.take(self._rows + _bytes(cards)).view("<i4"))

    def slot_for(self, card: Array) -> Array:
        """Return the slot that stands for a legal card: that of the lowest card that it touches."""
        return np.asarray(np.frexp(self.distinct & (self.slots(card).astype(np.int64) << 1) - 1)[1] - 1)

    def card(self, slot: Array, rows: Array | None = None) -> Array:
        """Return the card in a slot, as a bit, at each table or at the tables in `rows`."""
        live = self.live if rows is None else self.live[rows]
        byte = slot & 24
        return np.asarray(_CARD_IN.take((live >> byte & 0x7F) * 8 + (slot & 7)) << byte, np.int32)

    def features(self) -> Array:
        """Encode what the mover can see as the card network's input, with a row of bytes for each table."""
        tables, seat = self.tables, self.tables.mover
        others = [(seat + step) & 3 for step in (1, 2, 3)]
        out = self.live & ~(self.hand | tables.best)
        words = np.empty((len(tables), FEATURE_BYTES // 4), "<i4")
        for column, cards in enumerate(
            (self.hand, out, tables.best, self.hand & tables.beating(), tables.upcard & out)
        ):
            words[:, column] = self.slots(cards)
        words[:, 0] |= DUEL * (tables.defender != 0) | (tables.defender == 1) << 15
        words[:, 0] |= BOOKISH * (tables.bookish >> ((seat - tables.dealer - 1) & 3) & (tables.defender == 0)) << 16
        words[:, 5] = tables.upcard
        for column, other in enumerate(others, 6):  # A void goes in the spare top bit of its suit.
            words[:, column] = tables.played[other] | (tables.voids[other] & 0x01010101) << 7
        words[:, 9] = (
            _nibble(tables.led)
            | (16 << ((tables.winner - seat) & 3)) * (tables.best != 0)
            | 256 << ((tables.dealer - seat) & 3)
            | 4096 << ((tables.maker - seat) & 3)
            | 1 << 16 + tables.ply - DISCARDING
            | tables.alone << 21
            | tables.taken << 22
            | 1 << 23 + tables.trick
            | _nibble(self.hand + CARD_BITS >> 7) << 28
        )
        trumps, trumps_out = (np.bitwise_count(cards & TRUMPS).astype(np.int32) for cards in (self.hand, out))
        making = (tables.maker ^ seat) & 1 == 0
        words[:, 10] = (
            (1 << trumps) - 1
            | ((1 << trumps_out) - 1) << 6
            | 1 << 13 + tables.made
            | 1 << 18 + tables.trick - tables.made
            | making << 23
            | _nibble(tables.played[seat] + CARD_BITS >> 7) << 24
            | _nibble(tables.discard * (tables.dealer == seat) + CARD_BITS >> 7) << 28
        )
        return words.view(np.uint8)


def spread(slots: Array) -> Array:
    """Unpack each set of slots into a row of 32 flags."""
    return np.unpackbits(_bytes(slots), bitorder="little").reshape(-1, SLOTS).view(bool)


def choose(network: Policy, tables: Tables) -> Array:
    """Return the card that the network likes best at each table."""
    legal = tables.legal()
    cards: Array = legal & -legal
    (rows,) = np.nonzero(legal != cards)
    if not len(rows):
        return cards
    choice = Choice(tables[rows])
    (unsettled,) = np.nonzero(choice.distinct & (choice.distinct - 1))  # Where all the cards touch, the lowest will do.
    if len(unsettled):
        values = network(choice.features().take(unsettled, axis=0))
        slot = np.where(spread(choice.distinct[unsettled]), values, -np.inf).argmax(axis=1)
        cards[rows[unsettled]] = choice.card(slot, unsettled)
    return cards


def play_out(network: Policy, tables: Tables) -> Array:
    """Play every table until its result is settled, and return the makers' points."""
    points = np.empty(len(tables), np.int8)
    unfinished = np.arange(len(tables))
    while len(unfinished):
        if tables.ply == 0 and (decided := tables.decided()).any():
            points[unfinished[decided]] = tables.points()[decided]
            (rest,) = np.nonzero(~decided)
            tables, unfinished = tables[rest], unfinished[rest]
        else:
            tables = tables.after(choose(network, tables))
    return points


def _bytes(cards: Array) -> Array:
    return np.ascontiguousarray(cards, "<i4").view(np.uint8)


def _nibble(cards: Array) -> Array:
    """Pack the lowest bit of each suit's byte into four bits."""
    return np.asarray(cards & 1 | cards >> 7 & 2 | cards >> 14 & 4 | cards >> 21 & 8)
