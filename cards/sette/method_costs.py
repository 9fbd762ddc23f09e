"""The measured cost of playing by the printed method instead of playing perfectly.

`python -m benchmarks.sette.method` gives these figures, and a test checks that they still match.
"""

from typing import NamedTuple

from cards.sette.players.dealers import Reader, StandAt


class Worths(NamedTuple):
    """What best play and the method each win, in counters per round, for one player from a fresh deck."""

    best: float
    method: float


class Dealing(NamedTuple):
    """What the method costs the dealer, as a share of the counters in play, measured over `turns` turns."""

    cost: float
    error: float
    turns: int


FIXED_BET = {StandAt(total=5): Worths(best=0.04, method=0.0386), Reader(): Worths(best=-0.0175, method=-0.0359)}
CHOSEN_BET = {StandAt(total=5): Worths(best=1.38, method=1.38), Reader(): Worths(best=0.84, method=0.76)}
DEALING = Dealing(cost=0.071, error=0.006, turns=2000)
