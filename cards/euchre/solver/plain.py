"""`search.py` as plain Python, behind the same two functions as `compiled.py`."""

from typing import Any

import numpy as np

from cards.euchre.solver import search


def tricks(position: tuple[int, ...]) -> int:
    return search.tricks([0] * search.WORK_SIZE, position)


def tricks_of_each(positions: Any) -> Any:
    return np.array([tricks(position) for position in np.asarray(positions, np.int64).tolist()], np.int64)
