"""General ways to merge a write into a stored value that may have changed since the writer read it.

Each takes three copies: the one that the writer started from (`before`), the one that it wrote (`after`), and the one
that is `stored` now. Making the same write twice gives the same result as making it once.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from cardschool.saved.declaration import ChangedElsewhere

T = TypeVar("T")
K = TypeVar("K")


def take_the_newer(before: T, after: T, stored: T) -> T:
    """Replace whatever is stored."""
    return after


def by_field(before: Any, after: Any, stored: Any) -> Any:
    """Set the fields of a dataclass that the writer changed, and leave the other fields as they are stored."""
    return replace(stored, **{name: value for name, value in vars(after).items() if value != getattr(before, name)})


def by_key(before: Mapping[K, T], after: Mapping[K, T], stored: Mapping[K, T]) -> dict[K, T]:
    """Add, change or remove the entries that the writer did, and leave the other entries as they are stored.

    Raise `ChangedElsewhere` if someone else has changed one of the same entries in a different way.
    """
    merged = dict(stored)
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        if stored.get(key) not in (old, new):
            raise ChangedElsewhere
        if new is None:
            merged.pop(key, None)
        else:
            merged[key] = new
    return merged
