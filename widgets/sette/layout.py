"""Where everything in a diagram lies on the table."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil, cos, pi, sin

from cards.sette import Card, Reader, StandAt
from cards.sette.counting import Kind
from cards.sette.deck import MATTA
from cards.sette.diagram import Diagram, Place, Someone
from cards.sette.piles import Pile, Status
from cardschool.words import names
from cardschool.words.language import _
from cardschool.words.sette.names import spoken
from widgets.sette.art import Counters, Cover, Face
from widgets.table.furniture import CARD, Back, Seat, Tag
from widgets.table.pen import GOLD, INK, PAPER, RED, SHADE
from widgets.table.scene import WIDTH, Point, Scene, Sprite

DECK = (328, 38)
_LEFT, _MARGIN = 88, 8
"""The width of the column of name plates, and the space at the table's edge."""
_LEAST_SHOWN = 0.38
"""Of the width of a card that another overlaps: enough for its index."""
_DEALERS, _OWN = 0.78, 0.95
"""The scales of their cards."""


def scene(table: Diagram) -> Scene:
    if table.around:
        return Scene(270, tuple(_around(table)), tuple(_sentences(table)))
    sprites, top = [*_deck(table)], 0.0
    own = [place for place in table.places if place.near or place.who is Someone.YOU]
    dealer = [place for place in table.places if place.deals and place not in own]
    others = [place for place in table.places if place not in (*own, *dealer)]
    if table.loose:
        rows = [table.loose[start : start + 5] for start in range(0, len(table.loose), 5)]
        scale = 1 if len(rows) == 1 else 0.8
        for row in rows:
            sprites += _loose(table, row, top + 18 + scale * CARD[1] / 2, scale)
            top += scale * CARD[1] + 8
        top += 20
    for place in dealer:
        sprites += _row(table, place, top, _DEALERS, WIDTH - 62)
        top += 96
    if len(others) <= 2 + (not dealer):
        for place in others:
            sprites += _row(table, place, top, 0.6, WIDTH - (_MARGIN if top else 62))
            top += 76
    else:
        top += 0 if dealer else 76
        for number, place in enumerate(others):
            sprites += _cell(table, place, WIDTH / 2 * (number % 2), top + 80 * (number // 2))
        top += 80 * ceil(len(others) / 2)
    for place in own:
        sprites += _row(table, place, top + 10, _OWN, WIDTH - _MARGIN)
        top += 124
    return Scene(round(max(top, 110)), tuple(sprites), tuple(_sentences(table)), _latest(table))


def _sentences(table: Diagram) -> Iterator[str]:
    """What the picture shows, and no more."""
    if table.around:
        yield _("The people at the table, anticlockwise:")
    if table.loose:
        yield _("On the table: {cards}.").format(cards="; ".join(_named(table, card) for card in table.loose))
    for place in table.places:
        facts = [names.label(place.who), *(tag.words for tag in _dealers_tags(table, place))]
        if place.counters is not None:
            facts.append(_("counters {count}").format(count=names.signed(place.counters)))
        if place.piles and place.piles[0].bet:
            facts.append(_("bet {count}").format(count=place.piles[0].bet))
        piles = (_pile_in_words(table, place, number) for number in range(len(place.piles)))
        yield ". ".join([", ".join(facts), *piles]) + "."
    if table.deck is not None:
        yield _("Cards in the deck: {count}.").format(count=table.deck)


def _latest(table: Diagram) -> str:
    playing = (place for place in table.places if place.playing is not None and place.piles)
    return "".join(f"{names.label(each.who)}: {_pile_in_words(table, each, each.playing or 0)}." for each in playing)


def _pile_in_words(table: Diagram, place: Place, number: int) -> str:
    pile, cards = place.piles[number], []
    for depth, card in enumerate(pile.cards):
        form = _("{card}, covered") if depth == pile.covered and not table.shown else "{card}"
        cards.append(form.format(card=_named(table, card)) if card else _("a covered card"))
    total = table.totals and not table.around and _total(table, place, number, pile)
    return names.capitalised("; ".join(cards)) + (f" ({total.words})" if total else "")


def _face(table: Diagram, card: Card) -> Face:
    return Face(card, plain=not table.totals and card.rank > 7)


def _named(table: Diagram, card: Card) -> str:
    return _("{card}, the matta").format(card=spoken(card)) if card == MATTA and table.totals else spoken(card)


def _loose(table: Diagram, row: tuple[Card, ...], y: float, scale: float) -> Iterator[Sprite]:
    for number, card in enumerate(row):
        x = WIDTH / 2 + 68 * (number - (len(row) - 1) / 2)
        yield Sprite(card, _face(table, card), x, y, scale=scale, name=_named(table, card))


def _deck(table: Diagram) -> Iterator[Sprite]:
    if table.deck is not None:
        for number in range(min(3, table.deck)):
            yield Sprite(("deck", number), Back(), DECK[0] - 2 * number, DECK[1] - number, scale=0.6)
        yield Sprite("cards left", Tag(str(table.deck), INK, PAPER), DECK[0] - 2, DECK[1] + 24, scale=0.9)


def _plate(place: Place, at: Point) -> Sprite:
    name = names.label(place.who)
    note = "" if place.counters is None else names.signed(place.counters)
    return Sprite(place.who, Seat(name, note, place.active), *at, name=name)


def _row(table: Diagram, place: Place, top: float, scale: float, right: float) -> Iterator[Sprite]:
    """A name plate, with the piles beside it."""
    yield _plate(place, (44, top + 27))
    for number, tag in enumerate(_dealers_tags(table, place)):
        yield Sprite((place.who, tag), tag, 44, top + 57 + 20 * number, scale=0.9)
    yield from _bet(place, (44, top + 59))
    yield from _piles(table, place, _LEFT, right, top + 8, scale)


def _dealers_tags(table: Diagram, place: Place) -> Iterator[Tag]:
    if place.deals and place.who is not Someone.DEALER:
        yield Tag(_("Dealer"), "#27497f", PAPER)
    if place.deals and place.who is not Someone.YOU and isinstance(table.dealer, StandAt):
        yield Tag(_("stands at {total}").format(total=names.name(table.dealer.stands_on)), SHADE, PAPER)
    elif place.deals and place.who is not Someone.YOU and isinstance(table.dealer, Reader):
        yield Tag(_("reads cards"), SHADE, PAPER)


def _cell(table: Diagram, place: Place, left: float, top: float) -> Iterator[Sprite]:
    """Half the table's width, with the name above the piles."""
    words = names.label(place.who) + ("" if place.counters is None else f" {names.signed(place.counters)}")
    tag = Tag(words, GOLD, INK) if place.active else Tag(words, SHADE, PAPER)
    yield Sprite(place.who, tag, left + _MARGIN + tag.size[0] / 2, top + 10, name=names.label(place.who))
    yield from _bet(place, (left + 20, top + 42))
    yield from _piles(table, place, left + 36, left + WIDTH / 2 - 4, top + 23, 0.5)


def _bet(place: Place, at: Point) -> Iterator[Sprite]:
    if place.piles and place.piles[0].bet:
        yield Sprite((place.who, "bet"), Counters(place.piles[0].bet), *at, origin=(at[0] - 30, at[1]))


def _piles(table: Diagram, place: Place, left: float, right: float, top: float, scale: float) -> Iterator[Sprite]:
    spans = [1 + _LEAST_SHOWN * max(1, len(pile.cards) - 1) for pile in place.piles]
    scale = min(scale, (right - left - 4 * len(spans)) / CARD[0] / (sum(spans) or 1))
    width, height = (side * scale for side in CARD)
    for number, pile in enumerate(place.piles):
        before, room = ((right - left) * span / sum(spans) for span in (sum(spans[:number]), spans[number]))
        step = min(width + 3, (room - 4 - width) / max(1, len(pile.cards) - 1))
        start, y = left + before + width / 2, top + height / 2
        for depth, card in enumerate(pile.cards):
            key, x = (place.who, number, depth), start + depth * step
            if card is None:
                yield Sprite(key, Back(), x, y, scale=scale, origin=DECK)
                continue
            face, name = _face(table, card), _named(table, card)
            known_as = card if table.taps_cards else key
            yield Sprite(known_as, face, x, y, 0, scale, name, DECK if table.deck else None)
            if depth == pile.covered and not table.shown:
                yield Sprite(("over", known_as), Cover(), x, y, scale=scale, origin=DECK)
        if table.totals and (tag := _total(table, place, number, pile)):
            size = min(1.15 if scale > 0.7 else 0.95, (room - 2) / tag.size[0])
            middle = max(start + step * (len(pile.cards) - 1) / 2, start - width / 2 + size * tag.size[0] / 2)
            yield Sprite((place.who, number, "total"), tag, middle, top + height + 4, scale=size)


def _total(table: Diagram, place: Place, number: int, pile: Pile) -> Tag | None:
    worth, lit = pile.worth(table.rules), number == place.playing and len(place.piles) > 1
    if pile.status is Status.SAT_OUT:
        return Tag(_("sits out"), INK, PAPER)
    if not pile.known:
        return Tag(_("stands"), INK, PAPER) if pile.status is Status.STOOD else None
    words = {
        Kind.AMBLE: _("Amblé"),
        Kind.DOUBLE_SEVEN: _("Double 7"),
        Kind.BUST: _("{total} bluff") if pile.status is Status.STOOD and not place.deals else _("{total} bust"),
    }.get(worth.kind, "{total}").format(total=names.name(worth.total))
    if None in pile.cards:
        return Tag(f"{names.name(Fraction(pile.count.least, 2))} + ?", GOLD if lit else PAPER)
    if len(place.piles) > 1 and not place.won:
        words = f"{number + 1}: {words}"
    if place.won:
        won = place.won[number]
        return Tag(f"{words}  {names.signed(won)}", "#c9f2d3" if won > 0 else "#ffd9d4")
    return Tag(words, GOLD if lit or worth.kind.is_amble else PAPER, RED if worth.kind is Kind.BUST else INK)


def _around(table: Diagram) -> Iterator[Sprite]:
    """Anticlockwise from the bottom, each card between its owner and the middle."""
    for number, place in enumerate(table.places):
        angle = 2 * pi * number / len(table.places)
        x, y = WIDTH / 2 + 138 * sin(angle), 135 + 112 * cos(angle)
        yield _plate(place, (x, y))
        if place.deals:
            yield Sprite("dealer", Tag(_("Dealer"), "#27497f", PAPER), x, y + (28 if y < 200 else -28))
        for card in (card for pile in place.piles for card in pile.known):
            at, scale = (WIDTH / 2 + 70 * sin(angle), 135 + 56 * cos(angle)), 0.72 if len(table.places) <= 5 else 0.52
            yield Sprite(card, Face(card, plain=True), *at, scale=scale, origin=(WIDTH / 2, 135))
    if not any(place.piles for place in table.places):
        for number in range(3):
            yield Sprite(("deck", number), Back(), WIDTH / 2 + 4 * number - 4, 135, 4 * number - 6, 0.8)
