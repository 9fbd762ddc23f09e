"""Draws a lesson's cover picture: a fan of the game's own cards."""

from cardschool.course import Page
from cardschool.games import SUBJECTS
from cardschool.serialization import MALFORMED
from widgets.presenter import presenter_of
from widgets.table.furniture import Back, Tag
from widgets.table.pen import GOLD
from widgets.table.scene import WIDTH, Picture, Scene, Sprite

MOST_CARDS, LONGEST_TAG = 5, 5
_SPREAD = {1: (0, 0), 2: (40, 17), 3: (33, 14), 4: (25, 11), 5: (20, 9)}
"""By the number of cards: the distance and the angle between neighbors."""


def fan(game: str, cards: str, tag: str, x: float, y: float, scale: float) -> list[Sprite]:
    """Return the sprites for a fan of cards and its tag. It is about 150 by 110 at a scale of 1."""
    pictures = _pictures(game, cards)
    gap, turn = _SPREAD[len(pictures)]
    sprites = []
    for number, picture in enumerate(pictures):
        off = number - (len(pictures) - 1) / 2
        drop = abs(off) ** 2 * turn * 0.45
        sprites.append(Sprite(("cover", number), picture, x + off * gap * scale, y + drop * scale, off * turn, scale))
    if tag:
        sprites.append(Sprite("tag", Tag(tag[:LONGEST_TAG], GOLD), x, y + 52 * scale, scale=scale * 1.75))
    return sprites


def scene(lesson: Page) -> Scene:
    """Return a lesson's cover as a scene to show on a table."""
    return Scene(150, tuple(fan(lesson.folder, lesson.cover.picture, lesson.cover.tag, WIDTH / 2, 70, 1.1)))


def _pictures(game: str, cards: str) -> list[Picture]:
    """Return the pictures of a cover's cards, or two backs if the game has no cover cards or these cannot be read."""
    spec = SUBJECTS[game]
    cover_cards = presenter_of(game).cover_cards
    if cover_cards is None:
        return [Back(), Back()]
    try:
        face, read = cover_cards.face, spec.notation[spec.card]
        return [Back() if card == "?" else face(read(card)) for card in cards.split()[:MOST_CARDS]] or [Back(), Back()]
    except MALFORMED:
        return [Back(), Back()]
