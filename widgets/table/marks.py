"""Rings and badges that show which choices were picked, right or wrong."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from widgets.table.pen import GOLD, INK, PAPER, Pen
from widgets.table.scene import Picture, Point, Scene, Sprite


class Mark(StrEnum):
    """How a choice is highlighted."""

    PICKED = "picked"
    SUGGESTED = "suggested"
    RIGHT = "right"
    WRONG = "wrong"
    WINS = "wins"
    """The card that wins a trick. It looks like a right answer, but a screen reader does not call it one."""
    WINS_FOR_THEM = "wins-for-them"


Marks = Mapping[Hashable, Mark | int]
"""A number is a place in an ordering."""

_TICKED, _CROSSED = (Mark.RIGHT, Mark.WINS), (Mark.WRONG, Mark.WINS_FOR_THEM)
_LIFT = 7
_TICK, _CROSS = "M-4.5 0 L-1.5 3.5 L4.5 -3.5", "M-3.5 -3.5 L3.5 3.5 M3.5 -3.5 L-3.5 3.5"


@dataclass(frozen=True)
class Ring(Picture):
    """The outline and badge that show a mark. A `tight` one stays inside the picture that it marks."""

    around: Point
    mark: Mark | int
    tight: bool = False

    def draw(self, pen: Pen) -> None:
        width, height = self.around
        colour = "#6be28c" if self.mark in _TICKED else "#ff8a80" if self.mark in _CROSSED else GOLD
        if self.tight:
            pen.box(0, 0, width - 1, height - 1, 3.5, colour + "55", colour, 3)
            pen.disc(width / 2 - 5, -height / 2 + 5, 5, INK)
            pen.path(
                _CROSS if self.mark in _CROSSED else _TICK,
                line=colour,
                weight=1.6,
                x=width / 2 - 5,
                y=-height / 2 + 5,
                scale=0.6,
            )
            return
        pen.box(0, 0, width + 3, height + 3, 7, line=colour, weight=3.5)
        x, y = width / 2 - 9, -height / 2 - 1
        pen.disc(x, y, 10, colour, PAPER)
        if isinstance(self.mark, int):
            pen.text(str(self.mark), x, y, 14, INK)
        elif self.mark in (Mark.PICKED, Mark.SUGGESTED):
            pen.disc(x, y, 3.5, INK)
        else:
            pen.path(_TICK if self.mark in _TICKED else _CROSS, line=INK, weight=2.2, x=x, y=y)


def marked(scene: Scene, marks: Marks) -> Scene:
    """Return the scene with a ring on each marked sprite. Picked ones are lifted, with any keyed `("over", key)`."""
    lifted = {each for key, mark in marks.items() if mark not in (*_TICKED, *_CROSSED) for each in (key, ("over", key))}
    sprites: list[Sprite] = []
    rings: list[Sprite] = []
    for sprite in scene.sprites:
        if sprite.key in lifted and not sprite.in_a_grid:
            sprite = replace(sprite, y=sprite.y - _LIFT)
        if (mark := marks.get(sprite.key)) is not None:
            rings.append(
                replace(
                    sprite,
                    key=("ring", sprite.key),
                    picture=Ring(sprite.picture.size, mark, sprite.in_a_grid),
                    exit=None,
                )
            )
        sprites.append(sprite)
    return replace(scene, sprites=(*sprites, *rings))
