"""Draws a team's score as it is kept with a spare six and four: the visible pips are the points."""

from dataclasses import dataclass
from math import atan2, degrees, hypot

from cards.euchre.exercises.rules.real_cards import SPARES
from cardschool.words.language import _, ngettext
from widgets.table.french import PIPS
from widgets.table.furniture import CARD, Back, blank_card
from widgets.table.pen import RED, Pen
from widgets.table.scene import WIDTH, Picture, Point, Scene, Sprite

_APART, _REACH, _SCALE, _TOP = 13, 25, 1.5, 84
"""Of the pips from a card's middle, across and down; the cards' size; and where the lower one's middle lies."""


def _rows(pips: int) -> list[float]:
    return [_REACH * (2 * row / (pips // 2 - 1) - 1) for row in range(pips // 2)]


@dataclass(frozen=True)
class Spare(Picture):
    """The six or the four of hearts, used to keep score."""

    pips: int

    @property
    def size(self) -> Point:
        return CARD

    def draw(self, pen: Pen) -> None:
        blank_card(pen)
        for y in _rows(self.pips):
            for x in (-_APART, _APART):
                pen.path(PIPS["♥"], RED, x=x, y=y, scale=0.6)


def cover(pips: int, showing: int) -> tuple[float, float, float]:
    """Return the top card's offset and angle that leave `showing` pips visible. For an odd number it is slanted."""
    if showing in (0, pips):
        return (0, 0, 0) if not showing else (0, CARD[1] - 8, 0)
    y = _rows(pips)[(showing - 1) // 2]
    if showing % 2 == 0:
        return 0, y + _REACH / 2 + CARD[1] / 2, 0
    slope = _REACH / 2 / _APART
    across, down = slope / hypot(slope, 1), 1 / hypot(slope, 1)
    along = (_REACH - y) / 3
    return CARD[0] / 2 * across - along * down, y + CARD[0] / 2 * down + along * across, degrees(atan2(down, across))


def scene(points: int) -> Scene:
    """Draw a score. Up to six, the four lies face down on the six. From seven, the six lies face up on the four."""
    six, four = SPARES
    lower, showing = (six, points) if points <= six else (four, points - six)
    x, y, angle = cover(lower, showing)
    upper = Back() if lower == six else Spare(six)
    sprites = (
        Sprite(("spare", lower), Spare(lower), WIDTH / 2, _TOP, scale=_SCALE),
        Sprite(("spare", six + four - lower), upper, WIDTH / 2 + _SCALE * x, _TOP + _SCALE * y, angle, _SCALE),
    )
    seen = ngettext(
        "{count} heart is showing on the bottom card.", "{count} hearts are showing on the bottom card.", showing
    ).format(count=showing)
    words = _("A face-down card is lying on top of a 6.") if lower == six else _("A 6 is lying face up on top of a 4.")
    return Scene(284, sprites, (words, seen))
