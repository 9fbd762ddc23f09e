"""Computes the exact chance of each way for the dealer's turn to end.

The sets of cards on which a plan stops do not depend on the deck, so they are listed once. A set's chance is then the
number of orders that lead to it, times a product of falling counts, such as 4 * 3 * 2 for three of the four sixes.

One search may hold over a hundred of these lists, so what they store for each set is kept to small integers.
"""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from cards.sette.advisor.shoe import LONGEST_TURN, POOL, SLOTS, STEPS
from cards.sette.engine.counting import Count
from cards.sette.engine.deck import DECK, IN_THE_DECK, VALUES
from cards.sette.engine.rules import Rules
from cards.sette.players.dealers import BUST, ENDINGS, ONE_FOUR, Array, Plan, ending, pay_table

_FACTORS = np.arange(len(DECK) + 1.0)[:, None] - np.arange(LONGEST_TURN + 1)
_FALLING = np.cumprod(np.insert(np.vstack([np.maximum(_FACTORS, 0), 1 / np.maximum(_FACTORS, 1)]), 0, 1, 1), axis=1)
"""Row n and column k hold the ways to draw k of n cards in order. A second block of rows holds one over that."""
_FIRST_ROW = np.array([0] * SLOTS + [len(_FACTORS)] * 2)
"""The block of `_FALLING` for each slot, whose count multiplies, and then for each pool, whose size divides."""
_NEEDED, _ALL = np.eye(POOL, POOL + 1), np.eye(1, POOL + 1, POOL)


class Endings:
    """Every set of cards on which one plan of the dealer's stops, ready to be weighed against any deck.

    `pools` says which pool each of the dealer's cards would come from, as `Shoe.dealers_pools` gives it.
    """

    def __init__(self, plan: Plan, rules: Rules, pools: tuple[int, ...]) -> None:
        stops = sorted(_stops(plan, rules, pools).items(), key=lambda stop: stop[0][1])
        needs = np.array([[drawn >> 4 * slot & 15 for (drawn, _), _ in stops] for slot in range(SLOTS)], int)
        taken = np.vstack([needs, needs.reshape(2, POOL, -1).sum(axis=1)])  # For each slot, and then for each pool.
        cells = taken + _FALLING.shape[1] * np.arange(len(taken))[:, None]
        self._cells = cells[taken.any(axis=1)].astype(np.int16)
        self._ends, self._starts = np.unique(np.array([end for (_, end), _ in stops], int), return_index=True)
        self._orders = np.array([orders for _, orders in stops], float)
        self._needs = np.insert(needs.reshape(2, POOL, -1), POOL, 1, axis=1).astype(np.int8)
        pays = pay_table(rules)
        self._if_bust = pays[:, BUST]
        self._instead = (pays - pays[:, BUST:]).T[self._ends]

    def chances(self, counts: list[int]) -> Array:
        """Return the chance of each ending, given how many cards are left in each slot."""
        chances = np.zeros(len(ENDINGS))
        chances[self._ends] = np.add.reduceat(self._set_chances(_with_sizes(counts)), self._starts)
        chances[BUST] = max(0, 1 - chances.sum())
        return chances

    def winnings(self, draw: "Draw") -> Array:
        """Return, for each value that a player may draw first, the bets won by each ending of their pile."""
        sums = np.add.reduceat(self._needs[draw.pool] * self._set_chances(draw.counts), self._starts, axis=1)
        return np.asarray(draw.spared.dot(sums).dot(self._instead) + self._if_bust)

    def _set_chances(self, counts: Array) -> Array:
        """Return the chance of drawing each set, in any order that the plan allows."""
        factors = _FALLING[np.maximum(counts, 0) + _FIRST_ROW].take(self._cells)
        return np.asarray(factors.prod(axis=0) * self._orders)


class Draw:
    """A player's next card, which every plan of the dealer's then goes without.

    With one card fewer of a value, a set's chance falls by the share of that value that it needs. So all nine come from
    one set of chances: those for a pool that is one smaller, with every value still there.
    """

    def __init__(self, counts: list[int], pool: int) -> None:
        self.pool = pool
        self.counts = _with_sizes(counts)
        self.counts[SLOTS + pool] -= 1
        shares = [1 / (count or 1) for count in counts[POOL * pool : POOL * pool + POOL]]
        self.spared = _ALL - _NEEDED * np.array(shares)[:, None]


def _with_sizes(counts: list[int]) -> Array:
    """Append the size of each pool to the counts by slot."""
    return np.array([*counts, sum(counts[:POOL]), sum(counts[POOL:])])


endings = lru_cache(maxsize=48)(Endings)


def _stops(plan: Plan, rules: Rules, pools: tuple[int, ...]) -> dict[tuple[int, int], int]:
    """Count the orders of drawing that lead to each set of cards and its ending, leaving out the busts."""
    stops: dict[tuple[int, int], int] = defaultdict(int)
    going = {(0, Count(), False): 1}
    for number, pool in enumerate(pools, 1):
        before = going
        going = defaultdict(int)
        cards_remain = number < len(pools)
        for (drawn, held, swapped), orders in before.items():
            for slot, (count, end) in enumerate(_after_each_card(held, rules), POOL * pool):
                if end == BUST or drawn >> 4 * slot & 15 == IN_THE_DECK[slot % POOL]:
                    continue
                if cards_remain and plan.swaps and count == ONE_FOUR and (rules.dealer_swaps_again or not swapped):
                    going[drawn + STEPS[slot], Count(), True] += orders
                elif cards_remain and count in plan.draws_on:
                    going[drawn + STEPS[slot], count, swapped] += orders
                else:
                    stops[drawn + STEPS[slot], end] += orders
    return stops


@lru_cache(maxsize=1024)
def _after_each_card(held: Count, rules: Rules) -> list[tuple[Count, int]]:
    """Return the count and the ending that each value of card makes of what the dealer holds."""
    return [(count, ending(count.worth(rules))) for count in map(held.plus, VALUES)]
