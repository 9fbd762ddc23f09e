"""Rings and badges that show which choices were picked, right or wrong."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from widgets.table.pen import GOLD, INK, PAPER, Pen
from widgets.table.scene import Picture, Point, Scene, Sprite


class Mark(StrEnum):
    PICKED = "picked"
    SUGGESTED = "suggested"
    RIGHT = "right"
    WRONG = "wrong"


Marks = Mapping[Hashable, Mark | int]
"""A number is a place in an ordering."""

_LIFT = 7
_TICK, _CROSS = "M-4.5 0 L-1.5 3.5 L4.5 -3.5", "M-3.5 -3.5 L3.5 3.5 M3.5 -3.5 L-3.5 3.5"


@dataclass(frozen=True)
class Ring(Picture):
    around: Point
    mark: Mark | int

    def draw(self, pen: Pen) -> None:
        width, height = self.around
        colour = {Mark.RIGHT: "#6be28c", Mark.WRONG: "#ff8a80"}.get(self.mark, GOLD)  # type: ignore[arg-type]
        pen.box(0, 0, width + 3, height + 3, 7, line=colour, weight=3.5)
        x, y = width / 2 - 9, -height / 2 - 1
        pen.disc(x, y, 10, colour, PAPER)
        if isinstance(self.mark, int):
            pen.text(str(self.mark), x, y, 14, INK)
        elif self.mark in (Mark.PICKED, Mark.SUGGESTED):
            pen.disc(x, y, 3.5, INK)
        else:
            pen.path(_TICK if self.mark is Mark.RIGHT else _CROSS, line=INK, weight=2.2, x=x, y=y)


def marked(scene: Scene, marks: Marks) -> Scene:
    """The scene with a ring on each marked sprite. Picked ones are lifted, with any keyed `("over", key)`."""
    lifted = {
        each for key, mark in marks.items() if mark not in (Mark.RIGHT, Mark.WRONG) for each in (key, ("over", key))
    }
    sprites: list[Sprite] = []
    rings: list[Sprite] = []
    for sprite in scene.sprites:
        if sprite.key in lifted:
            sprite = replace(sprite, y=sprite.y - _LIFT)
        if (mark := marks.get(sprite.key)) is not None:
            rings.append(replace(sprite, key=("ring", sprite.key), picture=Ring(sprite.picture.size, mark), exit=None))
        sprites.append(sprite)
    return replace(scene, sprites=(*sprites, *rings))
