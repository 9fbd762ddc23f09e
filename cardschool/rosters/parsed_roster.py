"""What was read from a roster, and the choices that overrule it. Rows count from 1, and columns from 0."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal

from cards.reasons import Reason
from cardschool.rosters.sheets import Rows

ALL = "all"
"""As a choice of section."""


@dataclass(frozen=True)
class Choices:
    sheet: str | None = None
    heading: int | None = None
    """0 when there is none."""
    columns: tuple[int, ...] = ()
    """In the order in which they make a name."""
    section: str | None = None
    repeats: Literal["same", "different"] | None = None
    """Whether rows that have one name, and nothing to tell them apart, are one pupil."""
    keep: Collection[int] = ()
    skip: Collection[int] = ()
    encoding: str | None = None
    hidden: Literal["keep", "skip"] | None = None


@dataclass(frozen=True)
class Doubt:
    reason: Reason
    settled_by: Literal["encoding", "sheet", "hidden", "columns", "section", "repeats", "row", "skip"]
    row: int = 0
    answers: Mapping[str, str | Reason] = field(default_factory=dict)
    """The values to choose from, each with what it would give."""


@dataclass
class Entry:
    """A row that has something in it."""

    row: int
    name: str
    text: str
    """The start of the row, to know it by."""
    why_not: Reason | None = None
    """Why it is left out."""
    doubt: Reason | None = None
    section: str = ""
    """The class that its row or a title above it names."""
    form: str = ""
    """A group that one class may well cut across, such as a year or a tutor group."""
    identity: tuple[tuple[str, str], ...] = ()
    """What may tell namesakes apart, such as an email address, each with its heading."""
    place: int | None = None
    """The 7 of "Anna Rossi #7"."""


@dataclass(frozen=True)
class Reading:
    sheets: tuple[str, ...]
    sheet: str
    """Empty for text."""
    rows: Rows
    heading: int
    titles: list[str]
    columns: tuple[int, ...]
    sections: tuple[str, ...]
    entries: list[Entry]
    doubts: list[Doubt]
    settled: list[Doubt]
    """Questions that have an answer, which the teacher can still change."""
    notes: list[Reason]

    @property
    def pupils(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.why_not]

    @property
    def left_out(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.why_not]

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.pupils]

    def title(self, column: int) -> str:
        """Its heading, or else an example of what is in it."""
        rows = [self.titles, *(self.rows[entry.row - 1] for entry in self.pupils[:5])]
        return next((row[column][:40] for row in rows if any(row[column : column + 1])), "")
