"""What is kept about a learner."""

import hashlib
import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, Self

LONGEST_TEXT, LONGEST_POSITION, LARGEST_NUMBER = 1000, 20_000, 10**6
GAME, PRACTICE, CLASS, LESSON, HOMEWORK = "game", "practice", "class", "lesson", "homework"
"""Where a decision is made. A lesson's own exercise, or a position for homework, adds a colon and which it is."""
HINTED, REPLAYED = "hinted", "replayed"
"""Help with a move in a game: the advisor's was showing, or the cards had been played before."""
_NOT_TEXT = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
"""Control characters and halves of characters, which a database or a spreadsheet may refuse."""


def is_storable_text(text: str, longest: int = LONGEST_TEXT) -> bool:
    """Say whether text may be part of a record. Anything that people put in a file's name is, such as odd spaces."""
    return len(text) <= longest and not _NOT_TEXT.search(text)


@dataclass(frozen=True, kw_only=True)
class Record:
    at: str
    """Tells it from the learner's other records of its kind."""
    imported: bool = field(default=False, compare=False)
    """Whether it came from a progress file, and so earns no credit in a class."""

    def check(self) -> Self:
        """Raises ValueError with the name of a field that could not have been written here."""
        for each in fields(self):
            value = getattr(self, each.name)
            longest = LONGEST_POSITION if each.name in ("position", "link") else LONGEST_TEXT
            if isinstance(value, str) and not is_storable_text(value, longest):
                raise ValueError(each.name)
            if isinstance(value, int | float) and not 0 <= value <= LARGEST_NUMBER:
                raise ValueError(each.name)
        try:
            return replace(self, at=timestamp(datetime.fromisoformat(self.at)))
        except (ValueError, OverflowError):
            raise ValueError("at") from None


@dataclass(frozen=True, kw_only=True)
class Attempt(Record):
    """One decision: the first answer to an exercise, or an unforced move in a game."""

    game: str
    skill: str
    idea: str = ""
    source: str
    position: str = ""
    """JSON: the question and the table, or in a game the seat's view."""
    move: str = ""
    grade: str = ""
    """The advisor's, where it was the judge. Version 2 of the store kept none of these three."""
    right: bool
    loss: float = 0.0
    level: int = 1
    best: str = ""
    aid: str = ""
    judged: str = ""
    """These three are for a move in a game, since version 4 of the store. The last is a `Judging`, as JSON."""
    link: str = ""
    """The code that sets an exercise up again, since version 5."""

    @property
    def exercise(self) -> str:
        return self.source if self.source.startswith(f"{LESSON}:") else ""

    @property
    def key(self) -> str:
        """The same for two tries at one position."""
        return self.position and hashlib.sha256(self.position.encode()).hexdigest()[:16]


class Decided(NamedTuple):
    """As much of an `Attempt` as a list of them shows."""

    at: str
    game: str
    skill: str
    source: str
    move: str
    best: str
    grade: str
    right: bool
    loss: float
    imported: bool
    key: str
    aid: str

    @property
    def exercise(self) -> str:
        return self.source if self.source.startswith(f"{LESSON}:") else ""


class Judging(NamedTuple):
    """All that is needed, with the view, to get the same advice again. The seed is the advisor's, not the cards'."""

    setup: str = ""
    totals: tuple[int, ...] = ()
    seed: str = ""


@dataclass(frozen=True, kw_only=True)
class FinishedLesson(Record):
    name: str
    """Its id, such as "euchre/04-bowers"."""


@dataclass(frozen=True, kw_only=True)
class FinishedGame(Record):
    """`at` is when it began."""

    game: str
    seed: str
    """Empty, with no figures, for a game with friends that version 2 of the store kept only to be reviewed."""
    setup: str
    """The rules and level, in the game's own words."""
    ours: int
    theirs: int
    feats: int
    person: int = 0
    transcript: dict[str, Any] | None = field(default=None, hash=False)

    @property
    def key(self) -> str:
        """The same for a replay."""
        return self.seed and f"{self.game}/{self.seed}"


KINDS: dict[str, type[Record]] = {"attempts": Attempt, "lessons": FinishedLesson, "games": FinishedGame}


@dataclass(frozen=True)
class History:
    """Each kind of record comes oldest first."""

    attempts: tuple[Attempt, ...] = ()
    lessons: tuple[FinishedLesson, ...] = ()
    games: tuple[FinishedGame, ...] = ()

    def __or__(self, other: "History") -> "History":
        merged: dict[str, Any] = {}
        for kind in KINDS:
            by_time = {record.at: record for record in (*getattr(other, kind), *getattr(self, kind))}
            merged[kind] = tuple(by_time[at] for at in sorted(by_time))
        return History(**merged)

    def __len__(self) -> int:
        return sum(len(getattr(self, kind)) for kind in KINDS)

    def attempts_at(self, times: Collection[str]) -> tuple[Attempt, ...]:
        """Return the attempts that were recorded at the given times."""
        return tuple(each for each in self.attempts if each.at in times)

    def latest_games(self, game: str, most: int, up_to: str = "") -> tuple[FinishedGame, ...]:
        """Return finished games, the latest first. If `up_to` is a time, games that began later are left out."""
        wanted = (each for each in reversed(self.games) if each.game == game and (not up_to or each.at <= up_to))
        return tuple(wanted)[:most]

    def earned(self) -> "History":
        return History(*(tuple(each for each in getattr(self, kind) if not each.imported) for kind in KINDS))

    def checked(self) -> "History":
        return History(*(tuple(each.check() for each in getattr(self, kind)) for kind in KINDS))


@cache
def first_sources() -> dict[str, str]:
    """The shipped exercises were first known by a hash of their calls. This gives today's source for each."""
    return dict(json.loads((files(__package__) / "first_sources.json").read_bytes()))


def timestamp(moment: datetime | None = None) -> str:
    """In UTC and of one length, so that the text sorts as the time does."""
    moment = moment or datetime.now(UTC)
    if moment.tzinfo is None or not 2000 <= moment.year < 3000:
        raise ValueError(moment)
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


class Unavailable(Exception):
    """The store cannot be read or written just now. Unlike a `Refusal`, the same request may work later."""
