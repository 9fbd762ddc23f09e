"""The pictures for the grid of cards and the probability tree."""

from dataclasses import dataclass

from cards.euchre import Card
from cardschool.words.euchre import names
from widgets.euchre.art import colour, pip
from widgets.sette.art import Face
from widgets.table.pen import GOLD, PAPER, SHADE, Pen
from widgets.table.scene import Picture, Point

__all__ = ["Face", "Gap", "Head", "Limb", "Tile"]


@dataclass(frozen=True)
class Tile(Picture):
    """A Euchre card, as its index alone."""

    card: Card
    ink: str
    """So that it is painted afresh when the learner changes decks."""

    @classmethod
    def of(cls, card: Card) -> "Tile":
        return cls(card, colour(card.suit))

    @property
    def size(self) -> Point:
        return 54, 42

    def draw(self, pen: Pen) -> None:
        pen.box(0, 0, *self.size, 4, PAPER, "#8d887b", 0.6)
        pen.text(names.index(self.card.rank), -11, 1, 22, self.ink, 24)
        pip(pen, self.card.suit, 13, 3, 20)


@dataclass(frozen=True)
class Gap(Picture):
    """The space left where a card has been taken from the grid."""

    around: Point

    def draw(self, pen: Pen) -> None:
        pen.box(0, 0, *self.around, 4, "rgba(0, 0, 0, 0.22)")


@dataclass(frozen=True)
class Head(Picture):
    """The button above a column, which marks all of its cards."""

    width: float

    @property
    def size(self) -> Point:
        return self.width, 34

    def draw(self, pen: Pen) -> None:
        pen.box(0, 5, self.width, 22, 6, SHADE)
        pen.path("M-6 2 L0 8 L6 2", line=GOLD, weight=2.4)


@dataclass(frozen=True)
class Limb(Picture):
    """A line of the tree, from the origin to a point."""

    to: Point

    def draw(self, pen: Pen) -> None:
        pen.path(f"M0 0 L{self.to[0]} {self.to[1]}", line="#9fcdb2", weight=2)
