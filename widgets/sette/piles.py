"""One person's piles, with their totals, drawn as large as their part of the table allows."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cards.sette import Card
from cards.sette.diagram import Diagram, PlayerArea
from cards.sette.engine.counting import Kind
from cards.sette.engine.deck import MATTA
from cards.sette.engine.piles import Status
from cardschool.words import names
from cardschool.words.language import _
from cardschool.words.sette.names import spoken
from widgets.sette.art import MINI, Cover, Face, Index, Label, Mini
from widgets.table.furniture import CARD, Back
from widgets.table.pen import GOLD, INK, PAPER, RED
from widgets.table.scene import Picture, Point, Sprite

TAPPED_IN_A_ROW, TAPPED_ROW = 5, 76
"""Cards that are to be tapped do not overlap, and go on in another row, so much lower."""
_GAP, _LINES = 4, 4


class Area(NamedTuple):
    """The part of the table that one person's piles may use."""

    left: float
    right: float
    middle: float
    """Piles are centered here, as nearly as they fit."""
    top: float
    height: float
    """For cards and totals."""
    scale: float = 0
    """The largest for whole faces. With none, the cards are small ones."""


class _Size(NamedTuple):
    small: bool
    scale: float

    @property
    def card(self) -> Point:
        width, height = MINI if self.small else CARD
        return width * self.scale, height * self.scale

    @property
    def step(self) -> float:
        """What must show of a card that another overlaps: its index."""
        return (15 if self.small else 23) * self.scale


def face(table: Diagram, card: Card) -> Face:
    return Face(card, plain=not table.totals and card.rank > 7)


def named(table: Diagram, card: Card) -> str:
    return _("{card}, the matta").format(card=spoken(card)) if card == MATTA and table.totals else spoken(card)


def total(table: Diagram, place: PlayerArea, number: int, brief: bool = False, size: float = 11.5) -> Label | None:
    """Return the label for a pile's total, if any. A `brief` one shows a stand or a bust only by its colors."""
    pile, several = place.piles[number], len(place.piles) > 1
    worth, lit, stood = pile.worth(table.rules), several and number == place.playing, pile.status is Status.STOOD
    if not table.totals:
        return None
    if pile.status is Status.SAT_OUT:
        return Label(_("sits out"), size, INK, PAPER)
    if None in pile.cards:
        seen = [f"{names.name(Fraction(pile.count.least, 2))} + ?"] if pile.known else []
        if stood:
            return Label(", ".join([*seen, _("stands")][: 1 if brief else 2]), size, INK, PAPER)
        return Label(seen[0], size, GOLD if lit else PAPER) if seen else None
    if not pile.cards:
        return None
    kinds = {Kind.AMBLE: _("Amblé"), Kind.DOUBLE_SEVEN: "7 + 7" if brief else _("Double 7")}
    if not brief:
        kinds[Kind.BUST] = _("{total} bluff") if stood and not place.deals else _("{total} bust")
    words = kinds.get(worth.kind, "{total}").format(total=names.name(worth.total))
    if place.won:
        won = place.won[number]
        return Label(f"{words}  {names.signed(won)}", size, "#c9f2d3" if won > 0 else "#ffd9d4")
    if several and (place.near or not brief):
        words = f"{number + 1}: {words}"
    return Label(words, size, GOLD if lit or worth.kind.is_amble else PAPER, RED if worth.kind is Kind.BUST else INK)


@dataclass(frozen=True)
class Piles:
    """Lays out one person's piles within an area."""

    table: Diagram
    place: PlayerArea
    area: Area
    deck: Point | None
    """Where cards come from."""

    def sprites(self) -> Iterator[Sprite]:
        """Lay out the piles, fanned side by side if they fit, and otherwise in lines."""
        area, piles = self.area, self.place.piles
        faces = [_Size(False, scale / 100) for scale in range(round(area.scale * 100), 54, -6)]
        for size in (*faces, *(_Size(True, scale / 10) for scale in range(12 if faces else 11, 6, -1))):
            for brief in (False, True):
                text = 14 if size.scale > 0.7 and not (size.small or brief) else 11.5
                labels = [total(self.table, self.place, number, brief, text) for number in range(len(piles))]
                if sum(self._widths(size, size.step, labels)) + _GAP * (len(piles) - 1) <= area.right - area.left:
                    return self._fanned(size, labels)
        return self._in_lines()

    def to_tap(self) -> Iterator[Sprite]:
        """Lay out a single pile so that each card can be tapped."""
        area, count = self.area, len(self.place.piles[0].cards)
        across, rows = min(count, TAPPED_IN_A_ROW), ceil(count / TAPPED_IN_A_ROW)
        step = min(CARD[0] * area.scale + _GAP, (area.right - area.left) / across)
        scale = (step - _GAP) / CARD[0] if rows == 1 else 0.7
        left, y = self._start(step * across), area.top + CARD[1] * scale / 2
        for depth in range(count):
            at = left + step * (depth % across + 0.5), y + TAPPED_ROW * (depth // across)
            yield from self._card(0, depth, at, _Size(False, scale))
        if label := total(self.table, self.place, 0, size=14):
            yield self._label(0, label, (left + step / 2 + at[0]) / 2, at[1] + CARD[1] * scale / 2 + 7)

    def _widths(self, size: _Size, step: float, labels: list[Label | None]) -> list[float]:
        return [
            max(size.card[0] + step * (len(pile.cards) - 1), label.size[0] if label else 0)
            for pile, label in zip(self.place.piles, labels, strict=True)
        ]

    def _start(self, width: float) -> float:
        return max(self.area.left, min(self.area.middle - width / 2, self.area.right - width))

    def _fanned(self, size: _Size, labels: list[Label | None]) -> Iterator[Sprite]:
        area, piles, (width, height) = self.area, self.place.piles, size.card
        room, gaps = area.right - area.left, len(piles) - 1
        step = width + (-3 if gaps else 2)  # The cards of a split pile always touch, to tell one pile from the next.
        while step > size.step and sum(self._widths(size, step, labels)) + 3 * _GAP * gaps > room:
            step = max(size.step, step - 1)
        widths = self._widths(size, step, labels)
        gap = min(4 * _GAP, (room - sum(widths)) / max(1, gaps))
        left, y = self._start(sum(widths) + gap * gaps), area.top + (area.height - 16) / 2
        for number, (pile, label, span) in enumerate(zip(piles, labels, widths, strict=True)):
            for depth in range(len(pile.cards)):
                x = left + span / 2 + step * (depth - (len(pile.cards) - 1) / 2)
                yield from self._card(number, depth, (x, y), size)
            if label:
                yield self._label(number, label, left + span / 2, y + height / 2 + 7)
            left += span + gap

    def _in_lines(self) -> Iterator[Sprite]:
        """Lay out only the cards' indices, a pile to a line. The longest piles take any spare lines."""
        area, piles = self.area, self.place.piles
        lines = [1] * len(piles)
        for _spare in range(_LINES - len(piles)):
            longest = max(range(len(piles)), key=lambda number: len(piles[number].cards) / lines[number])
            if len(piles[longest].cards) > 5 * lines[longest]:
                lines[longest] += 1
        pitch = min(20, area.height / sum(lines))
        for number, pile in enumerate(piles):
            label, across = total(self.table, self.place, number, True, 11), ceil(len(pile.cards) / lines[number])
            room = area.right - area.left - (label.size[0] + 1 if label else 0)
            step, top = min(pitch, room / across), area.top + pitch * (sum(lines[:number]) + 0.5)
            for depth, card in enumerate(pile.cards):
                picture = Index(card, step - 0.5, pitch - 0.5, depth == pile.covered and not self.table.shown)
                at = area.left + step * (depth % across + 0.5), top + pitch * (depth // across)
                yield Sprite((self.place.who, number, depth), picture, *at, origin=self.deck)
            if label:
                x = area.left + step * across + 1 + label.size[0] / 2
                yield self._label(number, label, x, top + pitch * (lines[number] - 1))

    def _card(self, number: int, depth: int, at: Point, size: _Size) -> Iterator[Sprite]:
        table, pile, key = self.table, self.place.piles[number], (self.place.who, number, depth)
        card = pile.cards[depth]
        picture: Picture = Mini(card) if size.small else face(table, card) if card else Back()
        known_as = card if card and table.taps_cards else key
        yield Sprite(known_as, picture, *at, 0, size.scale, named(table, card) if card else "", self.deck)
        if card and depth == pile.covered and not table.shown:
            yield Sprite(("over", known_as), Cover(size.card, bool(self.area.scale)), *at, origin=self.deck)

    def _label(self, number: int, label: Label, x: float, y: float) -> Sprite:
        return Sprite((self.place.who, number, "total"), label, x, y)
