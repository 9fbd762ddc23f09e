"""The race to the target: the chance of winning the game from any score."""

from functools import cache

RESULTS = (-4, -2, -1, 0, 1, 2, 4)
"""Everything that a deal can be worth to one side."""

_DEALERS_RESULTS = {-4: 14, -2: 753, -1: 505, 1: 1958, 2: 722, 4: 48}
"""The dealing side's results in 4,000 deals between players of the rules of thumb."""


@cache
def win_chance(ours: int, theirs: int, target: int, we_deal: bool) -> float:
    """Our chance of winning, before the next deal is dealt."""
    if max(ours, theirs) >= target:
        return float(ours >= target)
    return sum(
        count * chance_after(result if we_deal else -result, ours, theirs, target, we_deal)
        for result, count in _DEALERS_RESULTS.items()
    ) / sum(_DEALERS_RESULTS.values())


def chance_after(result: int, ours: int, theirs: int, target: int, we_dealt: bool) -> float:
    return win_chance(ours + max(result, 0), theirs + max(-result, 0), target, not we_dealt)
