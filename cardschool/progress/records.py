"""Defines the records that are kept about a learner: attempts, finished lessons and finished games."""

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
"""Where a decision was made. A lesson's own exercise, or a position for homework, adds a colon and which it is."""
HINTED, REPLAYED = "hinted", "replayed"
"""The kinds of help with a move in a game: the advisor's move was showing, or the cards had been played before."""
_NOT_TEXT = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
"""Control characters and halves of characters, which a database or a spreadsheet may refuse."""


def is_storable_text(text: str, longest: int = LONGEST_TEXT) -> bool:
    """Say whether text may be part of a record. Anything that people put in a file's name may, such as odd spaces."""
    return len(text) <= longest and not _NOT_TEXT.search(text)


@dataclass(frozen=True, kw_only=True)
class Record:
    """One entry in a learner's history."""

    at: str
    """Its time, which also tells it from the learner's other records of its kind."""
    imported: bool = field(default=False, compare=False)
    """Whether it came from a progress file, and so earns no credit in a class."""

    def check(self) -> Self:
        """Return the record with its time in the standard form, if all of its fields are fit to store.

        Otherwise raise ValueError with the name of a field that Cardschool could not have written.
        """
        for declared in fields(self):
            value = getattr(self, declared.name)
            longest = LONGEST_POSITION if declared.name in ("position", "link") else LONGEST_TEXT
            if isinstance(value, str) and not is_storable_text(value, longest):
                raise ValueError(declared.name)
            if isinstance(value, int | float) and not 0 <= value <= LARGEST_NUMBER:
                raise ValueError(declared.name)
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
    """Where it was made, such as `GAME` or `PRACTICE`."""
    position: str = ""
    """The position as JSON: an exercise's question and table, or in a game the seat's view."""
    move: str = ""
    grade: str = ""
    """The advisor's grade, where it was the judge. Version 2 of the store kept no position, move or grade."""
    right: bool
    loss: float = 0.0
    level: int = 1
    best: str = ""
    """The advisor's move. This and the next two are only for a move in a game, since version 4 of the store."""
    aid: str = ""
    """`HINTED` or `REPLAYED`, if the learner had help."""
    judged: str = ""
    """What the advisor judged with: a `Judging`, as JSON."""
    link: str = ""
    """The code that sets an exercise up again, since version 5."""

    @property
    def exercise(self) -> str:
        """The source, if this answers one of a lesson's own exercises. Otherwise it is empty."""
        return self.source if self.source.startswith(f"{LESSON}:") else ""

    @property
    def key(self) -> str:
        """A hash of the position, which is the same for two tries at it. It is empty if no position was kept."""
        return self.position and hashlib.sha256(self.position.encode()).hexdigest()[:16]


class Decided(NamedTuple):
    """The part of an `Attempt` that a list of decisions shows. It leaves out the position, which is large."""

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
        """The source, if this answers one of a lesson's own exercises. Otherwise it is empty."""
        return self.source if self.source.startswith(f"{LESSON}:") else ""


class Judging(NamedTuple):
    """What is needed, besides the view, to get the same advice again. The seed is the advisor's, not the cards'."""

    setup: str = ""
    totals: tuple[int, ...] = ()
    seed: str = ""
    reading: str = ""
    """What the advisor had learned about the other players. The first version of this format did not have it."""


@dataclass(frozen=True, kw_only=True)
class FinishedLesson(Record):
    """A lesson that the learner has finished."""

    name: str
    """The lesson's id, such as "euchre/04-bowers"."""


@dataclass(frozen=True, kw_only=True)
class FinishedGame(Record):
    """A game that the learner played to its end. `at` is when it began."""

    game: str
    seed: str
    """The seed of its cards.

    It is empty, and there are no figures, for a game with friends that version 2 of the store kept only to be reviewed.
    """
    setup: str
    """The rules and level, in the game's own words."""
    ours: int
    theirs: int
    feats: int
    person: int = 0
    transcript: dict[str, Any] | None = field(default=None, hash=False)

    @property
    def key(self) -> str:
        """The game and its seed, which are the same for a replay. It is empty if there is no seed."""
        return self.seed and f"{self.game}/{self.seed}"


KINDS: dict[str, type[Record]] = {"attempts": Attempt, "lessons": FinishedLesson, "games": FinishedGame}
"""The kinds of record, by the name of their field in `History` and of their table in the database."""


@dataclass(frozen=True)
class History:
    """Some or all of a learner's records. Each kind comes oldest first."""

    attempts: tuple[Attempt, ...] = ()
    lessons: tuple[FinishedLesson, ...] = ()
    games: tuple[FinishedGame, ...] = ()

    def __or__(self, other: "History") -> "History":
        """Join two histories in order of time. Where both have a record at one time, this history's is kept."""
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
        """Return the records that were made here, and not imported from a progress file."""
        return History(*(tuple(each for each in getattr(self, kind) if not each.imported) for kind in KINDS))

    def checked(self) -> "History":
        """Return the history after `Record.check` has passed each of its records."""
        return History(*(tuple(each.check() for each in getattr(self, kind)) for kind in KINDS))


@cache
def first_sources() -> dict[str, str]:
    """Return today's source for each shipped exercise, by the hash of its call that it was first known by."""
    return dict(json.loads((files(__package__) / "first_sources.json").read_bytes()))


def timestamp(moment: datetime | None = None) -> str:
    """Write a moment, or the present one, in UTC and at a fixed length, so that the text sorts as the time does."""
    moment = moment or datetime.now(UTC)
    if moment.tzinfo is None or not 2000 <= moment.year < 3000:
        raise ValueError(moment)
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


class Unavailable(Exception):
    """The store cannot be read or written just now. Unlike a `Refusal`, the same request may work later."""
