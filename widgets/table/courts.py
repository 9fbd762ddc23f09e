"""The people on the picture cards of the ordinary deck."""

from widgets.table.pen import GOLD, INK, PAPER, Pen

_SKIN, _HAIR = "#f6d9b8", "#7a4a24"
_ROBE = "M-19 25 C-19 12 -9 9 0 9 C9 9 19 12 19 25 Z"
_FACE = "M-7.5 -7 L-7.5 0 C-7.5 11 7.5 11 7.5 0 L7.5 -7 Z"
_FEATURES = "M-4.2 -1.5 L-2 -1.5 M2 -1.5 L4.2 -1.5 M-2 4.4 Q0 5.8 2 4.4"
Court = tuple[tuple[str, str], ...]
"""Outlines with their colors, from the back; "" is the color of the robe."""
PAGE: Court = (
    ("M-9.5 -7 L-10.5 5 L10.5 5 L9.5 -7 Z", _HAIR),
    ("M-10 10 L0 17 L10 10 L0 7 Z", PAPER),
    (_FACE, _SKIN),
    ("M2 -12 C4 -22 13 -24 18 -22 C16 -16 10 -12 2 -12 Z", GOLD),
    ("M-12 -5.5 C-15 -17 9 -19 11 -7 Z", ""),
)
QUEEN: Court = (
    ("M-7 -9 C-15 -4 -9 6 -15 14 C-6 18 6 18 15 14 C9 6 15 -4 7 -9 Z", "#c8842c"),
    ("M-6 9 L0 19 L6 9 Z", _SKIN),
    (_FACE, _SKIN),
    ("M-8 -6.5 L-10 -14 Q-5 -9 0 -18 Q5 -9 10 -14 L8 -6.5 Q0 -9 -8 -6.5 Z", GOLD),
)
KING: Court = (
    ("M-9 -7 L-11 6 L11 6 L9 -7 Z", "#d9d6cf"),
    ("M-13 11 L-5 25 L5 25 L13 11 L0 8 Z", GOLD),
    (_FACE, _SKIN),
    ("M-7.5 1 Q-5 7.5 0 7 Q5 7.5 7.5 1 C10 10 4 15 0 18 C-4 15 -10 10 -7.5 1 Z", "#d9d6cf"),
    ("M-9 -6 L-12 -20 L-5.5 -13 L0 -22 L5.5 -13 L12 -20 L9 -6 Z", GOLD),
)


def portrait(pen: Pen, court: Court, robe: str, x: float, y: float) -> None:
    """Draw a face card's person at a point, in a robe of the given color."""
    for outline, colour in ((_ROBE, ""), *court):
        pen.path(outline, colour or robe, INK, 0.5, x, y)
    pen.path(_FEATURES, line=INK, weight=0.9, x=x, y=y)
