"""The humans that a table keeps track of: those with seats, those waiting for one, and who has come or gone."""

from dataclasses import dataclass, field


@dataclass
class Player:
    """A human who has a seat at a table."""

    id: str
    name: str = ""
    """The name that they typed. A student's name is not kept here, but read from the class."""
    stand_in: bool = False
    ready: bool = False
    reviewing: bool = False
    left: bool = False
    has_moved: bool = False
    """Whether they have moved in this game. A game that the computer played for them throughout is not theirs."""
    made_for_them: list[int] = field(default_factory=list)
    """The indexes of this hand's moves that a stand-in made."""


@dataclass(frozen=True)
class Latecomer:
    """Someone who is watching, and will be seated at the next hand."""

    id: str
    name: str
    instead_of: int | None
    """The computer player whose seat they will take, or None for a new seat."""


@dataclass(frozen=True)
class ComingOrGoing:
    """News that someone has sat down or left."""

    has_joined: bool
    player: Player
    person: int
    hands_dealt_since: int = 0
