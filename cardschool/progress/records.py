"""What is kept about a learner."""

from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime
from math import isfinite
from typing import Any, Protocol

LONGEST_TEXT = 200
LARGEST_NUMBER = 10**6


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """The first answer to an exercise, or a mistake in a game."""

    at: str
    game: str
    skill: str
    idea: str = ""
    source: str
    """One of "practice", "game", "class", "lesson", or for one of a lesson's own exercises "lesson:" and its key."""
    right: bool
    loss: float = 0.0
    level: int = 1


@dataclass(frozen=True, kw_only=True)
class FinishedLesson:
    at: str
    name: str
    """Such as "euchre/04-bowers"."""


@dataclass(frozen=True, kw_only=True)
class FinishedGame:
    at: str
    """When it began."""
    game: str
    seed: str
    setup: str
    """The rules and level, in the game's own words."""
    ours: int
    theirs: int
    feats: int


Record = Attempt | FinishedLesson | FinishedGame
KINDS: dict[str, type[Record]] = {"attempts": Attempt, "lessons": FinishedLesson, "games": FinishedGame}


@dataclass(frozen=True)
class History:
    """Each kind of record is told apart by its `at`, and comes oldest first."""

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

    def to_data(self) -> dict[str, Any]:
        return {kind: list(map(asdict, getattr(self, kind))) for kind in KINDS}

    @classmethod
    def from_data(cls, data: Any) -> "History":
        """Raises ValueError, which names the first part that is not as it should be."""
        found: dict[str, Any] = {}
        for kind, shape in KINDS.items():
            if not isinstance(data.get(kind), list):
                raise ValueError(kind)
            found[kind] = tuple(_record(shape, row, f"{kind}[{number}]") for number, row in enumerate(data[kind]))
        return cls() | cls(**found)


def _record(shape: type[Record], row: Any, where: str) -> Record:
    if not isinstance(row, dict):
        raise ValueError(where)
    values = {field.name: row.get(field.name) for field in fields(shape)}
    values |= {name: value.strip() for name, value in values.items() if isinstance(value, str)}
    for field in fields(shape):
        if not _fits(values[field.name], field.type):
            raise ValueError(f"{where}.{field.name}")
    try:
        values["at"] = timestamp(datetime.fromisoformat(row["at"]))
    except (ValueError, OverflowError):
        raise ValueError(f"{where}.at") from None
    return shape(**values)  # type: ignore[arg-type]


def _fits(value: Any, kind: object) -> bool:
    if kind is str:
        return isinstance(value, str) and len(value) <= LONGEST_TEXT and value.isprintable()
    if kind is bool:
        return isinstance(value, bool)
    return type(value) in (int, kind) and 0 <= value <= LARGEST_NUMBER and isfinite(value)


def timestamp(moment: datetime) -> str:
    """In UTC and of one length, so that the text sorts as the time does."""
    if moment.tzinfo is None or not 2000 <= moment.year < 3000:
        raise ValueError(moment)
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


class Unavailable(Exception):
    """The store cannot be read or written."""


class Keeper(Protocol):
    """One learner's part of the store. Each method raises `Unavailable` when it fails."""

    def history(self) -> History: ...

    def add(self, history: History) -> None: ...

    def saved(self, name: str) -> Any: ...

    def save(self, name: str, value: Any) -> None: ...

    def holding(self) -> bool:
        """Whether it has taken something that it has yet to store."""
