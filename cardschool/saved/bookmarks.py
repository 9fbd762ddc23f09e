"""The moments that a learner has marked in reviews."""

import hashlib
from dataclasses import dataclass
from datetime import datetime

from cards.transcript import Transcript

LONGEST = 2000
"""The most characters in any of a bookmark's texts."""


@dataclass(frozen=True)
class Bookmark:
    """One marked moment in the review of a game."""

    game: str
    """The game's key, from `key_of`."""
    person: int
    moment: int
    deal: int = 0
    step: int = 0
    at: str = ""
    position: str = ""
    """The position as text, for the analysis board."""

    def __post_init__(self) -> None:
        if self.at:
            datetime.fromisoformat(self.at)
        if max(map(len, (self.game, self.at, self.position))) > LONGEST:
            raise ValueError(self)

    @property
    def place(self) -> tuple[str, int, int]:
        """The game, person and moment, which identify the bookmark. One moment has at most one bookmark."""
        return self.game, self.person, self.moment


@dataclass(frozen=True)
class Bookmarks:
    marks: tuple[Bookmark, ...] = ()

    def __len__(self) -> int:
        return len(self.marks)


def merge(before: Bookmarks, after: Bookmarks, stored: Bookmarks) -> Bookmarks:
    """Add and remove the bookmarks that the writer did, and keep all the others."""
    removed = {mark.place for mark in before.marks} - {mark.place for mark in after.marks}
    marks = {mark.place: mark for mark in (*stored.marks, *after.marks) if mark.place not in removed}
    return Bookmarks(tuple(marks.values()))


def key_of(transcript: Transcript) -> str:
    """Identify a game by its first hand, so that its bookmarks survive as more hands are recorded."""
    return hashlib.sha256(repr([str(entry.state) for entry in transcript.entries[:1]]).encode()).hexdigest()[:12]
