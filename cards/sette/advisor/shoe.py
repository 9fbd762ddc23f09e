"""Counts the cards that a seat has not seen, and gives the chances of each draw.

There are two pools: the deck in use, and the discards of earlier rounds, which follow when it runs out. A *slot* is a
value in a pool. The cards drawn so far are one number: four bits for each slot, and above them how many in all.
"""

from dataclasses import dataclass

from cards.sette.engine.deck import DECK, IN_THE_DECK, VALUES, Rank
from cards.sette.engine.piles import Status
from cards.sette.engine.view import View

POOL = len(VALUES)
SLOTS = 2 * POOL
_HOW_MANY = 4 * SLOTS
STEPS = tuple(1 << 4 * slot | 1 << _HOW_MANY for slot in range(SLOTS))
"""What drawing from each slot adds to the number that records the cards drawn."""
LONGEST_TURN = 19
"""No dealer takes more cards: four fours swapped, and then fifteen halves."""


def how_many(drawn: int) -> int:
    """Return how many cards in all have been drawn."""
    return drawn >> _HOW_MANY


@dataclass(frozen=True)
class Shoe:
    """The unseen cards, counted by slot. The default is a fresh deck, from which only the dealer has a card."""

    counts: tuple[int, ...] = (*IN_THE_DECK, *[0] * POOL)
    """The unseen cards in each slot. Other seats' covered cards count, since any unseen card is as likely to come."""
    left: int = len(DECK)
    """How many cards can be drawn before the discards are reached."""
    in_all: int = len(DECK) - 1
    """How many cards can be drawn before there is none at all."""
    dealers_pool: int = 0
    """The pool that the dealer's covered card came from."""

    @classmethod
    def of(cls, view: View) -> "Shoe":
        counts = [0] * SLOTS
        seen, earlier = set(view.seen), set(view.earlier)
        for card in DECK:
            counts[POOL * (card in earlier) + card.value] += card not in seen
        for pile in (piles[0] for piles in view.piles):
            if pile.status is Status.SAT_OUT and not pile.known:
                counts[POOL * pile.from_discards + Rank.FIVE] -= 1
        return cls(tuple(counts), view.cards_left, len(DECK) - view.cards_dealt, view.piles[-1][0].from_discards)

    def after(self, drawn: int) -> list[int]:
        """Return the count in each slot once these cards are drawn."""
        return [count - (drawn >> 4 * slot & 15) for slot, count in enumerate(self.counts)]

    def pool(self, taken: int) -> int:
        """Return the pool of the next draw, after `taken` cards: 0 for the deck, and 1 for the discards."""
        return int(taken >= self.left)

    def draws(self, drawn: int) -> list[tuple[int, float, int]]:
        """Return each value that may come next, its chance, and the cards drawn by then."""
        if how_many(drawn) >= self.in_all:
            return []
        first = POOL * self.pool(how_many(drawn))
        counts = self.after(drawn)[first : first + POOL]
        size = sum(counts)
        return [(value, count / size, drawn + STEPS[first + value]) for value, count in enumerate(counts) if count]

    def dealers_pools(self, taken: int, others: int = 0) -> tuple[int, ...]:
        """Return the pool of each card that the dealer might get, after the draws of this seat and of later ones."""
        draws = range(min(LONGEST_TURN, self.in_all - taken))
        return (self.dealers_pool, *(self.pool(taken + others + n) if self.left < self.in_all else 0 for n in draws))
