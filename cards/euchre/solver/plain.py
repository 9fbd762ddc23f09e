"""Runs `search.py` as plain Python, behind the same two functions as `compiled.py`."""

from typing import Any

from cards.euchre.solver import search


def tricks(position: tuple[int, ...]) -> int:
    """Return how many of the remaining tricks the makers take. `search.tricks` describes the position."""
    return search.tricks([0] * search.WORK_SIZE, position)


def tricks_of_each(positions: Any) -> Any:
    """Solve each row of an array of positions, and return an array of the makers' tricks."""
    import numpy as np

    return np.array([tricks(position) for position in np.asarray(positions, np.int64).tolist()], np.int64)
