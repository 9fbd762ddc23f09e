"""Our own Italian-suited cards, and the other pictures of a Sette e Mezzo table."""

from dataclasses import dataclass
from math import cos, pi, sin

from cards.sette import Card, Rank, Suit
from cards.sette.engine.deck import MATTA
from cards.sette.engine.suit_signs import COLORS, PIPS, STAR
from cardschool.words.language import _
from cardschool.words.sette import names
from widgets.sette import figures
from widgets.table.furniture import CARD, blank_card
from widgets.table.pen import GOLD, INK, PAPER, SERIF, Pen
from widgets.table.scene import Picture, Point

MINI = (28, 38)
_BLUE = "#27497f"
_TINTS = {Suit.COINS: "#fdf1cf", Suit.CUPS: "#fbe6e0", Suit.SWORDS: "#e6edf8", Suit.CLUBS: "#e5f2df"}
_SPOTS = {  # The size of the pips, and where they lie.
    1: (44, ((0, 0),)),
    2: (27, ((-12, -9), (12, 9))),
    3: (23, ((0, -13), (-14, 12), (14, 12))),
    4: (23, ((-13, -13), (13, -13), (-13, 13), (13, 13))),
    5: (19, ((-17, -15), (17, -15), (0, 0), (-17, 15), (17, 15))),
    6: (18, tuple((x, y) for x in (-18, 0, 18) for y in (-12, 12))),
    7: (16, (*((x, y) for x in (-18, 0, 18) for y in (-18, 18)), (0, 0))),
}
_RAYS = " ".join(
    f"M0 0 L{25 * cos(ray * pi / 8):.1f} {25 * sin(ray * pi / 8):.1f} "
    f"L{25 * cos((ray + 0.5) * pi / 8):.1f} {25 * sin((ray + 0.5) * pi / 8):.1f} Z"
    for ray in range(16)
)
"""The sunburst behind the Re Bello."""


def pip(pen: Pen, suit: Suit, x: float, y: float, size: float) -> None:
    for outline, colour in PIPS[suit]:
        pen.path(outline, colour, INK, 0.5, x, y, size / 21)


@dataclass(frozen=True)
class Face(Picture):
    """A card with a large index. Unless it is `plain`, a figure says what it counts, and the matta what it is."""

    stamped = True
    card: Card
    plain: bool = False

    @property
    def size(self) -> Point:
        return CARD

    def draw(self, pen: Pen) -> None:
        rank, suit, wild = self.card.rank, self.card.suit, self.card == MATTA and not self.plain
        blank_card(pen)
        if wild:
            pen.box(0, 0, CARD[0] - 3, CARD[1] - 3, 4.5, "#fff3c9", "#d99a00", 3)
        pen.text(names.index(rank), -19, -30, 24, COLORS[suit], 19, SERIF if rank > Rank.SEVEN else "Arial")
        pip(pen, suit, -1, -30, 17)
        if rank in _SPOTS:
            size, spots = _SPOTS[rank]
            for x, y in spots:
                pip(pen, suit, x, y + 12, size)
            return
        pen.box(0, 12, 50, 52, 4, _TINTS[suit])
        if wild:
            pen.path(_RAYS, GOLD, y=12)
        figure = figures.FIGURES[rank]
        figures.draw(pen, figure, COLORS[suit], 0, 12.5)
        pip(pen, suit, figure.sign[0], figure.sign[1] + 12.5, 16)
        if wild:
            pen.path(STAR, "#d99a00", x=19, y=-30, scale=1.3)
            pen.box(0, 33.5, CARD[0] - 3, 18, 4, GOLD)
            pen.text(_("MATTA"), 0, 33.5, 12.5, INK, 52)
        elif not self.plain:
            pen.text("½", 19, -30, 19, INK)


@dataclass(frozen=True)
class Mini(Picture):
    """A small card that is nearly all index, or with no card a back. Under a figure's index is what it counts."""

    stamped = True
    card: Card | None

    @property
    def size(self) -> Point:
        return MINI

    def draw(self, pen: Pen) -> None:
        pen.box(0, 0.7, MINI[0] + 1.4, MINI[1] + 1, 4, "rgba(0, 0, 0, 0.35)")
        pen.box(0, 0, *MINI, 3.5, GOLD if self.card == MATTA else PAPER, "#8d887b", 0.6)
        if self.card is None:
            pen.box(0, 0, MINI[0] - 4, MINI[1] - 4, 2, _BLUE)
            corners = " ".join(
                f"M{x} {y - 4} L{x + 3} {y} L{x} {y + 4} L{x - 3} {y} Z" for x in (-7, 7) for y in (-11, 11)
            )
            pen.path(corners, "#4a70ad")
            pen.path("M0 -8 L6 0 L0 8 L-6 0 Z", _BLUE, GOLD, 1.2)
            return
        rank, suit = self.card.rank, self.card.suit
        pen.text(names.index(rank), -6.5, -9, 17, _ink(self.card), 12, SERIF if rank > Rank.SEVEN else "Arial")
        if self.card == MATTA:
            pen.path(STAR, "#b8451c", x=-6.5, y=9)
        elif rank > Rank.SEVEN:
            pen.text("½", -6.5, 9, 16, INK, 12)
        pip(pen, suit, *((7, 9, 12) if rank > Rank.SEVEN else (0, 8, 19)))


@dataclass(frozen=True)
class Index(Picture):
    """A card reduced to its index, for when there is no room for more."""

    card: Card | None
    width: float
    height: float
    covered: bool

    @property
    def size(self) -> Point:
        return self.width, self.height

    def draw(self, pen: Pen) -> None:
        fill = _BLUE if self.covered or not self.card else GOLD if self.card == MATTA else PAPER
        pen.box(0, 0, *self.size, 2, fill, PAPER, 0.6)
        if self.card:
            ink = _ink(self.card) if not self.covered else GOLD if self.card == MATTA else PAPER
            pen.text(names.index(self.card.rank), 0, 0, 12, ink, self.width - 1)


def _ink(card: Card) -> str:
    return INK if card == MATTA else COLORS[card.suit]


@dataclass(frozen=True)
class Cover(Picture):
    """The frame over a face-down card that is shown here, though the other players cannot see it."""

    around: Point
    worded: bool

    def draw(self, pen: Pen) -> None:
        width, height = self.around
        pen.box(0, 0, width - 1, height - 1, 4, line="#4a70ad" if width < 34 else _BLUE, weight=2.5)
        if self.worded and width >= 34:
            pen.box(0, -height / 2 - 5, max(width, 44), 13, 4, _BLUE)
            pen.text(_("hidden"), 0, -height / 2 - 5.5, 11, PAPER, max(width, 44) - 3)


@dataclass(frozen=True)
class Label(Picture):
    """A pile's total, in a box no larger than its words need."""

    words: str
    text: float
    fill: str = PAPER
    colour: str = INK

    @property
    def size(self) -> Point:
        return 7 + self.text * sum(0.28 if each in " :,ilt" else 0.62 for each in self.words), self.text * 1.35

    def draw(self, pen: Pen) -> None:
        pen.box(0, 0, *self.size, 6, self.fill)
        pen.text(self.words, 0, 0, self.text, self.colour, self.size[0] - 4)


@dataclass(frozen=True)
class Mat(Picture):
    """The part of the felt that is one person's. It has a gold edge when it is their turn."""

    width: float
    height: float
    active: bool

    @property
    def size(self) -> Point:
        return self.width, self.height

    def draw(self, pen: Pen) -> None:
        pen.box(0, 0, *self.size, 11, "rgba(0, 25, 12, 0.2)", GOLD if self.active else "rgba(255, 255, 255, 0.13)", 1.3)


@dataclass(frozen=True)
class Counters(Picture):
    """A counter that shows the size of a bet."""

    count: int

    @property
    def size(self) -> Point:
        return 22, 22

    def draw(self, pen: Pen) -> None:
        pen.disc(0, 2, 11, "#7d1420")
        pen.disc(0, 0, 11, "#c21f2e", PAPER, 1.4)
        pen.text(str(self.count), 0, 0, 13, PAPER, 17)


@dataclass(frozen=True)
class Arrow(Picture):
    """An arrow that shows the direction of play. Unrotated, it points to the right."""

    @property
    def size(self) -> Point:
        return 22, 14

    def draw(self, pen: Pen) -> None:
        pen.path("M-11 -2.5 L1 -2.5 L1 -7 L11 0 L1 7 L1 2.5 L-11 2.5 Z", "rgba(245, 200, 76, 0.85)")
