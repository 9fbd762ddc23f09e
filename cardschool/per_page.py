"""What belongs to one page. A kernel ends with its page; a browser's Python goes on to the next, and forgets these."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
C = TypeVar("C", bound=dict[Any, Any] | set[Any] | list[Any])
_FORGETTERS: list[Callable[[], None]] = []


def cached(make: F) -> F:
    known: Any = cache(make)
    _FORGETTERS.append(known.cache_clear)
    return known  # type: ignore[no-any-return]


def emptied(collection: C) -> C:
    _FORGETTERS.append(collection.clear)
    return collection


def forget() -> None:
    for forgetter in _FORGETTERS:
        forgetter()
