"""The moments that a learner has marked in reviews."""

import hashlib
from dataclasses import dataclass
from datetime import datetime

from cards.transcript import Transcript

MOST, LONGEST = 50, 2000
"""Bookmarks in one game of the course; characters in each text."""


@dataclass(frozen=True)
class Bookmark:
    game: str
    """From `key_of`."""
    person: int
    moment: int
    deal: int = 0
    step: int = 0
    at: str = ""
    position: str = ""
    """Its text for the analysis board, which outlasts the game's place in the list."""

    def __post_init__(self) -> None:
        if self.at:
            datetime.fromisoformat(self.at)
        if max(map(len, (self.game, self.at, self.position))) > LONGEST:
            raise ValueError(self)


@dataclass(frozen=True)
class Bookmarks:
    marks: tuple[Bookmark, ...] = ()

    def __or__(self, other: "Bookmarks") -> "Bookmarks":
        return Bookmarks(tuple({(it.game, it.person, it.moment): it for it in (*self.marks, *other.marks)}.values()))


def key_of(transcript: Transcript) -> str:
    """Of its first deal, so that a game which is still being recorded keeps its bookmarks."""
    return hashlib.sha256(repr([str(entry.state) for entry in transcript.entries[:1]]).encode()).hexdigest()[:12]
