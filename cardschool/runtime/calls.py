"""What a lesson may ask of the server, each with the type of its answer."""

import json
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar, cast, get_args

from cardschool.classes.class_question import Question, QuestionView, Stage
from cardschool.classes.homework import Task
from cardschool.classes.pooled_trials import PoolView
from cardschool.progress.records import Attempt
from cardschool.progress.store import STORE_METHODS, USUAL_PATIENCE
from cardschool.serialization import CONVERTER
from cardschool.tables.actions import AnyAction
from cardschool.tables.snapshot import TableSnapshot

T = TypeVar("T")
LONGEST_WAIT = 25
"""Seconds for which the server holds a call that waits for news."""


@dataclass(frozen=True)
class Call(Generic[T]):
    """A request from a page to the server, whose reply is a `T`. Its JSON is its class's name and its fields."""

    patience: ClassVar[int] = USUAL_PATIENCE
    """The seconds that a page waits for the reply."""

    def timeout(self) -> int:
        """Return the seconds to wait for the reply to this call."""
        return self.patience

    def written(self) -> bytes:
        """Return the body of the request that makes this call."""
        return json.dumps([type(self).__name__, CONVERTER.unstructure(self)]).encode()

    @staticmethod
    def read(content: bytes) -> "Call[Any]":
        """Read the body of a request. Raise one of `MALFORMED` if it is not a call."""
        name, parts = json.loads(content)
        kinds = {kind.__name__: kind for kind in Call.__subclasses__()}
        return kinds[name]._from_json(parts)

    def written_reply(self, reply: T) -> str:
        """Return the body of the response that carries a reply."""
        return json.dumps(CONVERTER.unstructure(reply))

    def read_reply(self, content: bytes | str) -> T:
        """Read the body of the response to this call."""
        data = json.loads(content)
        return cast(T, None if data is None else CONVERTER.structure(data, self._reply_type()))

    @classmethod
    def _from_json(cls, parts: Any) -> Self:
        return CONVERTER.structure(parts, cls)

    def _reply_type(self) -> Any:
        """Return the `T` of the `Call[T]` that this call's class is derived from."""
        (base,) = vars(type(self))["__orig_bases__"]
        return get_args(base)[0]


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


@dataclass(frozen=True)
class StoreCall(Call[Any]):
    """Call a method of `ProgressStore` on the caller's own record. That protocol gives its types and its patience."""

    method: str
    arguments: dict[str, Any]

    @classmethod
    def of(cls, method: str, /, *positional: Any, **named: Any) -> Self:
        """Make the call from arguments that are given as they would be to the method itself."""
        return cls(method, STORE_METHODS[method].name_arguments(*positional, **named))

    @classmethod
    def _from_json(cls, parts: Any) -> Self:
        """Read a call. Raise KeyError if it names a method or a parameter that `ProgressStore` does not have."""
        types = STORE_METHODS[parts["method"]].argument_types
        arguments = {name: CONVERTER.structure(data, types[name]) for name, data in parts["arguments"].items()}
        return cls(parts["method"], arguments)

    def timeout(self) -> int:
        return STORE_METHODS[self.method].patience

    def _reply_type(self) -> Any:
        return STORE_METHODS[self.method].result_type


@dataclass(frozen=True)
class ReadTable(Call[TableSnapshot | None]):
    """The table that is named, or else the caller's own, if any. It waits while the `known` version is the latest."""

    game: str
    table: str = ""
    known: int | None = None
    patience = USUAL_PATIENCE + LONGEST_WAIT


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
    patience = USUAL_PATIENCE + LONGEST_WAIT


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
    patience = USUAL_PATIENCE + LONGEST_WAIT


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
