"""A table as one person may know it. Nothing else of a table leaves the server."""

from dataclasses import dataclass
from typing import Any

from cards.setup import Standing


@dataclass(frozen=True)
class Person:
    name: str
    """Empty if they gave none."""
    human: bool = False
    away: bool = False
    stand_in: bool = False
    """Whether the computer plays for them until they return."""
    ready: bool = False
    """For the next deal, or a rematch."""


@dataclass(frozen=True)
class Pair:
    """In a duplicate round."""

    names: tuple[str, str]
    side: int
    deals: int
    points: int
    margin: float
    """Over the average of the pairs who held the same cards."""
    own: bool = False


@dataclass(frozen=True, kw_only=True)
class Seen:
    table: str
    version: int
    setup: str
    hints: bool
    people: tuple[Person, ...]
    host: int
    you: int | None
    """None for a guest who has yet to sit down."""
    step: str = ""
    """Names the position. An action that names another is stale."""
    standing: Standing | None = None
    view: Any = None
    """Both None until the game starts."""
    transcript: dict[str, Any] | None = None
    seed: str = ""
    """Both only once the game is over; the seed only when no other table is still playing its deals."""
    pairs: tuple[Pair, ...] = ()
    saved: bool = True
