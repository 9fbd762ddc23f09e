"""The people on an Italian deck's picture cards. Each is drawn from head to foot, and holds up a suit's sign."""

from typing import NamedTuple

from cards.sette import Rank
from widgets.table.pen import GOLD, INK, PAPER, Pen
from widgets.table.scene import Point

_SKIN, _HAIR, _BEARD, _BOOTS, _RED, _BLUE = "#f6d9b8", "#7a4a24", "#e9e6df", "#3b2412", "#c21f2e", "#27497f"
_HORSE, _MANE = "#fffdf7", "#4a2c14"
_OF_THE_SUIT = ""


class Figure(NamedTuple):
    """A drawing that fits in 50 by 52 units around the origin."""

    body: tuple[tuple[str, str], ...]
    """Outlines with their colors, from the back to the front."""
    head: Point
    headwear: tuple[tuple[str, str], ...]
    """Outlines that are drawn over the head, around its center."""
    sign: Point
    """Where the suit's sign is held."""


_CAP = (("M0 -4 C2 -9 7 -9.5 9.5 -8 C7 -5 4 -3.5 0 -4 Z", GOLD), ("M-5.6 -1.6 C-7 -8 5 -8.5 5.4 -2.2 Z", _RED))
FIGURES = {
    Rank.FANTE: Figure(
        body=(
            ("M-12 6 L-13 21 L-9 21 L-7 6 Z", _RED),
            ("M-6 6 L-3 21 L1 21 L-1 6 Z", GOLD),
            ("M-13.2 19 L-17.5 24.5 L-9 24.5 L-8.8 19 Z M-3.4 19 L-2.6 24.5 L5.5 24.5 L0.8 19 Z", _BOOTS),
            ("M-12 -10 L-19 -3 L-13 2 L-11.5 -0.5 L-14.5 -3.2 L-10 -6 Z", _OF_THE_SUIT),
            ("M-2 -10 L4 -4 L10 -6 L11 -3 L3.4 0 L-3 -5 Z", _OF_THE_SUIT),
            ("M-12 -10 Q-7 -12.5 -2 -10 L-2.5 0 L2 9 Q-7 12 -16 9 L-11.5 0 Z", _OF_THE_SUIT),
            ("M-11.6 -1 L-2.4 -1 L-1.8 1.5 L-12.2 1.5 Z", GOLD),
            ("M-11 -11 L-7 -6.5 L-3 -11 Z", PAPER),
            ("M-11.8 -17 L-12.4 -11.6 L-1.6 -11.6 L-2.2 -17 Z", _HAIR),
        ),
        head=(-7, -15.5),
        headwear=_CAP,
        sign=(14, -11),
    ),
    Rank.CAVALLO: Figure(
        body=(
            ("M14 4 C22 1 24 10 22.5 19 C20 15 20 9 15 8 Z", _MANE),
            ("M-6 12 L-5 24 L-2 24 L-1 12 Z M8 12 L7 24 L10 24 L13 12 Z", "#d9d6cf"),
            ("M-17 -13 C-10 -14 -6 -7 -4 2 L-10 2 Z", _MANE),
            (
                "M-24 -3 L-19 -11 L-19 -15.5 L-16 -12.5 C-11 -11 -9 -3 -5 2 L11 2 C18 2 18 11 16 15 L18 24 L15 24 "
                "L11 15 L-8 15 L-16 13 L-17 20 L-20 19 L-19 10 L-14 8 L-16 -3 L-21 0 Z",
                _HORSE,
            ),
            ("M-19.2 -8.6 L-17.6 -9 L-17.6 -7.4 Z", INK),
            ("M-5 1.5 L9 1.5 L9 12 L-5 12 Z", GOLD),
            ("M0 1 L-4 6 L-2 15 L1 15 L0 7 L6 3 Z", _BLUE),
            ("M-2.6 12 L-5.5 17.5 L1.3 17.5 L0.8 12 Z", _BOOTS),
            ("M4 -11 L10 -7 L14 -10 L15.6 -7.5 L10 -3.5 L4 -7 Z", _OF_THE_SUIT),
            ("M-2.5 -11.5 Q2 -13 6 -11.5 L7.5 3.5 L-2 3.5 L-1.5 -4 L-8 -1 L-9 -3.5 Z", _OF_THE_SUIT),
        ),
        head=(2, -16.5),
        headwear=_CAP[1:],
        sign=(17, -16),
    ),
    Rank.RE: Figure(
        body=(
            ("M-13 -9 C-19 0 -21 14 -22 23 L9 23 C8 14 6 0 0 -9 Z", _RED),
            ("M-14 21 L-16 25 L-8 25 L-8 21 Z M-5 21 L-5 25 L3 25 L1 21 Z", _BOOTS),
            ("M-11 -8 L-15.5 21.5 L2.5 21.5 L-2 -8 Z", _OF_THE_SUIT),
            ("M-8 -2 L-8.6 21.5 L-4.4 21.5 L-5 -2 Z M-12.4 1 L-0.6 1 L-0.2 3.6 L-12.8 3.6 Z", GOLD),
            ("M0 -7 L5 -2 L10 -4 L11.4 -0.6 L4.4 3 L-1 -2 Z", _OF_THE_SUIT),
            ("M-14 -10 Q-6.5 -13 1 -10 L3 -4 Q-6.5 -1 -16 -4 Z", PAPER),
        ),
        head=(-6.5, -14.5),
        headwear=(
            ("M-4.4 0.8 Q0 4 4.4 0.8 C4.6 5 2.4 8 0 10 C-2.4 8 -4.6 5 -4.4 0.8 Z", _BEARD),
            ("M-4.8 -2.6 L-6.6 -9.6 L-3 -6.4 L0 -10.8 L3 -6.4 L6.6 -9.6 L4.8 -2.6 Z", GOLD),
        ),
        sign=(14.5, -10),
    ),
}


def draw(pen: Pen, figure: Figure, suit_color: str, x: float, y: float) -> None:
    """Draw a figure at a point, without its suit's sign."""
    for outline, color in figure.body:
        pen.path(outline, color or suit_color, INK, 0.5, x, y)
    head_x, head_y = x + figure.head[0], y + figure.head[1]
    pen.disc(head_x, head_y, 4.4, _SKIN, INK, 0.5)
    for side in (-1.7, 1.7):
        pen.disc(head_x + side, head_y - 0.3, 0.6, INK)
    for outline, color in figure.headwear:
        pen.path(outline, color, INK, 0.5, head_x, head_y)
