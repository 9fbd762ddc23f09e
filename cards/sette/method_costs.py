"""What the printed method costs. `python -m benchmarks.sette.method` gives these, and a test holds them to it."""

from typing import NamedTuple

from cards.sette.players.dealers import Reader, StandAt


class Worths(NamedTuple):
    """In counters a round, to one player from a fresh deck."""

    best: float
    method: float


class Dealing(NamedTuple):
    """A share of the counters in play."""

    cost: float
    error: float
    turns: int


FIXED_BET = {StandAt(total=5): Worths(best=0.04, method=0.0386), Reader(): Worths(best=-0.0175, method=-0.0359)}
CHOSEN_BET = {StandAt(total=5): Worths(best=1.38, method=1.38), Reader(): Worths(best=0.84, method=0.76)}
DEALING = Dealing(cost=0.071, error=0.006, turns=2000)
