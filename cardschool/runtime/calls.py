"""The calls that a lesson may make to the server, each with the type of its reply.

A service answers a call by registering with `CallRouter.on`. Every use of a learner's record is a `StoreCall`.
"""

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
"""The seconds for which the server holds a call that is waiting for a change."""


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
    """The address that a page was requested at, and who requested it."""

    url: str = ""
    """The page's address. It is empty in JupyterLab."""
    shared_url: str = ""
    """The same address, as another computer would have to ask for it."""
    name: str = ""
    """The name of whoever is signed in."""


class ReadRequest(Call[Asked]):
    """Ask for the address of the caller's page, and the caller's name."""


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
    """Read the named table of friends, or else the caller's own, if any.

    The server waits to reply while `known` is the table's latest version.
    """

    game: str
    table: str = ""
    known: int | None = None
    patience = USUAL_PATIENCE + LONGEST_WAIT


@dataclass(frozen=True)
class OpenTable(Call[TableSnapshot]):
    """Open a new table of friends, with the caller seated as its host."""

    game: str
    setup: str
    hints: bool
    name: str


@dataclass(frozen=True)
class Act(Call[TableSnapshot | None]):
    """Do something at a table of friends, such as sit down or move. The reply is None once the caller has left."""

    table: str
    action: AnyAction


@dataclass(frozen=True)
class Network:
    """Whether friends on the local network can reach the server's tables."""

    url: str = ""
    """The server's address for them. It is empty while they cannot."""


class ReadNetwork(Call[Network | None]):
    """Ask whether the local network is open to friends. The reply is None unless the caller may open it."""


@dataclass(frozen=True)
class OpenToFriends(Call[Network | None]):
    """As the person at the computer, open the tables to the local network, or close them to it."""

    is_open: bool


@dataclass(frozen=True)
class ReadQuestion(Call[QuestionView | None]):
    """Read the class's question, waiting as `ReadTable` does. The reply is None outside a class."""

    known: int | None = None
    patience = USUAL_PATIENCE + LONGEST_WAIT


@dataclass(frozen=True)
class Vote(Call[None]):
    """Vote on the class's question, which is identified by its seed."""

    seed: int
    picks: tuple[int, ...]
    answer: Attempt
    """The same vote with its grade, for the server to put in the voter's record when voting ends."""


@dataclass(frozen=True)
class SetStage(Call[None]):
    """As the teacher, move the class's question to another stage, such as voting."""

    stage: Stage | None
    """The new stage. None takes the question down."""


class AskAnother(Call[None]):
    """As the teacher, put up a new question on the same topic."""


@dataclass(frozen=True)
class PosePosition(Call[None]):
    """As the teacher, put a position from the analysis board straight to a vote."""

    game: str
    text: str


@dataclass(frozen=True)
class AskInRound(Call[None]):
    """As the teacher, put the next question of a scored quiz to a vote."""

    number: int
    """The question's number, from 1. A call for any but the next question is ignored."""
    question: Question
    gist: str


@dataclass(frozen=True)
class MarkQuestion(Call[None]):
    """As the teacher, score the quiz question that has just been revealed."""

    seed: int
    right: list[tuple[int, ...]]
    """The votes that earn a point."""


@dataclass(frozen=True)
class HideScores(Call[None]):
    """As the teacher, hide or show the scores of a quiz."""

    hidden: bool


@dataclass(frozen=True)
class KeepPosition(Call[int]):
    """As the teacher, save a position for homework. The reply is its number among those that are saved."""

    game: str
    text: str


class ReadHomework(Call[tuple[Task, ...]]):
    """Read the caller's assignments, with their progress on each. The reply is None outside a class."""


@dataclass(frozen=True)
class IsWithheld(Call[bool | None]):
    """Ask whether advice on a position would give away a question of the teacher's. It is None outside a class."""

    game: str
    position: str


class ReadNames(Call[list[tuple[int, str]] | None]):
    """Ask for each student's number in the class and their name. It is None outside a class."""


@dataclass(frozen=True)
class ReadAnswer(Call[tuple[str, Attempt] | None]):
    """As the teacher, read one of a student's decisions. The reply also has the student's name."""

    learner: str
    at: str


@dataclass(frozen=True)
class ReadPool(Call[PoolView | None]):
    """Read the class's pooled trials, waiting as `ReadTable` does. The reply is None outside a class."""

    known: int | None = None
    patience = USUAL_PATIENCE + LONGEST_WAIT


@dataclass(frozen=True)
class AddTrials(Call[bool | None]):
    """Add the results of the caller's trials to the class's pool. The reply is whether they were pooled."""

    experiment: str
    results: str
    guess: float


@dataclass(frozen=True)
class SetPool(Call[None]):
    """As the teacher, choose the experiment whose pooled trials are shown. With `afresh`, its trials are cleared."""

    experiment: str
    afresh: bool = False
