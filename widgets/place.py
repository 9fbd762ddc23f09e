"""Where a learner left each table of a page, so that it comes back as it was.

A place is a state that the table's script gave, and the taps since then. A script is repeatable, so from that state the
same taps lead to the same screen, in any language.
"""

import hashlib
from dataclasses import dataclass, field
from typing import Any

from cardschool import per_page
from cardschool.converting import read_versioned, versioned
from cardschool.progress import learner, stops
from cardschool.runtime import Cell

VERSION, MOST_TAPS = 1, 400
"""Past so many taps from one state, a table starts afresh."""


@dataclass(frozen=True)
class _Left:
    code: str
    """A hash of the cell's. If that is edited, its place means nothing."""
    state: Any = None
    taps: tuple[str, ...] = ()


@dataclass
class PagePlaces:
    cells: dict[str, _Left] = field(default_factory=dict)


class Place:
    def __init__(self, cell: Cell | None = None, by_taps: bool = True) -> None:
        """Outside a notebook's cell nothing is kept. A script that depends on more than taps keeps only states."""
        self._cell, self._by_taps, self._unsaved, self._visited = cell, by_taps, False, False
        self._code = hashlib.sha256(cell.code.encode()).hexdigest()[:8] if cell else ""
        left = cell and _page(learner.current(), cell.page).cells.get(cell.id)
        left = left if left and left.code == self._code else _Left(self._code)
        self.state, self.taps = left.state, left.taps
        """As they were left."""
        self._now = _Left(self._code, self.state)
        self.replaying = False

    def keep(self, state: Any, now: bool = False) -> None:
        """The script can go on from this JSON. Unless it is for `now`, it is saved with the next tap."""
        self._now = _Left(self._code, state)
        if now:
            self._note()
            self.save()

    def tapped(self, choice: object) -> None:
        self._visited = not self.replaying
        if self._by_taps:
            self._now = _Left(self._code, self._now.state, (*self._now.taps, repr(choice)))
            self._note()

    def save(self) -> None:
        if self._cell and self._visited:
            self._visited = False
            stops.note(self._cell.page, self._cell.id)
        if self._cell and self._unsaved:
            self._unsaved, record, cell = False, learner.current(), self._cell
            known, stored = _page(record, cell.page).cells, _read(record, cell.page).cells  # Another tab may have more.
            record.save(
                f"place/{cell.page}", versioned(PagePlaces(known | stored | {cell.id: known[cell.id]}), VERSION)
            )

    def _note(self) -> None:
        if self._cell and not self.replaying:
            cells = _page(learner.current(), self._cell.page).cells
            left = self._now if len(self._now.taps) <= MOST_TAPS else _Left(self._code)
            self._unsaved |= cells.get(self._cell.id, _Left(self._code)) != left
            cells[self._cell.id] = left


def _read(of: learner.Progress, page: str) -> PagePlaces:
    return read_versioned(of.saved(f"place/{page}"), PagePlaces, VERSION) or PagePlaces()


_page = per_page.cached(_read)
