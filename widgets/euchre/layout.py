"""Lays out a Euchre diagram as a scene: the seats, cards, tags and badges."""

from collections.abc import Iterator
from dataclasses import replace

from cards.euchre import Card
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import is_bower
from cards.euchre.engine.deck import KITTY_SIZE
from cards.euchre.engine.seats import Place
from cardschool.words import names
from cardschool.words.euchre.names import spoken
from cardschool.words.language import _, ngettext
from widgets.euchre import table_description
from widgets.euchre.art import Face, Scoreboard, TrumpBadge, colour
from widgets.euchre.lessons import score_cards
from widgets.table import french
from widgets.table.furniture import CARD, Back, Seat, Slot, Tag
from widgets.table.pen import GOLD, INK, PAPER, SHADE
from widgets.table.scene import WIDTH, Point, Scene, Sprite

MIDDLE = (180, 157)
_SEATS = {Place.YOU: (180, 259), Place.WEST: (44, 157), Place.PARTNER: (180, 55), Place.EAST: (316, 157)}
_HELD = {Place.YOU: (180, 302), Place.WEST: (44, 116), Place.PARTNER: (180, 17), Place.EAST: (316, 116)}
_TRICK = {Place.YOU: (180, 199), Place.WEST: (119, 157), Place.PARTNER: (180, 115), Place.EAST: (241, 157)}
_LED = {Place.YOU: (229, 226), Place.WEST: (119, 209), Place.PARTNER: (229, 88), Place.EAST: (241, 209)}
_ON_TABLE, _IN_OTHER_HAND = 0.9, 0.42
_ROW, _PLAYED, _MARGIN = 26, 327, 2
_BETWEEN_CARDS = 0.05
"""Seconds, while dealing."""


def scene(table: Diagram) -> Scene:
    if table.french:
        return french.spread(table.french)
    if table.score_cards is not None:
        return score_cards.scene(table.score_cards)
    if table.open_hands:
        height, sprites = 380, [*_open_hands(table)]
    elif table.seats:
        height = 380 if table.hand or table.held else 290
        sprites = [*_others(table), *_seats(table), *_kitty(table), *_piles(table), *_hand(table, 327), *_trick(table)]
    else:
        height = 232 if table.trick else 156
        sprites = [*_hand(table, height - 58), *_lead(table)]
    if table.gone:
        sprites += _gone(table, height + 12)
        height += 26 + _ROW * len(table.gone)
    return Scene(
        height, (*_badges(table), *sprites), tuple(table_description.sentences(table)), table_description.latest(table)
    )


def _gone(table: Diagram, top: float) -> Iterator[Sprite]:
    """Lay out the earlier tricks, a row for each and a column for each player. The card led has an arrow."""
    for place in Place:
        yield Sprite(("gone", place), Tag(names.label(place), SHADE, PAPER), 108 + 70 * place.value, top)
    for row, trick in enumerate(table.gone, 1):
        yield Sprite(("gone", row), Tag(_("Trick {number}").format(number=row), SHADE, PAPER), 38, top + _ROW * row)
        for place, card in trick:
            arrow = "▸ " if card == trick[0][1] else ""
            chip = Tag(arrow + names.name(card), PAPER, colour(card.suit))
            yield Sprite(("gone", card), chip, 108 + 70 * place.value, top + _ROW * row, scale=1.2)


def _card(table: Diagram, card: Card, at: Point, scale: float = 1) -> Sprite:
    trump = table.trump if table.marks_bowers and is_bower(card, table.trump) else None
    return Sprite(card, Face(card, trump), *at, scale=scale, name=spoken(card, trump))


def _dealt(table: Diagram, sprite: Sprite, place: Place, number: int) -> Sprite:
    """Make a player's nth card fly in from the dealer, if the cards have just been dealt."""
    turns = [turn for turn, taker in enumerate(table.deal_order) if taker is place]
    if not turns or not table.dealer:
        return sprite
    packet_start = turns[number]
    while packet_start - 1 in turns:
        packet_start -= 1
    return replace(sprite, origin=_SEATS[table.dealer], delay=packet_start * _BETWEEN_CARDS)


def _hand(table: Diagram, y: float) -> Iterator[Sprite]:
    step = min(CARD[0] + 1, (WIDTH - 22 - CARD[0]) / max(1, len(table.hand) - 1))
    for number, card in enumerate(table.hand):
        along = number - (len(table.hand) - 1) / 2
        sprite = _card(table, card, (WIDTH / 2 + along * step, y + 1.1 * along**2 - 2))
        yield _dealt(table, replace(sprite, angle=2.2 * along), Place.YOU, number)


def _others(table: Diagram) -> Iterator[Sprite]:
    for place, count in table.held.items():
        x, y = _HELD[place]
        for number in range(0 if place in table.absent else count):
            along = number - (count - 1) / 2
            back = Sprite((place, number), Back(), x + 9 * along, y + 0.7 * along**2, 8 * along, _IN_OTHER_HAND)
            yield _dealt(table, back, place, number)


def _seat(table: Diagram, place: Place, at: Point) -> Sprite:
    won = table.tricks_won.get(place, 0)
    note = ngettext("{count} trick", "{count} tricks", won).format(count=won) if won else ""
    if place in table.absent:
        note = _("sits out")
    elif place is table.farmer and not won:
        note = _("exchanged")
    elif place is Place.PARTNER and table.names.get(place) not in (None, names.label(place)) and not won:
        note = _("partner")
    name = table.names.get(place) or names.label(place)
    return Sprite(place, Seat(name, note, place is (table.turn or table.winner)), *at, name=name)


def _open_hands(table: Diagram) -> Iterator[Sprite]:
    """Lay out a row for each player: by teams once the hand is over, and in playing order until then."""
    by_side, played = (Place.WEST, Place.EAST, Place.PARTNER, Place.YOU), dict(table.trick)
    for row, place in enumerate((Place.WEST, Place.PARTNER, Place.EAST, Place.YOU) if table.in_play else by_side):
        y, hand = 104 + 77 * row, table.open_hands[place]
        step = min(50, 150 / max(1, len(hand) - 1)) if table.in_play and table.trump else 53
        yield _seat(table, place, (44, y - 18))
        for number, tag in enumerate(_tags(table, place)):
            yield Sprite((place, tag), tag, 44, y + 10 + 17 * number, scale=0.85)
        for number, card in enumerate(hand):
            yield _card(table, card, (114 + step * number, y), 0.76 if table.in_play else 0.8)
        if table.in_play and table.trump and place not in table.absent:
            yield Sprite(("slot", place), Slot(), _PLAYED, y, scale=0.76)
        if place in played:
            yield _card(table, played[place], (_PLAYED, y), 0.76)
        if table.trick and place is table.trick[0][0]:
            yield Sprite(("led", table.trick[0]), Tag(_("led"), INK, PAPER), _PLAYED, y + 29, scale=0.85)


def _seats(table: Diagram) -> Iterator[Sprite]:
    for place, (x, y) in _SEATS.items():
        yield _seat(table, place, (x, y))
        for number, tag in enumerate(_tags(table, place)):
            if place.is_ours:
                side = -1 if place is table.dealer and number == 0 else 1
                yield Sprite((place, tag), tag, x + side * (42 + tag.size[0] / 2), y + 4)
            else:
                yield Sprite((place, tag), tag, _within_the_scene(x, tag.size[0]), y + 31 + 22 * number)


def _within_the_scene(x: float, width: float) -> float:
    """Return the nearest center to `x` at which something this wide is clear of both edges."""
    least = _MARGIN + width / 2
    return min(max(x, least), WIDTH - least)


def _tags(table: Diagram, place: Place) -> Iterator[Tag]:
    """Yield the dealer's tag, then what the player said. Once a card is led, only the maker's tag is left."""
    if place is table.dealer:
        yield Tag(_("Dealer"), "#27497f", PAPER)
    if place is table.maker and place in table.bids:
        # "Go alone in ♦" is too long for a tag, and the trump badge already shows the suit.
        yield Tag(_("Go alone") if table.alone else names.label(table.bids[place]), GOLD)
    elif place is table.maker:
        yield Tag(_("Alone") if table.alone else _("Called it"), GOLD)
    elif place is table.defender:
        yield Tag(_("Alone"), GOLD)
    elif place in table.bids:
        yield Tag(names.label(table.bids[place]))


def _kitty(table: Diagram) -> Iterator[Sprite]:
    if not table.kitty:
        return
    (x, y), dealer = MIDDLE, _SEATS[table.dealer] if table.dealer else None
    origin, delay = dealer if table.deal_order else None, len(table.deal_order) * _BETWEEN_CARDS
    for number in range(KITTY_SIZE - 1):
        yield Sprite(("kitty", number), Back(), x - 18 + 4 * number, y, 3 * number - 12, 1, "", origin, delay)
    if table.upcard and table.turned_down:
        yield Sprite("turned down", Back(), x + 2, y, 2)
        yield Sprite("turned down tag", _upcard_tag(table, table.upcard), x - 4, y + 58)
    elif table.upcard:
        yield replace(_card(table, table.upcard, (x + 8, y)), angle=3, origin=origin, delay=delay, exit=dealer)


def _upcard_tag(table: Diagram, upcard: Card) -> Tag:
    words = _("{card} down") if table.turned_down else _("{card} is up") if table.kitty else _("{card} was up")
    return Tag(words.format(card=names.name(upcard)), PAPER, colour(upcard.suit))


def _trick(table: Diagram) -> Iterator[Sprite]:
    gathered_to = _SEATS[table.winner] if table.winner else None
    for place, card in table.trick:
        yield replace(_card(table, card, _TRICK[place], _ON_TABLE), origin=_SEATS[place], exit=gathered_to)
    if table.trick:
        yield Sprite(("led", table.trick[0]), Tag(_("led"), INK, PAPER), *_LED[table.trick[0][0]])


def _piles(table: Diagram) -> Iterator[Sprite]:
    """Once the cards are played out, each trick lies face down before the player who won it."""
    if table.hand or table.trick or any(count for place, count in table.held.items() if place not in table.absent):
        return
    for place, won in table.tricks_won.items():
        x, y = _TRICK[place]
        for number in range(won):
            along = 24 * (number - (won - 1) / 2)
            across, down, angle = (along, 0.0, 0) if place.is_ours else ((x - MIDDLE[0]) / 5, along, 90)
            yield Sprite(("pile", place, number), Back(), x + across, y + down, angle, 0.5, origin=MIDDLE)


def _lead(table: Diagram) -> Iterator[Sprite]:
    for _place, card in table.trick[:1]:
        yield _card(table, card, (WIDTH / 2, 58))
        yield Sprite("led", Tag(_("led"), SHADE, PAPER), WIDTH / 2 + 56, 58)


def _badges(table: Diagram) -> Iterator[Sprite]:
    if table.trump:
        yield Sprite("trump", TrumpBadge(table.trump), 50, 21)
    if table.upcard and (table.in_play or not table.kitty):
        tag, scale = _upcard_tag(table, table.upcard), 0.9
        yield Sprite("upcard", tag, _within_the_scene(0, tag.size[0] * scale), 50, scale=scale)
    if table.buried:
        yield Sprite("buried", Tag("↓ " + " ".join(map(names.name, table.buried)), SHADE, PAPER), 50, 72, scale=0.9)
    rows = [(_("Score"), *table.score)] if table.score else []
    if table.tricks_won:
        ours = sum(won for place, won in table.tricks_won.items() if place.is_ours)
        rows.append((_("Tricks"), ours, sum(table.tricks_won.values()) - ours))
    if rows and table.totals:
        yield Sprite("score", Scoreboard(tuple(rows)), WIDTH - 59, 4)
