"""A learner's progress. A lesson never stops for the store: what cannot be written now is tried again with the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from cardschool.progress.records import History, Keeper, Unavailable, timestamp
from cardschool.progress.remote import RemoteKeeper

OWN_COMPUTER = "local"
"""The one learner of a JupyterLab or a Binder."""


class Progress:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._known, self._loaded = History(), False
        self._unwritten, self._unsaved = History(), dict[str, Any]()
        self._latest = datetime.now(UTC)
        self._answering = True
        self.watchers: list[Callable[[], None]] = []

    @property
    def working(self) -> bool:
        """False while anything is waiting to be written, or the store did not answer when last asked."""
        return self._answering and not self._unwritten and not self._unsaved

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
        """None if there is nothing, or if the store is not `working`."""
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

    @contextmanager
    def _trying(self) -> Iterator[None]:
        self._answering = True
        try:
            yield
        except Unavailable:
            self._answering = False


@cache
def current() -> Progress:
    """The progress of whoever is at this kernel."""
    from cardschool.link import to_server

    if link := to_server():
        return Progress(RemoteKeeper(link))
    from cardschool.progress.keeper import StoreKeeper
    from cardschool.store import Store

    return Progress(StoreKeeper(Store(), OWN_COMPUTER))
