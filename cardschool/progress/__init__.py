"""A learner's progress. A lesson never stops for the store: what cannot be written now is tried again with the next."""

import os
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from cardschool.progress import remote
from cardschool.progress.records import History, Keeper, Unavailable, timestamp

OWN_COMPUTER = "local"
"""The one learner of a JupyterLab or a Binder."""


class Progress:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._known, self._unwritten, self._loaded = History(), History(), False
        self._latest = datetime.now(UTC)
        self.working = True
        """False if the store failed when it was last used."""
        self.watchers: list[Callable[[], None]] = []

    @property
    def history(self) -> History:
        if not self._loaded and (stored := self._try(self._keeper.history)) is not None:
            self._known, self._loaded = self._known | stored, True
        return self._known

    def now(self) -> str:
        """A time for a new record, later than the last even where the clock is coarse."""
        self._latest = max(datetime.now(UTC), self._latest + timedelta(microseconds=1))
        return timestamp(self._latest)

    def add(self, records: History) -> None:
        self._known, self._unwritten = self.history | records, self._unwritten | records
        self._try(self._keeper.add, self._unwritten)
        if self.working:
            self._unwritten = History()
        for watcher in self.watchers:
            watcher()

    def saved(self, name: str) -> Any:
        return self._try(self._keeper.saved, name)

    def save(self, name: str, value: Any) -> None:
        self._try(self._keeper.save, name, value)

    def _try(self, call: Callable[..., Any], *arguments: object) -> Any:
        try:
            result = call(*arguments)
        except Unavailable:
            self.working = False
            return None
        self.working = True
        return result


@cache
def current() -> Progress:
    """The progress of whoever is at this kernel."""
    if url := os.environ.get(remote.ADDRESS):
        return Progress(remote.RemoteKeeper(url))
    from cardschool.progress.store import Store, StoreKeeper

    return Progress(StoreKeeper(Store(), OWN_COMPUTER))
