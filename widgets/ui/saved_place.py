"""Where a learner left each table of a page, so that it comes back as it was.

A place is a state that the table's script gave, and the taps since then. A script is repeatable, so from that state the
same taps lead to the same screen, in any language.
"""

import hashlib
from contextlib import suppress
from copy import deepcopy
from typing import Any

from cards.errors import Refusal
from cardschool import per_page, saved
from cardschool.progress import learner, stops
from cardschool.progress.records import Unavailable
from cardschool.runtime import Cell
from cardschool.saved.declaration import ChangedElsewhere
from cardschool.saved.places import PagePlaces, TablePlace

MOST_TAPS = 400
"""Past so many taps from one state, a table starts afresh."""


class SavedPlace:
    """The saved place of one table: its script's last state, and the taps since then."""

    def __init__(self, cell: Cell | None = None, by_taps: bool = True) -> None:
        """Outside a notebook's cell nothing is kept. A script that depends on more than taps keeps only states."""
        self._cell, self._by_taps, self._visited = cell, by_taps, False
        self._code = hashlib.sha256(cell.code.encode()).hexdigest()[:8] if cell else ""
        self.replaying = False
        self.is_a_run = False
        """Set by a script whose place is work in progress, such as a sprint. Another tab's run is never overwritten."""
        self.overtaken = False
        """Whether another tab has gone on with this run, so that nothing more is saved from here."""
        self._stored: TablePlace | None = None
        """The place as this page last read or wrote it. The next write is based on it."""
        self._to_save: TablePlace | None = None
        self._start_from(_as_stored(learner.current(), cell.page).get(cell.id) if cell else None)

    def read_again(self) -> None:
        """Start from the place that is stored now, which another tab may have changed."""
        with suppress(Unavailable):
            self._start_from(self._read())

    def keep(self, state: Any, now: bool = False) -> None:
        """Record JSON that the script can resume from. It is saved with the next tap, or at once if `now`."""
        self._now = TablePlace(self._code, deepcopy(state))
        if now:
            self._note()
            self.save()

    def tapped(self, choice: object) -> None:
        self._visited = not self.replaying
        if self._by_taps:
            self._now = TablePlace(self._code, self._now.state, (*self._now.taps, repr(choice)))
            self._note()

    def save(self) -> None:
        """Store the place if it has changed. If another tab has gone on with this run, set `overtaken` instead."""
        if not self._cell or self.overtaken:
            return
        if self._visited:
            self._visited = False
            stops.note(self._cell.page, self._cell.id)
        place, self._to_save = self._to_save, None
        if place is None or place == (self._stored or TablePlace(self._code)):
            return
        try:
            self._write(place)
        except ChangedElsewhere:
            if self.is_a_run:
                self.overtaken = True
                return
            with suppress(Unavailable, ChangedElsewhere):  # No work is at stake, so the latest tap decides.
                self._stored = self._read()
                self._write(place)

    def _start_from(self, stored: TablePlace | None) -> None:
        left = stored if stored and stored.code == self._code else TablePlace(self._code)
        self.state, self.taps = deepcopy(left.state), left.taps
        """As they were left."""
        self._stored, self._now = stored, TablePlace(self._code, left.state)
        self.overtaken, self._to_save = False, None

    def _note(self) -> None:
        if not self.replaying:
            self._to_save = self._now if len(self._now.taps) <= MOST_TAPS else TablePlace(self._code)

    def _read(self) -> TablePlace | None:
        assert self._cell
        return learner.current().read(saved.PAGE_PLACES.of(self._cell.page)).cells.get(self._cell.id)

    def _write(self, place: TablePlace) -> None:
        assert self._cell
        record, page, cell = learner.current(), self._cell.page, self._cell.id
        before = PagePlaces({cell: self._stored} if self._stored else {})
        try:
            record.change(saved.PAGE_PLACES.of(page), before, PagePlaces({cell: place}))
        except ChangedElsewhere:
            raise
        except Refusal as refusal:
            record.warn_of(refusal)
        else:
            self._stored = _as_stored(record, page)[cell] = place


@per_page.cached
def _as_stored(record: learner.Progress, page: str) -> dict[str, TablePlace]:
    """Return the places of a page's tables, by cell. They are read once for all of its tables."""
    return record.read_or_default(saved.PAGE_PLACES.of(page)).cells
