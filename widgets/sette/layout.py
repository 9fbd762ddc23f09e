"""Where everything in a diagram lies on the table.

The dealer is at the top, the learner at the bottom, and the others between them in playing order. A table's height
depends only on how many people sit at it, so it stays the same through a game, whoever has the bank.
"""

from collections.abc import Iterator, Sequence
from math import atan2, ceil, cos, degrees, pi, sin

from cards.sette import Reader, StandAt
from cards.sette.diagram import Diagram, PlayerArea, Someone, Who
from cardschool.words import names
from cardschool.words.language import _
from widgets.sette import stacks
from widgets.sette.art import Arrow, Counters, Face, Mat
from widgets.sette.piles import TAPPED_IN_A_ROW, TAPPED_ROW, Area, Piles, face, named, total
from widgets.table import french
from widgets.table.furniture import CARD, Back, Seat, Tag
from widgets.table.pen import GOLD, INK, PAPER, SHADE
from widgets.table.scene import WIDTH, Point, Scene, Sprite

_DEALERS, _OTHERS, _OWN = 96, 85, 114
"""The heights of their rows."""
_ABREAST = 3
_LEFT, _MARGIN, _DECK = 90, 7, 56
"""The widths of the column of name plates, of the table's edge, and of the deck's place beside the dealer."""


def scene(table: Diagram) -> Scene:
    if table.french:
        return french.spread(table.french)
    if table.around:
        height = _height(len(table.places))
        return Scene(height, tuple(_around(table, height)), tuple(_sentences(table)))
    own = [place for place in table.places if place.near or place.who is Someone.YOU]
    dealer = [place for place in table.places if place.deals and place not in own]
    others = [place for place in table.places if place not in (*own, *dealer)]
    sprites, top = _loose(table)
    bottom = top + (_height(len(table.places)) - _OWN if dealer or others else 0)
    deck = None if table.deck is None else (WIDTH - 32, top + 40 if dealer else bottom + 50)
    sprites += _deck(table, deck)
    for place in dealer:
        sprites += _row(table, place, top, _DEALERS, deck)
        top += _DEALERS
    sprites += _others(table, others, top, bottom, deck)
    for place in own:
        tapped = table.taps_cards and not table.loose and len(place.piles) == 1 and len(place.piles[0].cards)
        more = TAPPED_ROW * max(0, ceil(tapped / TAPPED_IN_A_ROW) - 1)
        sprites += _row(table, place, bottom, _OWN, deck, bool(tapped))
        bottom += _OWN + more
    sprites += stacks.sprites(table, _stack_spots(table, sprites))
    return Scene(round(max(bottom, _OWN)), tuple(sprites), tuple(_sentences(table)), _latest(table))


def _stack_spots(table: Diagram, sprites: Sequence[Sprite]) -> dict[Who, Point]:
    """Return where each person's stack stands: on their name plate, or else in the corner of their mat."""
    by_key = {sprite.key: sprite for sprite in sprites}
    spots = {}
    for place in table.places:
        plate = by_key[place.who]
        if isinstance(plate.picture, Seat):
            spots[place.who] = plate.x - 29, plate.y + 13
        else:
            mat = by_key[place.who, "mat"]
            width, height = mat.picture.size
            spots[place.who] = mat.x - width / 2 + 13, mat.y + height / 2 - 9
    return spots


def _height(people: int) -> int:
    return _DEALERS + _OTHERS * ceil(max(0, people - 2) / _ABREAST) + _OWN


def _sentences(table: Diagram) -> Iterator[str]:
    """Describe the table for a screen reader: what the picture shows, and no more."""
    if table.around:
        yield _("The people at the table, going counterclockwise:")
    if table.loose:
        yield _("On the table: {cards}.").format(cards="; ".join(named(table, card) for card in table.loose))
    for at, place in enumerate(table.places):
        facts = [names.label(place.who), *(tag.words for tag in _dealers_tags(table, place))]
        if table.numbered and not place.deals:
            facts.append(_("number {count} in the order of play").format(count=_turn_of(table, at)))
        if place.counters is not None:
            facts.append(_("counters {count}").format(count=stacks.in_words(table, place)))
        if place.piles and place.piles[0].bet:
            facts.append(_("bet {count}").format(count=place.piles[0].bet))
        piles = (_pile_in_words(table, place, number) for number in range(len(place.piles)))
        yield ". ".join([", ".join(facts), *piles]) + "."
    if table.deck is not None:
        yield _("Cards in the deck: {count}.").format(count=table.deck)


def _latest(table: Diagram) -> str:
    playing = (place for place in table.places if place.playing is not None and place.piles)
    return "".join(f"{names.label(each.who)}: {_pile_in_words(table, each, each.playing or 0)}." for each in playing)


def _pile_in_words(table: Diagram, place: PlayerArea, number: int) -> str:
    pile, cards = place.piles[number], []
    for depth, card in enumerate(pile.cards):
        form = _("{card}, face down") if depth == pile.covered and not table.shown else "{card}"
        cards.append(form.format(card=named(table, card)) if card else _("a face-down card"))
    label = not table.around and total(table, place, number)
    return names.capitalised("; ".join(cards)) + (f" ({label.words})" if label else "")


def _loose(table: Diagram) -> tuple[list[Sprite], float]:
    """Return the sprites of the cards that belong to nobody, and the height that they take."""
    count = len(table.loose)
    across, apart, scale = (5, 68, 1.0) if count <= 5 else (5, 68, 0.8) if count <= 10 else (7, 50, 0.72)
    sprites, pitch = [], scale * CARD[1] + 8
    for number, card in enumerate(table.loose):
        row, column = divmod(number, across)
        x, y = WIDTH / 2 + apart * (column - (min(across, count - row * across) - 1) / 2), 14 + pitch * (row + 0.5)
        sprites.append(Sprite(card, face(table, card), x, y, scale=scale, name=named(table, card)))
    return sprites, count and 20 + pitch * ceil(count / across)


def _deck(table: Diagram, at: Point | None) -> Iterator[Sprite]:
    if at and table.deck is not None:
        for number in range(min(3, table.deck)):
            yield Sprite(("deck", number), Back(), at[0] - 2 * number, at[1] - number, scale=0.6)
        yield Sprite("cards left", Tag(str(table.deck), INK, PAPER), at[0] - 2, at[1] + 28, scale=0.92)


def _plate(table: Diagram, place: PlayerArea, at: Point) -> Sprite:
    name = names.label(place.who)
    return Sprite(place.who, Seat(name, stacks.in_words(table, place), place.active), *at, name=name)


def _row(
    table: Diagram, place: PlayerArea, top: float, height: float, deck: Point | None, tapped: bool = False
) -> Iterator[Sprite]:
    """Lay out a name plate, with the piles beside it."""
    tags, y = list(_dealers_tags(table, place)), top + (40 if height == _OWN else 26)
    yield _plate(table, place, (46, y))
    for number, tag in enumerate(tags):
        yield Sprite((place.who, tag), tag, 46, y + 29 + 20 * number, scale=0.92)
    yield from _bet(place, (46, y + 33))
    right = WIDTH - _MARGIN
    if deck and place.deals:
        right -= _DECK
    area = Area(_LEFT, right, WIDTH / 2, top + 14, height - 17, round((height - 33) / CARD[1], 2))
    piles = Piles(table, place, area, deck)
    yield from piles.to_tap() if tapped else piles.sprites()


def _dealers_tags(table: Diagram, place: PlayerArea) -> Iterator[Tag]:
    if place.deals and place.who is not Someone.DEALER:
        yield Tag(_("Dealer"), "#27497f", PAPER)
    if place.deals and place.who is not Someone.YOU and isinstance(table.dealer, StandAt):
        yield Tag(_("stands at {total}").format(total=names.name(table.dealer.stands_on)), SHADE, PAPER)
    elif place.deals and place.who is not Someone.YOU and isinstance(table.dealer, Reader):
        yield Tag(_("reads cards"), SHADE, PAPER)


def _others(
    table: Diagram, places: Sequence[PlayerArea], top: float, bottom: float, deck: Point | None
) -> Iterator[Sprite]:
    """Lay out the other players, in a row each if there is room, and otherwise side by side."""
    rows = int((bottom - top) // _OTHERS)
    alone, height = len(places) <= rows, (bottom - top) / max(1, rows)
    for row in range(min(rows, len(places))):
        count = ceil(len(places) / (rows - row))
        abreast, places, y = places[:count], places[count:], top + row * height
        width = (WIDTH - 6) / (1 if alone else max(2, count))
        for number, place in enumerate(abreast):
            x = WIDTH / 2 + width * (number - (count - 1) / 2)
            yield Sprite((place.who, "mat"), Mat(width - 3, height - 3, place.active), x, y + height / 2 + 0.5)
            yield from _row(table, place, y, height, deck) if alone else _seat(table, place, x, y, width, height, deck)


def _seat(
    table: Diagram, place: PlayerArea, x: float, top: float, width: float, height: float, deck: Point | None
) -> Iterator[Sprite]:
    """Lay out a name and a bet, with small cards under them."""
    words = f"{names.label(place.who)}  {stacks.in_words(table, place)}".rstrip()
    tag, top = Tag(words, GOLD, INK) if place.active else Tag(words, SHADE, PAPER), top + (height - _OTHERS) / 2
    left, right = x - width / 2 + 4, x + width / 2 - 4
    yield Sprite(place.who, tag, min(x, right - 20 - tag.size[0] / 2), top + 13, name=names.label(place.who))
    yield from _bet(place, (min(right - 9.5, x + tag.size[0] / 2 + 12), top + 12.5), 0.85)
    yield from Piles(table, place, Area(left, right, x, top + 23.5, 60), deck).sprites()


def _bet(place: PlayerArea, at: Point, scale: float = 1) -> Iterator[Sprite]:
    if place.piles and place.piles[0].bet:
        yield Sprite((place.who, "bet"), Counters(place.piles[0].bet), *at, scale=scale, origin=(at[0] - 30, at[1]))


def _turn_of(table: Diagram, number: int) -> int:
    return (number - next(n for n, place in enumerate(table.places) if place.deals)) % len(table.places)


def _around(table: Diagram, height: int) -> Iterator[Sprite]:
    """Seat everyone counterclockwise from the bottom, with each card between its owner and the middle."""
    middle, reach, people = height / 2, height / 2 - 23, len(table.places)
    scale, inner = (0.66, 32) if people <= 2 else (0.72, 64) if people <= 5 else (0.62, 94)
    for number, place in enumerate(table.places):
        angle = 2 * pi * number / people
        x, y = WIDTH / 2 + 138 * sin(angle), middle + reach * cos(angle)
        yield _plate(table, place, (x, y))
        onward = angle + pi / people
        heading = degrees(atan2(-reach * sin(onward), 138 * cos(onward)))
        yield Sprite(("arrow", number), Arrow(), WIDTH / 2 + 138 * sin(onward), middle + reach * cos(onward), heading)
        if table.numbered and not place.deals:
            turn = Tag(str(_turn_of(table, number)), GOLD, INK)
            yield Sprite(("turn", number), turn, x, y + (28 if y < height - 70 else -28), scale=1.15)
        if place.deals:
            yield Sprite("dealer", Tag(_("Dealer"), "#27497f", PAPER), x, y + (28 if y < height - 70 else -28))
        for card in (card for pile in place.piles for card in pile.known):
            at = WIDTH / 2 + 66 * sin(angle), middle + inner * cos(angle)
            yield Sprite(card, Face(card, plain=True), *at, scale=scale, origin=(WIDTH / 2, middle))
    if not any(place.piles for place in table.places):
        for number in range(3):
            yield Sprite(("deck", number), Back(), WIDTH / 2 + 4 * number - 4, middle, 4 * number - 6, 0.8)
