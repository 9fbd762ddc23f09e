"""The card picker, which lays out the whole deck so that the learner can tap cards into hands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from cards.euchre import Card, Rank
from cards.euchre.diagram import Diagram
from cards.euchre.engine.deck import DECK, HAND_SIZE
from cards.euchre.engine.seats import SEATS, Place
from cards.reasons import because
from cardschool.words import names
from cardschool.words.euchre.names import spoken
from cardschool.words.language import _
from widgets.euchre import layout
from widgets.euchre.art import Face
from widgets.games.analysis_board import CANCEL
from widgets.table.furniture import Slot, Tag
from widgets.table.marks import Mark
from widgets.table.pen import INK, PAPER
from widgets.table.scene import Scene, Sprite
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script
from widgets.ui.setting_rows import Rows, Setting

DONE = because("cards-done")
_UPCARD = len(SEATS)
"""The upcard is the last of the places that cards are picked for, after the four hands."""


@dataclass(frozen=True)
class Picking:
    """The picker's diagram: the deck, with a label on each card that has an owner."""

    owners: Mapping[Card, str]
    only: frozenset[object] = frozenset(DECK)
    """The cards to show. The others leave gaps, so that each card is always in the same place."""


def pick(panel: Panel, given: Sequence[Sequence[Card]]) -> Script[list[tuple[Card, ...]] | None]:
    """Let the learner edit the four hands and the upcard. Return those five piles, or None if they cancel."""
    piles = list(map(tuple, given))
    place = 0
    labels = [*(names.label(Place.of(seat)) for seat in SEATS), _("Upcard")]

    def rows() -> Rows:
        buttons = [Setting(label, partial(panel.interrupt, n), n == place) for n, label in enumerate(labels)]
        return [(_("Cards for"), buttons)]

    panel.clear()
    panel.settings.show(rows)
    while True:
        owners = {card: label for label, pile in zip(labels, piles, strict=True) for card in pile}
        panel.show(Picking(owners), dict.fromkeys(piles[place], Mark.PICKED))
        panel.prompt(because("pick-upcard") if place == _UPCARD else because("pick-hand", who=Place.of(place)))
        pressed = yield Ask(DECK, [DONE, CANCEL])
        panel.clear_feedback()
        if isinstance(pressed, int):
            place = pressed
        elif isinstance(pressed, Card):
            was_here = pressed in piles[place]
            piles = [tuple(card for card in pile if card != pressed) for pile in piles]
            if not was_here:
                capacity = 1 if place == _UPCARD else HAND_SIZE
                piles[place] = (*piles[place], pressed)[-capacity:]
                if len(piles[0]) == HAND_SIZE and not piles[_UPCARD]:
                    place = _UPCARD
        elif pressed == CANCEL:
            return None
        elif len(piles[0]) < HAND_SIZE or not piles[_UPCARD]:
            panel.tell(Tone.WRONG, [because("needs-hand-and-upcard-picked")])
        else:
            return piles


def scene(table: Picking | Diagram) -> Scene:
    """Lay out either the picker's deck or an ordinary Euchre table."""
    if isinstance(table, Diagram):
        return layout.scene(table)
    return Scene(350, tuple(_deck(table)), tuple(f"{spoken(card)}: {owner}." for card, owner in table.owners.items()))


def _deck(table: Picking) -> Iterator[Sprite]:
    for card in DECK:
        row, column = divmod(card.index, len(Rank))
        x, y = 35 + 58 * column, 52 + 83 * row
        owner = table.owners.get(card)
        if card not in table.only:
            yield Sprite(("gap", card), Slot(), x, y, scale=0.7)
            continue
        yield Sprite(
            card, Face(card, None), x, y, scale=0.8, name=f"{spoken(card)}: {owner}" if owner else spoken(card)
        )
        if owner:
            yield Sprite(("over", card), Tag(owner, INK, PAPER), x, y + 24, scale=0.8)
