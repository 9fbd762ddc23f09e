"""The exact chance of each way for the dealer's turn to end.

The sets of cards on which a plan stops do not depend on the deck, so they are listed once. A set's chance is then the
number of orders that lead to it, times a product of falling counts, which is taken as a sum of logarithms.
"""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from cards.sette.advisor.shoe import POOL, SLOTS, STEPS
from cards.sette.counting import Count
from cards.sette.dealers import BUST, ENDINGS, ONE_FOUR, Array, Plan, ending, pay_table
from cards.sette.deck import IN_THE_DECK, VALUES
from cards.sette.rules import Rules

_NEVER = -1e3


class Endings:
    def __init__(self, plan: Plan, rules: Rules, pools: tuple[int, ...]) -> None:
        stops = _stops(plan, rules, pools)
        needs = np.array([[drawn >> 4 * slot & 15 for slot in range(SLOTS)] for drawn, _ in stops]).reshape(-1, SLOTS)
        self._needs, self._taken = needs.T.astype(float), needs.reshape(-1, 2, POOL).sum(axis=2).T
        most = np.vstack([needs.T, self._taken])  # For each slot, and then for each pool.
        self._column, self._step = np.nonzero(np.arange(most.max(initial=1)) < most.max(axis=1, initial=0)[:, None])
        self._divides = self._column >= SLOTS
        self._uses = (most[self._column] > self._step[:, None]) * np.where(self._divides, -1.0, 1.0)[:, None]
        self._orders = np.zeros((len(stops), len(ENDINGS)))
        self._orders[range(len(stops)), [end for _, end in stops]] = list(stops.values())
        pays = pay_table(rules)
        self._if_bust, self._instead = pays[:, BUST], self._orders @ (pays - pays[:, BUST:]).T

    def chances(self, counts: list[int]) -> Array:
        """Of each ending."""
        chances: Array = self._each(counts) @ self._orders
        chances[BUST] = max(0, 1 - chances.sum())
        return chances

    def winnings(self, counts: list[int], pool: int) -> Array:
        """For each value that a player may first draw from a pool, the bets won by each ending of their pile.

        One card fewer changes each set's chance by a simple factor, so all nine come from the chances for `counts`.
        """
        own = slice(POOL * pool, POOL * pool + POOL)
        size = sum(counts[own])
        scaled = self._each(counts) * (size / np.maximum(size - self._taken[pool], 1))
        spared = 1 - self._needs[own] * np.array([1 / (count or 1) for count in counts[own]])[:, None]
        return np.asarray((spared * scaled) @ self._instead + self._if_bust)

    def _each(self, counts: list[int]) -> Array:
        """The chance of one order of each set."""
        factors = np.array([*counts, sum(counts[:POOL]), sum(counts[POOL:])])[self._column] - self._step
        logs = np.where((factors > 0) | self._divides, np.log(np.maximum(factors, 1)), _NEVER)
        return np.asarray(np.exp(np.maximum(logs @ self._uses, -100)))


endings = lru_cache(maxsize=48)(Endings)


def _stops(plan: Plan, rules: Rules, pools: tuple[int, ...]) -> dict[tuple[int, int], int]:
    """For the cards drawn and each ending but a bust, how many orders lead there."""
    stops: dict[tuple[int, int], int] = defaultdict(int)
    going = {(0, Count(), False): 1}
    for number, pool in enumerate(pools, 1):
        going, before, more = defaultdict(int), going, number < len(pools)
        for (drawn, held, swapped), orders in before.items():
            for slot, (count, end) in enumerate(_draws_on(held, rules), POOL * pool):
                if end == BUST or drawn >> 4 * slot & 15 == IN_THE_DECK[slot % POOL]:
                    continue
                if more and plan.swaps and count == ONE_FOUR and (rules.dealer_swaps_again or not swapped):
                    going[drawn + STEPS[slot], Count(), True] += orders
                elif more and count in plan.draws_on:
                    going[drawn + STEPS[slot], count, swapped] += orders
                else:
                    stops[drawn + STEPS[slot], end] += orders
    return stops


@lru_cache(maxsize=1024)
def _draws_on(held: Count, rules: Rules) -> list[tuple[Count, int]]:
    return [(count, ending(count.worth(rules))) for count in map(held.plus, VALUES)]
