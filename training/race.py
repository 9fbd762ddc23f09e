"""The chance of winning the game from each score, when the networks play on and call by the score."""

from itertools import product

import numpy as np

from cards.euchre.advisor.calling import RESULTS, Callers
from cards.euchre.advisor.network import Array, Weights
from cards.euchre.advisor.race import chances_after, worth_of
from cards.euchre.scoring import TARGETS
from training.examples import shuffled_deals


def measure(weights: Weights, stick: bool, deals: int, seed: int) -> Array:
    """The dealing side's chance, by the points that it needs and the points that the other side needs."""
    hands, upcard = shuffled_deals(deals, np.random.default_rng(seed))
    needs = range(1, max(TARGETS) + 1)
    table = np.full((len(needs) + 1, len(needs) + 1), 0.5)
    table[0, :], table[:, 0] = 1, 0
    for dealers, others in sorted(product(needs, needs), key=sum):
        chances = chances_after(table, others, dealers, we_deal=False)
        callers = Callers(weights, stick, worth_of(chances, we_deal=False))
        first = np.where(callers.allowed(0), callers.values(hands[0], upcard, 0), -np.inf).argmax(axis=1)
        points = callers.finish(hands, upcard, 0, first)
        # A void deal leads back to this score, with the deal moved on; there are few, and they are left out.
        table[dealers, others] = 1 - chances[np.searchsorted(RESULTS, points[points != 0])].mean()
    return table
