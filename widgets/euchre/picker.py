"""The whole deck laid out, to pick cards from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cards.euchre import Card, Rank
from cards.euchre.deck import DECK
from cards.euchre.diagram import Diagram
from cardschool.words.euchre.names import spoken
from widgets.euchre import layout
from widgets.euchre.art import Face
from widgets.table.furniture import Tag
from widgets.table.pen import INK, PAPER
from widgets.table.scene import Scene, Sprite


@dataclass(frozen=True)
class Picking:
    owners: Mapping[Card, str]


def scene(table: Picking | Diagram) -> Scene:
    if isinstance(table, Diagram):
        return layout.scene(table)
    return Scene(350, tuple(_deck(table)), tuple(f"{spoken(card)}: {owner}." for card, owner in table.owners.items()))


def _deck(table: Picking) -> Iterator[Sprite]:
    for card in DECK:
        row, column = divmod(card.index, len(Rank))
        x, y = 35 + 58 * column, 52 + 83 * row
        owner = table.owners.get(card)
        yield Sprite(
            card, Face(card, None), x, y, scale=0.8, name=f"{spoken(card)}: {owner}" if owner else spoken(card)
        )
        if owner:
            yield Sprite(("over", card), Tag(owner, INK, PAPER), x, y + 24, scale=0.8)
