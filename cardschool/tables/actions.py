"""What a person may do at a table. Those that name a `step` are refused if the table has moved on from it."""

from dataclasses import dataclass

from cattrs.strategies import configure_tagged_union

from cardschool.serialization import CONVERTER


@dataclass(frozen=True)
class Sit:
    name: str = ""


@dataclass(frozen=True)
class Leave: ...


@dataclass(frozen=True)
class Swap:
    one: int
    other: int


@dataclass(frozen=True)
class Start:
    """The first game, the next deal or a rematch, without waiting for anyone."""

    step: str
    same_deals: bool = False


@dataclass(frozen=True)
class Ready:
    step: str


@dataclass(frozen=True)
class Move:
    step: str
    move: str


@dataclass(frozen=True)
class CallLastRound: ...


@dataclass(frozen=True)
class StandIn:
    """Let the computer play for someone who is away, until they return."""

    person: int


@dataclass(frozen=True)
class Reviewing:
    on: bool


AnyAction = Sit | Leave | Swap | Start | Ready | Move | CallLastRound | StandIn | Reviewing
configure_tagged_union(AnyAction, CONVERTER)
