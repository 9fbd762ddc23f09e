"""The exact chance of each way for the dealer's turn to end, for many decks at once.

The sets of cards on which a plan stops do not depend on the deck, so they are listed once. A set's chance is then the
number of orders that lead to it, times a product of falling counts, which is taken as a sum of logarithms.
"""

from collections import Counter
from functools import lru_cache

import numpy as np

from cards.sette.advisor.shoe import POOL, SLOTS, STEPS
from cards.sette.counting import TOP, Count
from cards.sette.dealers import BUST, ENDINGS, ONE_FOUR, Array, Plan, ending
from cards.sette.deck import IN_THE_DECK, VALUES
from cards.sette.rules import Rules

_NEVER = -1e3


class Endings:
    def __init__(self, plan: Plan, rules: Rules, pools: tuple[int, ...]) -> None:
        stops = _stops(plan, rules, pools)
        needs = np.array([[drawn >> 4 * slot & 15 for slot in range(SLOTS)] for drawn, _ in stops])
        needs = np.hstack([needs, needs.reshape(-1, 2, POOL).sum(axis=2)])  # And the size of each pool.
        self._column, self._step = np.nonzero(np.arange(needs.max()) < needs.max(axis=0)[:, None])
        self._divides = self._column >= SLOTS
        self._uses = ((needs[:, self._column] > self._step) * np.where(self._divides, -1.0, 1.0)).T
        self._orders = np.zeros((len(stops), len(ENDINGS)))
        self._orders[range(len(stops)), [end for _, end in stops]] = list(stops.values())

    def chances(self, counts: Array) -> Array:
        """A row of chances for each row of counts."""
        counts = np.hstack([counts, counts.reshape(-1, 2, POOL).sum(axis=2)])
        factors = counts[:, self._column] - self._step
        logs = np.where((factors > 0) | self._divides, np.log(np.maximum(factors, 1)), _NEVER)
        chances: Array = np.exp(np.maximum(logs @ self._uses, -100)) @ self._orders
        chances[:, BUST] = np.maximum(0, 1 - chances.sum(axis=1))
        return chances


endings = lru_cache(maxsize=48)(Endings)


def _stops(plan: Plan, rules: Rules, pools: tuple[int, ...]) -> Counter[tuple[int, int]]:
    """For the cards drawn and each ending but a bust, how many orders lead there."""
    stops, going = Counter[tuple[int, int]](), Counter({(0, Count(), False): 1})
    for number, pool in enumerate(pools, 1):
        going, before = Counter(), going
        for (drawn, held, swapped), orders in before.items():
            for value in VALUES:
                slot = POOL * pool + value
                if drawn >> 4 * slot & 15 == IN_THE_DECK[value]:
                    continue
                now, count, more = drawn + STEPS[slot], held.plus(value), number < len(pools)
                if more and plan.swaps and count == ONE_FOUR and (rules.dealer_swaps_again or not swapped):
                    going[now, Count(), True] += orders
                elif more and count in plan.draws_on:
                    going[now, count, swapped] += orders
                elif (worth := count.worth(rules)).halves <= TOP:
                    stops[now, ending(worth)] += orders
    return stops
