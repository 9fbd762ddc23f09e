"""Draws the cards of an ordinary 52-card deck, and lays them out to pick from."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from cards import french
from cards.french import French
from cardschool.words.french import spoken
from cardschool.words.language import _
from widgets.table.courts import KING, PAGE, QUEEN, portrait
from widgets.table.furniture import CARD, blank_card
from widgets.table.pen import INK, RED, Pen
from widgets.table.scene import WIDTH, Picture, Point, Scene, Sprite

PIPS = {
    "♥": "M0 10 C-3 5 -10 1 -10 -4.5 C-10 -11 -1.5 -11.5 0 -5 C1.5 -11.5 10 -11 10 -4.5 C10 1 3 5 0 10 Z",
    "♦": "M0 -11 Q3.6 -4.8 8.4 0 Q3.6 4.8 0 11 Q-3.6 4.8 -8.4 0 Q-3.6 -4.8 0 -11 Z",
    "♠": "M0 -11 C3 -6 9.5 -2.5 9.5 2.5 C9.5 7.5 3 8.5 1 4.5 Q1.3 8.5 4 10.5 L-4 10.5 Q-1.3 8.5 -1 4.5 "
    "C-3 8.5 -9.5 7.5 -9.5 2.5 C-9.5 -2.5 -3 -6 0 -11 Z",
    "♣": "M-2 -1.5 C-8.5 -6.5 -3 -10.8 0 -10.8 C3 -10.8 8.5 -6.5 2 -1.5 C8 -5.5 10.5 -0.5 10.5 2 "
    "C10.5 7.5 3 9 1 3.5 Q1.2 8.5 4 10.5 L-4 10.5 Q-1.2 8.5 -1 3.5 C-3 9 -10.5 7.5 -10.5 2 "
    "C-10.5 -0.5 -8 -5.5 -2 -1.5 Z",
}
_COURTS = {french.JACK: PAGE, french.QUEEN: QUEEN, french.KING: KING}
_ACROSS = 5


def _spots(count: int) -> list[Point]:
    """Return where a card's pips go, within a square from -1 to 1."""
    rows: Sequence[float]
    if count < 4:
        rows = ()
    elif count < 6:
        rows = (-1, 1)
    elif count < 9:
        rows = (-1, 0, 1)
    else:
        rows = (-1, -1 / 3, 1 / 3, 1)
    middle = {2: (-1, 1), 3: (-1, 0, 1), 7: (-0.5,), 8: (-0.5, 0.5), 10: (-2 / 3, 2 / 3)}.get(count, (0,) * (count % 2))
    return [*((x, y) for x in (-1, 1) for y in rows), *((0, y) for y in middle)]


@dataclass(frozen=True)
class Face(Picture):
    """The face of a card from an ordinary deck."""

    stamped = True
    card: French

    @property
    def size(self) -> Point:
        return CARD

    def draw(self, pen: Pen) -> None:
        rank, outline, red = self.card.rank, PIPS[self.card.suit], self.card.suit in "♥♦"
        colour = RED if red else INK
        blank_card(pen)
        pen.text(self.card.index, -18, -30, 24, colour, 21, "Arial")
        pen.path(outline, colour, x=1, y=-30, scale=0.8)
        if rank in _COURTS:
            pen.box(0, 12, 50, 52, 4, "#fbeedd" if red else "#e9eef6")
            portrait(pen, _COURTS[rank], RED if red else "#27497f", 0, 13)
            return
        for x, y in _spots(rank):
            pen.path(outline, colour, x=15 * x, y=12 + 20 * y, scale=1.8 if rank == french.ACE else 0.55)


def spread(cards: Sequence[French]) -> Scene:
    """Lay cards out face up, in centered rows."""
    scale, rows = 1 if len(cards) <= _ACROSS else 0.8, ceil(len(cards) / _ACROSS)
    sprites, pitch = [], CARD[1] * scale + 7
    for number, card in enumerate(cards):
        row, column = divmod(number, _ACROSS)
        x = WIDTH / 2 + 68 * (column - (min(_ACROSS, len(cards) - row * _ACROSS) - 1) / 2)
        sprites.append(Sprite(card, Face(card), x, 14 + pitch * (row + 0.5), scale=scale, name=spoken(card)))
    words = _("On the table: {cards}.").format(cards="; ".join(map(spoken, cards)))
    return Scene(round(28 + pitch * rows), tuple(sprites), (words,))
