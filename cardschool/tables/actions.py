"""The actions that a person may take at a table. One that names a `step` is refused if the table has moved on."""

from dataclasses import dataclass

from cattrs.strategies import configure_tagged_union

from cardschool.serialization import CONVERTER


@dataclass(frozen=True)
class Sit:
    """Take a free seat, under this name. Once the game has begun, the seat is taken at the next hand."""

    name: str = ""
    instead_of: int | None = None
    """The computer player whose seat a latecomer wants. With None, they get a new seat if the game can add one."""


@dataclass(frozen=True)
class Leave:
    """Give up one's seat to the computer."""


@dataclass(frozen=True)
class Swap:
    """Swap two people's seats before the game starts. Only the host may."""

    one: int
    other: int


@dataclass(frozen=True)
class RemoveComputer:
    """Take a computer player's seat away, at once or when the hand ends. Only the host may."""

    person: int


@dataclass(frozen=True)
class Start:
    """Start the first game, the next hand or a rematch, without waiting for anyone. Only the host may."""

    step: str
    same_deals: bool = False


@dataclass(frozen=True)
class Ready:
    """Say that one is ready for the next hand or a rematch, which starts once everyone is."""

    step: str


@dataclass(frozen=True)
class Move:
    """Make a move, given in its game's text notation."""

    step: str
    move: str


@dataclass(frozen=True)
class CallLastRound:
    """Announce the last hand, in a game that allows it. Only the host may."""


@dataclass(frozen=True)
class StandIn:
    """Let the computer play for someone who is away, until they return."""

    person: int


@dataclass(frozen=True)
class Reviewing:
    """Say that one has opened or closed the finished game's review."""

    on: bool


AnyAction = Sit | Leave | Swap | RemoveComputer | Start | Ready | Move | CallLastRound | StandIn | Reviewing
configure_tagged_union(AnyAction, CONVERTER)
