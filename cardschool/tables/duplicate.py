"""The standings of a duplicate round. Each pair is measured against the pairs who held the same cards."""

from collections.abc import Callable, Sequence
from statistics import fmean

from cardschool.tables.snapshot import Pair
from cardschool.tables.table import Table


def standings(tables: Sequence[Table], names: Callable[[Table], Sequence[str]], viewer: str = "") -> tuple[Pair, ...]:
    """The best first. A deal counts for a table once it is finished there."""
    results = [[deal.points[0] - deal.points[1] for deal in table.game.deals if deal.points] for table in tables]
    longest = max(map(len, results), default=0)
    averages = [fmean(own[deal] for own in results if deal < len(own)) for deal in range(longest)]
    pairs = [
        Pair(
            names=(names(table)[side], names(table)[side + 2]),
            side=side,
            deals=len(own),
            points=sign * sum(own),
            margin=sign * (sum(own) - sum(averages[: len(own)], 0.0)),
            own=table.person(viewer) in (side, side + 2),
        )
        for table, own in zip(tables, results, strict=True)
        for side, sign in enumerate((1, -1))
    ]
    return tuple(sorted(pairs, key=lambda pair: (pair.side, -pair.margin)))
