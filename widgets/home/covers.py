"""A lesson's picture: a fan of the game's own cards."""

from importlib import import_module

from cardschool.course import Page
from cardschool.games import SUBJECTS
from cardschool.serialization import MALFORMED
from widgets.table.furniture import Back, Tag
from widgets.table.pen import GOLD
from widgets.table.scene import WIDTH, Picture, Scene, Sprite

MOST_CARDS, LONGEST_TAG = 5, 5
_SPREAD = {1: (0, 0), 2: (40, 17), 3: (33, 14), 4: (25, 11), 5: (20, 9)}
"""By the number of cards: the distance and the angle between neighbours."""


def fan(game: str, cards: str, tag: str, x: float, y: float, scale: float) -> list[Sprite]:
    """It is about 150 by 110 at a scale of 1."""
    pictures = _pictures(game, cards)
    (gap, turn), sprites = _SPREAD[len(pictures)], []
    for number, picture in enumerate(pictures):
        off = number - (len(pictures) - 1) / 2
        drop = abs(off) ** 2 * turn * 0.45
        sprites.append(Sprite(("cover", number), picture, x + off * gap * scale, y + drop * scale, off * turn, scale))
    if tag:
        sprites.append(Sprite("tag", Tag(tag[:LONGEST_TAG], GOLD), x, y + 52 * scale, scale=scale * 1.75))
    return sprites


def scene(lesson: Page) -> Scene:
    return Scene(150, tuple(fan(lesson.folder, lesson.cover.picture, lesson.cover.tag, WIDTH / 2, 70, 1.1)))


def _pictures(game: str, cards: str) -> list[Picture]:
    """Faces are the `Face` in the `art` module of the game's widgets. Without that, or with bad cards, two backs."""
    spec = SUBJECTS[game]
    try:
        face, read = import_module(f"{spec.widgets}.art").Face, spec.notation[spec.card]
        return [Back() if card == "?" else face(read(card)) for card in cards.split()[:MOST_CARDS]] or [Back(), Back()]
    except (ImportError, *MALFORMED):
        return [Back(), Back()]
