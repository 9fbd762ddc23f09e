"""The pictures that any game's table has: felt, card backs, seats and tags."""

from dataclasses import dataclass

from widgets.table.pen import GOLD, INK, PAPER, SHADE, Pen
from widgets.table.scene import Picture, Point

CARD = (62, 88)


def blank_card(pen: Pen) -> None:
    pen.box(0.4, 1.4, CARD[0] + 1.5, CARD[1] + 1.5, 6.5, "rgba(0, 0, 0, 0.28)")
    pen.box(0, 0, *CARD, 5.5, PAPER, "#b9b3a4", 0.6)


@dataclass(frozen=True)
class Back(Picture):
    """The back of a card."""

    stamped = True

    @property
    def size(self) -> Point:
        return CARD

    def draw(self, pen: Pen) -> None:
        blank_card(pen)
        pen.box(0, 0, CARD[0] - 8, CARD[1] - 8, 3, "#27497f")
        lattice = " ".join(
            f"M{x} {y - 7} L{x + 5} {y} L{x} {y + 7} L{x - 5} {y} Z"
            for x in range(-18, 19, 12)
            for y in range(-30, 31, 15)
        )
        pen.path(lattice, "#4a70ad")
        pen.path("M0 -17 L13 0 L0 17 L-13 0 Z", "#27497f", GOLD, 1.8)


@dataclass(frozen=True)
class Seat(Picture):
    """A player's name plate. It is gold when it is their turn."""

    name: str
    note: str = ""
    active: bool = False

    @property
    def size(self) -> Point:
        return 76, 34

    def draw(self, pen: Pen) -> None:
        pen.box(0, 0, *self.size, 8, GOLD if self.active else SHADE, "rgba(255, 255, 255, 0.35)")
        colour = INK if self.active else PAPER
        pen.text(self.name, 0, -6.5 if self.note else 0, 14, colour, 70)
        if self.note:
            pen.text(self.note, 0, 8, 11.5, colour, 70)


@dataclass(frozen=True)
class Slot(Picture):
    """The empty space where a card is to be played."""

    @property
    def size(self) -> Point:
        return CARD

    def draw(self, pen: Pen) -> None:
        pen.box(0, 0, CARD[0] + 8, CARD[1] + 8, 8, "rgba(0, 0, 0, 0.22)")


@dataclass(frozen=True)
class Tag(Picture):
    """A word or two on a small rounded label."""

    words: str
    fill: str = PAPER
    colour: str = INK

    @property
    def size(self) -> Point:
        return min(90, 14 + 6.8 * len(self.words)), 19

    def draw(self, pen: Pen) -> None:
        pen.box(0, 0, *self.size, 9, self.fill)
        pen.text(self.words, 0, 0, 12, self.colour, self.size[0] - 8)
