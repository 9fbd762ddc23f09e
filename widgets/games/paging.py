"""Showing a long list a page at a time, the latest entries first."""

from collections.abc import Sequence
from typing import TypeVar

from cards.reasons import Reason, because

T = TypeVar("T")
PAGE = 20
"""How many entries are shown at once."""
OLDER, NEWER = because("older-games"), because("newer-games")


def page_of(entries: Sequence[T], number: int) -> Sequence[T]:
    """Return the entries on one page. Pages are counted from 0."""
    return entries[number * PAGE : (number + 1) * PAGE]


def buttons(count: int, number: int) -> dict[Reason, int]:
    """Return the buttons that lead from one page of games to its neighbors, each with the page that it opens."""
    leads_to = {}
    if (number + 1) * PAGE < count:
        leads_to[OLDER] = number + 1
    if number > 0:
        leads_to[NEWER] = number - 1
    return leads_to
