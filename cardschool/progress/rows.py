"""The `ProgressStore` of the static site, kept by the browser as rows of text: a `KIND/NAME` key and a JSON value."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from cards.errors import Refusal
from cardschool.progress import summary
from cardschool.progress.records import KINDS, Attempt, FinishedGame, History, Unavailable
from cardschool.progress.store import Write
from cardschool.progress.summary import Summary
from cardschool.saved.changes import Change
from cardschool.serialization import read_versioned, versioned

VERSION = 1
Rows = Mapping[str, str | None]
"""Rows by their keys. None stands for a row that has been removed."""


class RowProgress:
    """A `ProgressStore` in memory. Its owner passes stored rows to `learn`, and stores those that `written` returns."""

    def __init__(self) -> None:
        self._kinds: dict[str, dict[str, str]] = defaultdict(dict)
        self._written: dict[str, str | None] = {}
        self._based_on: dict[str, Any] = {}
        """For each saved value that has changed here and is not known to be stored, what it was before."""

    def learn(self, rows: Rows, all_is_stored: bool = True) -> None:
        """Take in rows that were read from the browser's storage.

        If the browser refused this tab's last writes, those were made without seeing these rows. Merge the unsaved
        changes into the new rows, so that neither is lost.
        """
        if all_is_stored:
            self._based_on.clear()
        unstored = [
            Change(name, before, self.saved(name)) for name, before in self._based_on.items() if f"saved/{name}" in rows
        ]
        self._put(rows)
        for change in unstored:
            self._based_on[change.name] = stored = self.saved(change.name)
            self._write(f"saved/{change.name}", stored)  # This is what stays if the change is refused.
            for attempt in filter(None, (change, change.as_a_copy())):
                with suppress(Refusal):
                    self.write(attempt)
                    break

    def _put(self, rows: Rows) -> None:
        for key, value in rows.items():
            kind, _, name = key.partition("/")
            if value is None:
                self._kinds[kind].pop(name, None)
            else:
                self._kinds[kind][name] = value

    def written(self) -> Rows:
        """Return the rows that have been written since the last call, for the browser to store."""
        written, self._written = self._written, {}
        return written

    def summary(self) -> Summary:
        kept = read_versioned(self.saved("summary"), Summary, summary.VERSION) or Summary()
        # The count is wrong after an import, or when two tabs have each held work that could not be stored.
        if kept.records != sum(len(self._rows(kind)) for kind in KINDS):
            kept = Summary().after(self.history())
            self._write("saved/summary", versioned(kept, summary.VERSION))
        return kept

    def history(self) -> History:
        return History(*(self._records(kind, self._rows(kind)) for kind in KINDS))

    def games(self, game: str, most: int, up_to: str = "") -> tuple[FinishedGame, ...]:
        return History(games=self._records("games", self._rows("games"))).latest_games(game, most, up_to)

    def attempts(self, times: Sequence[str]) -> tuple[Attempt, ...]:
        return self._records("attempts", self._rows("attempts").keys() & times)

    def write(self, write: Write) -> None:
        if isinstance(write, History):
            self.add(write)
        else:
            stored = self.saved(write.name)
            rows = write.rows_to_write(stored)
            self._based_on.setdefault(write.name, stored)
            for name, data in rows.items():
                self._write(f"saved/{name}", data)

    def add(self, history: History) -> None:
        """Add the records that are not here yet, and update the summary unless any of them were imported."""
        before = self.summary()
        new = History(*(self._not_yet_stored(kind, getattr(history, kind)) for kind in KINDS))
        keys = {each.key for each in new.attempts} | {each.key for each in new.games}
        met = keys & self._rows("met").keys()
        for kind in KINDS:
            for record in getattr(new, kind):
                self._write(f"{kind}/{record.at}", vars(record))
        for key in keys - met - {""}:
            self._write(f"met/{key}", True)
        if len(new.earned()) == len(new):
            self._write("saved/summary", versioned(before.after(new, met), summary.VERSION))

    def saved(self, name: str) -> Any:
        return json.loads(self._rows("saved").get(name, "null"))

    def all_saved(self, prefix: str = "") -> dict[str, Any]:
        return {name: self.saved(name) for name in self._rows("saved") if name.startswith(prefix)}

    def holding(self) -> bool:
        """Return False, because the page itself says when the browser will not store."""
        return False

    def _rows(self, kind: str) -> dict[str, str]:
        if self._kinds["format"].get("version", str(VERSION)) != str(VERSION):
            raise Unavailable("the record is from a newer Cardschool")
        return self._kinds[kind]

    def _records(self, kind: str, times: Iterable[str]) -> tuple[Any, ...]:
        return tuple(KINDS[kind](**json.loads(self._kinds[kind][at])) for at in sorted(times))

    def _not_yet_stored(self, kind: str, records: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(record for record in records if record.at not in self._rows(kind))

    def _write(self, key: str, value: Any) -> None:
        rows = {key: None if value is None else json.dumps(value, separators=(",", ":"))}
        if not self._rows("format"):
            rows["format/version"] = str(VERSION)
        self._put(rows)
        self._written |= rows
