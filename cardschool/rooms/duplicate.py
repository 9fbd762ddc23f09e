"""The standings of a duplicate round. Each pair is measured against the pairs who held the same cards."""

from collections.abc import Callable, Sequence
from statistics import fmean

from cardschool.rooms.room import Room
from cardschool.rooms.seen import Pair


def standings(rooms: Sequence[Room], names: Callable[[Room], Sequence[str]], viewer: str = "") -> tuple[Pair, ...]:
    """The best first. A deal counts for a table once it is finished there."""
    results = [[deal.points[0] - deal.points[1] for deal in room.game.deals if deal.points] for room in rooms]
    longest = max(map(len, results), default=0)
    averages = [fmean(own[deal] for own in results if deal < len(own)) for deal in range(longest)]
    pairs = [
        Pair(
            names=(names(room)[side], names(room)[side + 2]),
            side=side,
            deals=len(own),
            points=sign * sum(own),
            margin=sign * (sum(own) - sum(averages[: len(own)], 0.0)),
            own=room.person(viewer) in (side, side + 2),
        )
        for room, own in zip(rooms, results, strict=True)
        for side, sign in enumerate((1, -1))
    ]
    return tuple(sorted(pairs, key=lambda pair: (pair.side, -pair.margin)))
