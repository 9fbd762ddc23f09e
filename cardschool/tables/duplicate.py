"""The standings of a duplicate round. Each pair is measured against the pairs who held the same cards."""

from collections.abc import Callable, Sequence
from statistics import fmean

from cardschool.tables.snapshot import Pair
from cardschool.tables.table import Table


def standings(tables: Sequence[Table], names: Callable[[Table], Sequence[str]], viewer: str = "") -> tuple[Pair, ...]:
    """Return every pair's standing, by side and then best first. A hand counts once its table has finished it."""
    results = [[deal.points[0] - deal.points[1] for deal in table.game.deals if deal.points] for table in tables]
    longest = max(map(len, results), default=0)
    averages = [fmean(nets[deal] for nets in results if deal < len(nets)) for deal in range(longest)]
    pairs = []
    for table, nets in zip(tables, results, strict=True):
        above_average = sum(nets) - sum(averages[: len(nets)], 0.0)
        for side, sign in enumerate((1, -1)):
            pair = Pair(
                names=(names(table)[side], names(table)[side + 2]),
                side=side,
                deals=len(nets),
                points=sign * sum(nets),
                margin=sign * above_average,
                own=table.person(viewer) in (side, side + 2),
            )
            pairs.append(pair)
    return tuple(sorted(pairs, key=lambda pair: (pair.side, -pair.margin)))
