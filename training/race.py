"""Measure how hands end at each score, when the networks call by the score and play on."""

import numpy as np

from cards.euchre.advisor.models.calling import FIRST_ALONE, Callers
from cards.euchre.advisor.models.network import Array, Weights
from cards.euchre.advisor.race import worked_out, worth_of
from cards.euchre.advisor.simulation.endings import THEIR_LONE_DEFENCE, USUAL, ending_of
from cards.euchre.engine.scoring import ANY_TARGET
from training.examples import shuffled_deals


def measure(weights: Weights, stick: bool, deals: int, seed: int) -> Array:
    """Count how hands end at each score. This is the half of `Weights.endings` for one value of `stick`."""
    hands, upcard = shuffled_deals(deals, np.random.default_rng(seed))
    counts = np.zeros((ANY_TARGET.stop, ANY_TARGET.stop, len(USUAL)), np.int32)

    def endings(chances: Array, dealers: int, others: int) -> Array:
        callers = Callers(weights, stick, worth_of(chances, we_deal=False))
        first = np.where(callers.allowed(0), callers.values(hands[0], upcard, 0), -np.inf).argmax(axis=1)
        alone = callers.bid_on(hands, upcard, 0, first)[0] >= FIRST_ALONE
        counts[dealers, others] = np.bincount(
            ending_of(callers.finish(hands, upcard, 0, first), alone), None, len(USUAL)
        )
        return np.asarray(counts[dealers, others])

    worked_out(len(counts), USUAL, endings)
    return counts[..., :THEIR_LONE_DEFENCE]
