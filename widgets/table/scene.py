"""What a table shows, as data. A scene is `WIDTH` units wide, whatever the screen."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import ClassVar

from widgets.table.pen import Pen

WIDTH = 360
Point = tuple[float, float]


@dataclass(frozen=True)
class Picture:
    """Something that draws itself around the origin."""

    stamped: ClassVar[bool] = False
    """Whether it is detailed enough to be drawn once and copied from then on."""

    @property
    def size(self) -> Point:
        raise NotImplementedError

    def draw(self, pen: Pen) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Sprite:
    """A picture at a place on the table."""

    key: Hashable
    """Sprites with the same key in two scenes glide from one to the other. A key that is on offer gets a button."""
    picture: Picture
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    name: str = ""
    """For its button."""
    origin: Point | None = None
    """Where it flies in from, if the last scene did not have it."""
    delay: float = 0
    """Seconds before it does."""
    exit: Point | None = None
    """Where it flies off to, if the next scene does not have it."""
    in_a_grid: bool = False
    """Whether its button and its ring must keep within it."""


@dataclass(frozen=True)
class Scene:
    """Everything on a table at one moment."""

    height: int
    sprites: tuple[Sprite, ...]
    """From the bottom up."""
    words: tuple[str, ...] = ()
    """All that it shows, in sentences, for someone who cannot see it."""
    latest: str = ""
    """The last move on it, to be announced."""
