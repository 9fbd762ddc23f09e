"""A learner's progress. A lesson never stops for the store: what cannot be written now is held and tried again."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from cardschool.progress.records import History, Keeper, Unavailable, timestamp
from cardschool.progress.remote import RemoteKeeper

OWN_COMPUTER = "local"
"""The one learner of a JupyterLab or a Binder."""
RETRY = 2
"""Seconds."""


class Progress:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._known, self._loaded = History(), False
        self._unwritten, self._unsaved = History(), dict[str, Any]()
        self._latest = datetime.now(UTC)
        self.answering = True
        """Whether the store answered when it was last asked."""
        self._held_elsewhere: bool | None = None
        self._retry: asyncio.TimerHandle | None = None
        self.watchers: list[Callable[[], None]] = []
        """Called when there are new records."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when `working` may have changed."""

    @property
    def working(self) -> bool:
        """False while anything is waiting to be written, here or at the server, or the store is not answering."""
        return self.answering and not (self._unwritten or self._unsaved or self._held_elsewhere)

    @property
    def history(self) -> History:
        if not self._loaded:
            with self._trying():
                self._known, self._loaded = self._known | self._keeper.history(), True
        return self._known

    def now(self) -> str:
        """A time for a new record, later than the last even where the clock is coarse."""
        self._latest = max(datetime.now(UTC), self._latest + timedelta(microseconds=1))
        return timestamp(self._latest)

    def add(self, records: History) -> None:
        self._known, self._unwritten = self.history | records, self._unwritten | records
        self._write()
        for watcher in self.watchers:
            watcher()

    def saved(self, name: str) -> Any:
        """None if there is nothing, or if the store is not `answering`."""
        if name not in self._unsaved:
            with self._trying():
                return self._keeper.saved(name)
        return self._unsaved.get(name)

    def save(self, name: str, value: Any) -> None:
        self._unsaved[name] = value
        self._write()

    def _write(self) -> None:
        with self._trying():
            if self._unwritten:
                self._keeper.add(self._unwritten)
                self._unwritten = History()
            for name in list(self._unsaved):
                self._keeper.save(name, self._unsaved[name])
                del self._unsaved[name]
            self._held_elsewhere = None

    def _try_again(self) -> None:
        self._retry = None
        self._write()
        if self.answering and not self._loaded and self.history:
            for watcher in self.watchers:
                watcher()

    @contextmanager
    def _trying(self) -> Iterator[None]:
        self.answering = True
        try:
            yield
            if self._held_elsewhere is None:
                self._held_elsewhere = self._keeper.holding()
        except Unavailable:
            self.answering = False
        finally:
            self.on_trouble()
            if not self.working and not self._retry:
                with suppress(RuntimeError):  # A plain script has no loop, and tries again with its next answer.
                    self._retry = asyncio.get_running_loop().call_later(RETRY, self._try_again)


@cache
def current() -> Progress:
    """The progress of whoever is at this kernel."""
    from cardschool.link import to_server

    if link := to_server():
        return Progress(RemoteKeeper(link))
    from cardschool.progress.keeper import StoreKeeper
    from cardschool.store import Store

    return Progress(StoreKeeper(Store(patience=RETRY), OWN_COMPUTER))
