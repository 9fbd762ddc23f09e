"""The race to the target: what a deal's result does to the chance of winning the game."""

import numpy as np

from cards.euchre.advisor.calling import RESULTS
from cards.euchre.advisor.network import Array

_ONE_UP, _VOID, _ONE_DOWN = (RESULTS.tolist().index(result) for result in (1, 0, -1))


def chances_after(table: Array, we_need: int, they_need: int, we_deal: bool) -> Array:
    """Our chance of winning after each of `RESULTS`, from one rule's half of `Weights.race`."""
    ours, theirs = (we_need - RESULTS.clip(0)).clip(0), (they_need + RESULTS.clip(max=0)).clip(0)
    return np.asarray(1 - table[theirs, ours] if we_deal else table[ours, theirs])


def in_points(chances: Array) -> Array:
    """Chances of winning, scaled so that scoring one point and conceding one are two apart, as they are in points."""
    return np.asarray((chances - chances[_VOID]) * 2 / max(chances[_ONE_UP] - chances[_ONE_DOWN], 1e-4))


def worth_of(chances: Array, we_deal: bool) -> Array:
    """Our chances, as `Callers.worth`."""
    ours = in_points(chances)
    return np.array([-ours[::-1], ours] if we_deal else [ours, -ours[::-1]])
