"""Each person's stack of counters, and the counters that fly between the stacks when a hand is settled."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import ceil

from cards.sette.diagram import Diagram, PlayerArea, Who
from cardschool.words import names
from widgets.table.pen import PAPER, Pen
from widgets.table.scene import Picture, Point, Sprite

_AT_THE_START, _TALLEST = 4, 8
"""How many counters are drawn in a stack, before anyone has won anything and at most."""
_MOST_IN_FLIGHT = 5
_BETWEEN_COUNTERS = 0.09
"""Seconds."""
_THICKNESS = 2.4


@dataclass(frozen=True)
class Stack(Picture):
    """Counters piled up, seen from the side. The origin is the middle of the lowest."""

    height: int

    @property
    def size(self) -> Point:
        return 20, 10 + 2 * _THICKNESS * self.height

    def draw(self, pen: Pen) -> None:
        for number in range(self.height):
            pen.box(0, -_THICKNESS * number, 15, 7, 3.5, "#c21f2e", PAPER, 0.9)


def in_words(table: Diagram, place: PlayerArea) -> str:
    """Return the figure beside a name: the counters in their stack, or else what they have won so far."""
    if place.counters is None:
        return ""
    return names.signed(place.counters) if table.stack is None else names.decimal(table.stack + place.counters, 0)


def sprites(table: Diagram, spots: Mapping[Who, Point]) -> Iterator[Sprite]:
    """Lay out a stack at each person's spot, and send what each player won or lost to or from the dealer's."""
    if table.stack is None:
        return
    tops = {}
    for place in table.places:
        share = 1 + (place.counters or 0) / table.stack
        height = max(0, min(_TALLEST, ceil(_AT_THE_START * share)))
        x, y = spots[place.who]
        tops[place.who] = x, y - _THICKNESS * max(0, height - 1)
        yield Sprite((place.who, "stack"), Stack(height), x, y)
    dealer = next(place.who for place in table.places if place.deals)
    for place in table.places:
        won = sum(place.won)
        payer, paid = (dealer, place.who) if won > 0 else (place.who, dealer)
        for number in range(min(abs(won), _MOST_IN_FLIGHT)):
            delay = number * _BETWEEN_COUNTERS
            yield Sprite((place.who, "paid", number), Stack(1), *tops[paid], origin=tops[payer], delay=delay)
