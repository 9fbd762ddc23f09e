"""Reads and writes the record and the saved values of whoever is at this page.

A lesson never stops for the store. A write that cannot be stored yet is held and tried again, and the page says so.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import per_page, runtime, saved
from cardschool.progress.held_writes import HeldWrites, with_changes
from cardschool.progress.records import Attempt, FinishedGame, History, Unavailable, timestamp
from cardschool.progress.store import ProgressStore, Write
from cardschool.progress.summary import Summary
from cardschool.saved.changes import Change
from cardschool.saved.declaration import SavedValue, Unreadable, WriteRejected

T = TypeVar("T")
_ME = "this page's learner"
"""The one owner in a page's queue of held writes."""


class Progress:
    """One learner's progress, as a page uses it. A method that reads raises `Unavailable` unless it says otherwise."""

    def __init__(self, store: ProgressStore) -> None:
        self._store = store
        self._summary = Summary()
        self._summary_is_current = False
        self._latest_time = datetime.now(UTC)
        self._store_is_holding: bool | None = None
        """Whether the store is itself holding writes for this learner. None means that it has to be asked."""
        self._missed_a_read = False
        self._lasting_warning: Reason | None = None
        self.held = HeldWrites(self.try_again, self.warn_of)
        self.watchers: list[Callable[[], None]] = []
        """Called when there are new records, and when the store can be read again after a failure."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when `warning` may have changed."""

    @property
    def warning(self) -> Reason | None:
        """What the page must tell the learner about their progress, if anything is wrong."""
        if self.held or self._store_is_holding:
            return because("not-saved")
        if self._missed_a_read:
            return because("not-read")
        return self._lasting_warning

    def summary(self) -> Summary:
        """Return what the record adds up to. While it cannot be read, this is only what was done here."""
        if not self._summary_is_current:
            with suppress(Unavailable):
                self.read_summary()
        return self._summary

    def fresh_summary(self) -> Summary:
        """Read the summary again, for exact accuracy and whatever other pages or a table of friends have added."""
        self._summary_is_current = False
        return self.summary()

    def read_summary(self) -> Summary:
        """Read the summary from the store. Unlike `summary`, this raises `Unavailable` if it cannot."""
        with self._reading():
            self._summary = self._store.summary().after(self.held.records(_ME))
            self._summary_is_current = True
            return self._summary

    def history(self) -> History:
        """Return every record, including those that are still held."""
        with self._reading():
            return self._store.history() | self.held.records(_ME)

    def games(self, game: str, most: int, up_to: str = "") -> tuple[FinishedGame, ...]:
        """Return finished games, the latest first. If `up_to` is a time, games that began later are left out."""
        with self._reading():
            stored = History(games=self._store.games(game, most, up_to))
            return (stored | self.held.records(_ME)).latest_games(game, most, up_to)

    def attempts(self, times: Sequence[str]) -> tuple[Attempt, ...]:
        """Return the attempts that were recorded at the given times."""
        with self._reading():
            return (History(self._store.attempts(times)) | self.held.records(_ME)).attempts_at(times)

    def read(self, value: SavedValue[T]) -> T:
        """Return a saved value with any held changes applied. If it is missing or damaged, return its initial value."""
        if held := self.held.whole_value(_ME, value.name):
            return self._from_json(value, held.after)
        with self._reading():
            values = with_changes({value.name: self._store.saved(value.name)}, self.held.changes(_ME, value.name))
        return self._from_json(value, values.get(value.name))

    def read_or_default(self, value: SavedValue[T]) -> T:
        """Read a value that a page can do without, such as a setting. If that fails, the page shows a warning."""
        with suppress(Unavailable):
            return self.read(value)
        return value.initial()

    def read_for_progress_file(self) -> dict[str, Any]:
        """Return every saved value that belongs in the progress file, by name."""
        with self._reading():
            everything = with_changes(self._store.all_saved(), self.held.changes(_ME))
        found = {}
        for name, data in everything.items():
            with suppress(WriteRejected):  # The store also has rows of its own, such as the summary.
                if (value := saved.named(name)).in_progress_file:
                    found[name] = self._from_json(value, data)
        return found

    def now(self) -> str:
        """Return a time for a new record. It is later than the last one, even where the clock is coarse."""
        self._latest_time = max(datetime.now(UTC), self._latest_time + timedelta(microseconds=1))
        return timestamp(self._latest_time)

    def add(self, records: History) -> bool:
        """Add records, and return whether they were accepted. If they can never be stored, the page shows a warning.

        This page counts each one as a first try until `fresh_summary` asks the store.
        """
        try:
            self._write(_checked(records))
        except Refusal as refusal:
            self.warn_of(refusal)
            return False
        self._summary = self._summary.after(records)
        if len(records.earned()) < len(records):  # Imported records fall among the old ones, so all are summed again.
            self._summary_is_current = False
        self._tell_watchers()
        return True

    def change(self, value: SavedValue[T], before: T | None, after: T | None) -> None:
        """Save a change from `before`, the copy that this page started with, to `after`.

        Raise `ChangedElsewhere` if it clashes with another tab's change, or another `Refusal` if it is past a limit.
        """
        self._write(Change.of(value, before, after))

    def change_or_warn(self, value: SavedValue[T], before: T | None, after: T | None) -> None:
        """Save a change that the learner did not ask for. If it is refused, the page shows a warning and goes on."""
        try:
            self.change(value, before, after)
        except Refusal as refusal:
            self.warn_of(refusal)

    def warn_of(self, refusal: Refusal) -> None:
        """Say on the page, for as long as it is open, that something could not be saved."""
        self._lasting_warning = refusal.reason
        self.on_trouble()

    def try_again(self) -> None:
        """Store what is held. If an earlier read failed and the store now answers, have the page read again."""
        with suppress(Unavailable), self._using_the_store():
            self._store_held_writes()
            if self._missed_a_read:
                self._store.saved(saved.DISPLAY.name)
                self._missed_a_read = False
                self._tell_watchers()

    def _write(self, write: Write) -> None:
        with self._using_the_store():
            try:
                self._store_held_writes()
                self._store.write(write)
            except Unavailable:
                self.held.hold(_ME, write)

    def _store_held_writes(self) -> None:
        self._store_is_holding = None
        while self.held:
            with self.held.next_write() as (_owner, write):
                self._store.write(write)

    def _from_json(self, value: SavedValue[T], data: Any) -> T:
        try:
            return value.from_json(data)
        except Unreadable:
            if value.in_progress_file:
                self._lasting_warning = because("saved-value-is-damaged", part=value.name)
                self.on_trouble()
            return value.initial()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """Surround a read, and remember if it fails, so that the page can warn of it and read again later."""
        with self._using_the_store():
            try:
                yield
            except Unavailable:
                self._missed_a_read = True
                raise

    @contextmanager
    def _using_the_store(self) -> Iterator[None]:
        """Surround a use of the store.

        Afterward, update the page's warning, and try again soon if anything is still wrong.
        """
        try:
            yield
        finally:
            if self._store_is_holding is None and not self.held:
                with suppress(Unavailable):
                    self._store_is_holding = self._store.holding()
            self.on_trouble()
            if self.held or self._store_is_holding is not False or self._missed_a_read:
                self.held.try_again_soon()


def _checked(records: History) -> History:
    try:
        return records.checked()
    except ValueError as error:
        raise WriteRejected.for_part(str(error)) from None


@per_page.cached
def current() -> Progress:
    """Return the progress of this page's learner. The first call tries to store what an earlier page left held."""
    record = Progress(runtime.current().progress_store())
    runtime.current().keep_across_restarts(record.held)
    if record.held:
        record.try_again()
    return record
