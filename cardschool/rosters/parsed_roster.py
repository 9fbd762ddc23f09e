"""Holds the result of reading a roster, and the teacher's choices that overrule it.

Rows count from 1, and columns from 0.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal

from cards.reasons import Reason
from cardschool.rosters.sheets import Rows

ALL = "all"
"""Choosing this as the section takes every class in the file."""


@dataclass(frozen=True)
class Choices:
    """These are the teacher's answers about how to read a roster. Whatever is left unset is guessed."""

    sheet: str | None = None
    heading: int | None = None
    """The heading's row, or 0 if there is none."""
    columns: tuple[int, ...] = ()
    """The name columns, in the order in which they make a name."""
    section: str | None = None
    repeats: Literal["same", "different"] | None = None
    """Whether rows that have the same name, and nothing to tell them apart, are one student."""
    keep: Collection[int] = ()
    skip: Collection[int] = ()
    encoding: str | None = None
    hidden: Literal["keep", "skip"] | None = None


@dataclass(frozen=True)
class Doubt:
    """A doubt is a question for the teacher, along with the kind of choice that settles it."""

    reason: Reason
    settled_by: Literal["encoding", "sheet", "hidden", "columns", "section", "repeats", "row", "skip"]
    row: int = 0
    answers: Mapping[str, str | Reason] = field(default_factory=dict)
    """The values to choose from, each with what it would give."""


@dataclass
class Entry:
    """An entry is a row of the roster that is not empty. It is a student unless it has a `why_not`."""

    row: int
    name: str
    text: str
    """The start of the row, to know it by."""
    why_not: Reason | None = None
    """Why the row is left out."""
    doubt: Reason | None = None
    section: str = ""
    """The class that its row or a title above it names."""
    form: str = ""
    """A group that a class may cut across, such as a grade or a homeroom."""
    identity: tuple[tuple[str, str], ...] = ()
    """Values that may tell apart students with the same name, such as an email address, each after its heading."""
    place: int | None = None
    """The student's number in the class, such as the 7 of "Anna Rossi #7"."""


@dataclass(frozen=True)
class Reading:
    """A reading is one interpretation of a roster: where the names are, who is in it, and what is still in doubt."""

    sheets: tuple[str, ...]
    sheet: str
    """The name of the sheet that was read. It is empty for a text file."""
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
        """Return the entries that are students."""
        return [entry for entry in self.entries if not entry.why_not]

    @property
    def left_out(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.why_not]

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.pupils]

    def title(self, column: int) -> str:
        """Return a column's heading, or else an example of what is in it."""
        rows = [self.titles, *(self.rows[entry.row - 1] for entry in self.pupils[:5])]
        return next((row[column][:40] for row in rows if any(row[column : column + 1])), "")
