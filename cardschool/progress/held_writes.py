"""The queue of writes that could not be stored yet, and the timer that tries them again.

A server and a page both use it. The server holds what its database will not take, even after the learner has left. A
page holds what it cannot hand over at all, as in JupyterLab, which has no server.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from cards.errors import Refusal
from cardschool import saved
from cardschool.progress.records import KINDS, History
from cardschool.progress.store import Write
from cardschool.saved import merging
from cardschool.saved.changes import Change
from cardschool.saved.declaration import ChangedElsewhere

RETRY = 1
"""The seconds between tries."""


class HeldWrites:
    """Writes that are waiting for the store, in order, under the id of the learner or class that owns them."""

    def __init__(self, try_again: Callable[[], object], on_refusal: Callable[[Refusal], object]) -> None:
        """`try_again` is called by the timer. `on_refusal` is told when a held write can never be stored."""
        self._try_again, self._on_refusal = try_again, on_refusal
        self._timer: asyncio.TimerHandle | None = None
        self.by_owner: dict[str, list[Write]] = {}
        self.on_empty: Callable[[], object] = lambda: None
        """Called when the last held write has been dealt with."""

    def __len__(self) -> int:
        """Count the held records and changes."""
        writes = (write for queue in self.by_owner.values() for write in queue)
        return sum(len(write) if isinstance(write, History) else 1 for write in writes)

    def __bool__(self) -> bool:
        return bool(self.by_owner)

    def hold(self, owner: str, write: Write) -> None:
        """Add a write to the queue. Raise `ChangedElsewhere` if it would undo a write that is already held."""
        queue = self.by_owner.setdefault(owner, [])
        if not (isinstance(write, Change) and _join_with_earlier_change(write, queue)):
            queue.append(write)
        self.try_again_soon()

    def try_again_soon(self) -> None:
        """Start the timer for the next try, unless it is already running."""

        def on_timer() -> None:
            self._timer = None
            self._try_again()

        if self._timer is None:
            with suppress(RuntimeError):  # A plain script has no event loop. It tries again with its next write.
                self._timer = asyncio.get_running_loop().call_later(RETRY, on_timer)

    @contextmanager
    def next_write(self) -> Iterator[tuple[str, Write]]:
        """Give an owner's oldest write to a `with` block that stores it.

        If the block raises `Unavailable`, the write stays held. If it raises a `Refusal`, the write is dropped, so that
        it does not block those behind it. The exception is a learner's work that clashes with another tab's. That
        stays in the queue to be stored as a second copy.
        """
        owner, queue = next(iter(self.by_owner.items()))
        try:
            yield owner, queue[0]
        except ChangedElsewhere as clash:
            assert isinstance(queue[0], Change)
            if copy := queue[0].as_a_copy():
                queue[0] = copy
                return
            # A game that clashes is reported. A table's place is not, because its answers are in the record anyway.
            if saved.named(queue[0].name).merge is None:
                self._on_refusal(clash)
        except Refusal as refusal:
            self._on_refusal(refusal)
        del queue[0]
        if not queue:
            del self.by_owner[owner]
        if not self.by_owner:
            self.on_empty()

    def records(self, owner: str) -> History:
        """Return an owner's held records."""
        held = [write for write in self.by_owner.get(owner, ()) if isinstance(write, History)]
        by_kind = [tuple(record for history in held for record in getattr(history, kind)) for kind in KINDS]
        return History() | History(*by_kind)  # Joining sorts them, and drops any repeats.

    def changes(self, owner: str, prefix: str = "") -> list[Change]:
        """Return an owner's held changes to the values whose names start with the prefix, the oldest first."""
        writes = self.by_owner.get(owner, ())
        return [write for write in writes if isinstance(write, Change) and write.name.startswith(prefix)]

    def whole_value(self, owner: str, name: str) -> Change | None:
        """Return the latest held change to a value, if it gives the whole value without any need to read the store."""
        changes = [change for change in self.changes(owner, name) if change.name == name]
        return changes[-1] if changes and saved.named(name).merge in (None, merging.take_the_newer) else None


def with_changes(stored: Mapping[str, Any], changes: list[Change]) -> dict[str, Any]:
    """Return saved values, by name, as they will be once some held changes are stored."""
    values = dict(stored)
    for change in changes:
        with suppress(Refusal):
            values[change.name] = change.applied_to(values.get(change.name))
    return {name: data for name, data in values.items() if data is not None}


def _join_with_earlier_change(change: Change, queue: list[Write]) -> bool:
    """Make one change out of two that follow on from each other, so that a long game does not fill the queue."""
    for position in reversed(range(len(queue))):
        earlier = queue[position]
        if isinstance(earlier, Change) and earlier.name == change.name:
            merge = saved.named(change.name).merge
            follows_on = change.before == earlier.after or merge is merging.take_the_newer
            if merge is None and not follows_on:
                raise ChangedElsewhere
            if not follows_on or position == 0:  # The first write may be on its way to the store right now.
                return False
            queue[position] = Change(change.name, earlier.before, change.after)
            return True
    return False
