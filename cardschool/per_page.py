"""Keeps track of the caches and collections that must be cleared when the learner leaves a page.

A server's kernel ends with its page, but a browser's Python goes on to the next page.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
C = TypeVar("C", bound=dict[Any, Any] | set[Any] | list[Any])
_FORGETTERS: list[Callable[[], None]] = []


def cached(make: F) -> F:
    """Cache a function's results until the learner leaves the page."""
    known: Any = cache(make)
    _FORGETTERS.append(known.cache_clear)
    return known  # type: ignore[no-any-return]


def emptied(collection: C) -> C:
    """Register a collection to be emptied when the learner leaves the page, and return it."""
    _FORGETTERS.append(collection.clear)
    return collection


def forget() -> None:
    """Clear every cache and collection that was registered here."""
    for forgetter in _FORGETTERS:
        forgetter()
