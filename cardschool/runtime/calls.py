"""What a lesson may ask of the server, each with the type of its answer."""

import json
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar, cast, get_args

from cardschool.classes.class_question import Question, QuestionView, Stage
from cardschool.classes.homework import Task
from cardschool.classes.pooled_trials import PoolView
from cardschool.progress.records import Attempt, FinishedGame, History
from cardschool.progress.summary import Summary
from cardschool.saved.changes import Change
from cardschool.serialization import CONVERTER
from cardschool.tables.actions import AnyAction
from cardschool.tables.snapshot import TableSnapshot

T = TypeVar("T")
LONGEST_WAIT = 25
"""Seconds for which the server holds a call that waits for news."""


@dataclass(frozen=True)
class Call(Generic[T]):
    patience: ClassVar[int] = 10
    """Seconds."""

    def written(self) -> bytes:
        return json.dumps([type(self).__name__, CONVERTER.unstructure(self)]).encode()

    @staticmethod
    def read(content: bytes) -> "Call[Any]":
        name, parts = json.loads(content)
        return CONVERTER.structure(parts, {kind.__name__: kind for kind in Call.__subclasses__()}[name])

    def written_reply(self, reply: T) -> str:
        return json.dumps(CONVERTER.unstructure(reply))

    def read_reply(self, content: bytes | str) -> T:
        data, (kind,) = json.loads(content), get_args(vars(type(self))["__orig_bases__"][0])
        return cast(T, None if data is None else CONVERTER.structure(data, kind))


@dataclass(frozen=True)
class Asked:
    """How a page was asked for."""

    url: str = ""
    """Empty in JupyterLab."""
    shared_url: str = ""
    """As another computer would have to ask for it."""
    name: str = ""
    """Of whoever is signed in."""


class ReadRequest(Call[Asked]): ...


class ReadSummary(Call[Summary]): ...


class ReadHistory(Call[History]):
    patience = 60


class IsHolding(Call[bool]): ...


@dataclass(frozen=True)
class ReadGames(Call[tuple[FinishedGame, ...]]):
    game: str
    most: int
    up_to: str = ""


@dataclass(frozen=True)
class ReadAttempts(Call[tuple[Attempt, ...]]):
    times: tuple[str, ...]


@dataclass(frozen=True)
class AddRecords(Call[None]):
    records: History
    patience = 60


@dataclass(frozen=True)
class ReadValue(Call[Any]):
    name: str


@dataclass(frozen=True)
class ReadValues(Call[dict[str, Any]]):
    prefix: str
    patience = 60


@dataclass(frozen=True)
class ChangeValue(Call[None]):
    change: Change
    patience = 60


@dataclass(frozen=True)
class ReadTable(Call[TableSnapshot | None]):
    """The table that is named, or else the caller's own, if any. It waits while the `known` version is the latest."""

    game: str
    table: str = ""
    known: int | None = None
    patience = 10 + LONGEST_WAIT


@dataclass(frozen=True)
class OpenTable(Call[TableSnapshot]):
    game: str
    setup: str
    hints: bool
    name: str


@dataclass(frozen=True)
class Act(Call[TableSnapshot | None]):
    """The answer is None once the caller has left."""

    table: str
    action: AnyAction


@dataclass(frozen=True)
class ReadQuestion(Call[QuestionView | None]):
    """None outside a class. It waits as `ReadTable` does."""

    known: int | None = None
    patience = 10 + LONGEST_WAIT


@dataclass(frozen=True)
class Vote(Call[None]):
    seed: int
    picks: tuple[int, ...]
    answer: Attempt
    """The same vote with its grade, for the server to put in the voter's record when voting ends."""


@dataclass(frozen=True)
class SetStage(Call[None]):
    stage: Stage | None
    """None takes the question down."""


class AskAnother(Call[None]): ...


@dataclass(frozen=True)
class PosePosition(Call[None]):
    text: str


@dataclass(frozen=True)
class AskInRound(Call[None]):
    number: int
    """From 1. A call for any but the next is ignored."""
    question: Question
    gist: str


@dataclass(frozen=True)
class MarkQuestion(Call[None]):
    seed: int
    right: list[tuple[int, ...]]
    """Those of the votes that earn a point."""


@dataclass(frozen=True)
class HideScores(Call[None]):
    hidden: bool


@dataclass(frozen=True)
class KeepPosition(Call[int]):
    """For homework. The answer is its number among those that are kept."""

    text: str


class ReadHomework(Call[tuple[Task, ...]]): ...


@dataclass(frozen=True)
class IsWithheld(Call[bool | None]):
    """Ask whether advice on a position would give away a question of the teacher's. It is None outside a class."""

    game: str
    position: str


class ReadNames(Call[list[tuple[int, str]] | None]):
    """Ask for each student's number in the class and their name. It is None outside a class."""


@dataclass(frozen=True)
class ReadAnswer(Call[tuple[str, Attempt] | None]):
    """One of a pupil's decisions, with what the pupil is called."""

    learner: str
    at: str


@dataclass(frozen=True)
class ReadPool(Call[PoolView | None]):
    """None outside a class. It waits as `ReadTable` does."""

    known: int | None = None
    patience = 10 + LONGEST_WAIT


@dataclass(frozen=True)
class AddTrials(Call[bool | None]):
    """The answer is whether they were pooled."""

    experiment: str
    results: str
    guess: float


@dataclass(frozen=True)
class SetPool(Call[None]):
    experiment: str
    afresh: bool = False
