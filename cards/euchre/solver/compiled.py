"""Runs `search.py` compiled by numba and cached on disk. Import it only when needed, because numba is large."""

import inspect
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.extending import register_jitable

from cards.euchre.solver import search

# The search allocates nothing, so it needs no reference counts, and is much faster without them.
for _, function in inspect.getmembers(search, inspect.isfunction):
    register_jitable(_nrt=False, forceinline=True)(function)


def _compile(function: Callable[..., Any]) -> Any:
    try:
        return numba.njit(cache=True, _nrt=False)(function)
    except RuntimeError:  # No folder can be written to, so there is nowhere to keep a cache.
        return numba.njit(_nrt=False)(function)


_tricks = _compile(search.tricks)
_tricks_of_each = _compile(search.tricks_of_each)


def tricks(position: tuple[int, ...]) -> int:
    """Return how many of the remaining tricks the makers take. `search.tricks` describes the position."""
    return int(_tricks(np.empty(search.WORK_SIZE, np.int64), position))


def tricks_of_each(positions: Any) -> Any:
    """Solve each row of an array of positions, and return an array of the makers' tricks."""
    answers = np.empty(len(positions), np.int64)
    _tricks_of_each(np.empty(search.WORK_SIZE, np.int64), np.ascontiguousarray(positions, np.int64), answers)
    return answers
