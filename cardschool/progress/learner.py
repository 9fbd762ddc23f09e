"""The record of whoever is at this page. A lesson never stops for the store: what it refuses is tried again."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from cardschool import per_page, runtime
from cardschool.progress.records import Attempt, FinishedGame, History, Unavailable, timestamp
from cardschool.progress.store import ProgressStore
from cardschool.progress.summary import Summary

RETRY = 2
"""Seconds."""


class Progress:
    def __init__(self, store: ProgressStore) -> None:
        self._store, self._summary, self._loaded = store, Summary(), False
        self._unwritten, self._unsaved = History(), dict[str, Any]()
        self._latest = datetime.now(UTC)
        self._held_elsewhere: bool | None = None
        self._retry: asyncio.TimerHandle | None = None
        self.answering = True
        """Whether the store answered when it was last asked."""
        self.watchers: list[Callable[[], None]] = []
        """Called when there are new records."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when `working` may have changed."""

    @property
    def working(self) -> bool:
        """False while anything is waiting to be written, here or at the server, or the store is not answering."""
        return self.answering and not (self._unwritten or self._unsaved or self._held_elsewhere)

    def summary(self) -> Summary:
        if not self._loaded:
            with self._trying():
                self._summary, self._loaded = self._store.summary().after(self._unwritten), True
        return self._summary

    def fresh_summary(self) -> Summary:
        """With exact accuracy, and with what other pages or a table of friends have added."""
        self._loaded = False
        return self.summary()

    def history(self) -> History:
        """Raises `Unavailable`."""
        return self._store.history() | self._unwritten

    def games(self, game: str, most: int) -> tuple[FinishedGame, ...]:
        with self._trying():
            return self._store.games(game, most)
        return ()

    def attempts(self, times: Sequence[str]) -> tuple[Attempt, ...]:
        with self._trying():
            return (*self._store.attempts(times), *(each for each in self._unwritten.attempts if each.at in times))
        return ()

    def now(self) -> str:
        """A time for a new record, later than the last even where the clock is coarse."""
        self._latest = max(datetime.now(UTC), self._latest + timedelta(microseconds=1))
        return timestamp(self._latest)

    def add(self, records: History) -> None:
        """The summary here takes them all for first tries, which only the store can tell: see `fresh_summary`."""
        self._summary, self._unwritten = self._summary.after(records), self._unwritten | records
        self._write()
        self._loaded = self._loaded and len(records) == len(records.earned())
        self._tell()

    def saved(self, name: str) -> Any:
        """None if there is nothing, or if the store is not `answering`."""
        if name not in self._unsaved:
            with self._trying():
                return self._store.saved(name)
        return self._unsaved.get(name)

    def save(self, name: str, value: Any) -> None:
        self._unsaved[name] = value
        self._write()

    def _tell(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _write(self) -> None:
        with self._trying():
            if self._unwritten:
                self._store.add(self._unwritten)
                self._unwritten = History()
            for name in list(self._unsaved):
                self._store.save(name, self._unsaved[name])
                del self._unsaved[name]
            self._held_elsewhere = None

    def _try_again(self) -> None:
        self._retry = None
        self._write()
        if self.answering and not self._loaded:
            self._tell()

    @contextmanager
    def _trying(self) -> Iterator[None]:
        self.answering = True
        try:
            yield
            if self._held_elsewhere is None:
                self._held_elsewhere = self._store.holding()
        except Unavailable:
            self.answering = False
        finally:
            self.on_trouble()
            if not self.working and not self._retry:
                with suppress(RuntimeError):  # A plain script has no loop, and tries again with its next answer.
                    self._retry = asyncio.get_running_loop().call_later(RETRY, self._try_again)


@per_page.cached
def current() -> Progress:
    return Progress(runtime.current().progress_store())
