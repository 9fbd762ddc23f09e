"""Lays out a probability table: the cards that are held, and under them a grid of the deck or a tree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cards.probability.packs import TRUMP, Branch, Column, Held, Layout, Pack, columns
from cards.sette.engine.counting import Count, Kind
from cards.sette.engine.deck import MATTA
from cardschool.words import names
from cardschool.words.euchre.names import spoken as french_name
from cardschool.words.language import _
from cardschool.words.probability.names import branch
from cardschool.words.sette.names import spoken as italian_name
from widgets.euchre import art as french
from widgets.probability.art import Gap, Head, Limb, Tile
from widgets.sette import art as italian
from widgets.sette.art import Label
from widgets.table.furniture import CARD, Back
from widgets.table.marks import Mark, Ring
from widgets.table.pen import GOLD, INK, PAPER, SHADE
from widgets.table.scene import WIDTH, Picture, Point, Scene, Sprite

_HELD, _ALONE = 92, 124
"""The height of the cards that are held, above something else or alone."""
_HEADS, _ROW, _LEAF = 26, 46, 40


def scene(table: Layout) -> Scene:
    top = _ALONE
    if table.grid or table.tree:
        top = _HELD if table.held else 0
    sprites, words = [*_all_held(table, top)], [*(_held_in_words(table, each) for each in table.held if each.cards)]
    if table.trump:
        words.append(_("Hearts are trump."))
    if table.grid:
        sprites += _grid(table, top)
        words.append(
            _("A grid shows the {count} cards in the deck, with one row for each suit.").format(
                count=len(table.pack.cards)
            )
        )
        top += _HEADS + 4 * _ROW + 10
    if table.tree:
        sprites += _tree(table.tree, (10, top + _leaves(table.tree) * _LEAF / 2), top, ())
        words += _paths(table.tree, "")
        top += _leaves(table.tree) * _LEAF + 6
    return Scene(top, tuple(sprites), tuple(words or [_("You are not holding any cards.")]))


def _name(pack: Pack, card: Any) -> str:
    if pack is Pack.EUCHRE:
        return french_name(card)
    return _("{card}, the matta").format(card=italian_name(card)) if card == MATTA else italian_name(card)


def _title(table: Layout, held: Held) -> str:
    who = names.label(held.who) if held.who else _("Drawn")
    if table.pack is Pack.EUCHRE or not held.who or not held.cards or None in held.cards:
        return who
    own = Count.of(held.cards).worth(table.rules)
    total = _("Bust") if own.kind is Kind.BUST else names.name(own.total)
    return f"{who}: {total}"


def _held_in_words(table: Layout, held: Held) -> str:
    cards = (_name(table.pack, card) if card else _("a face-down card") for card in held.cards)
    return f"{_title(table, held)}. {names.capitalised('; '.join(cards))}."


def _all_held(table: Layout, height: float) -> Iterator[Sprite]:
    """Lay out the groups of held cards side by side."""
    groups, scale = [each for each in table.held if each.cards], 0.72 if height == _HELD else 1.0
    badge_width = 96 if table.trump and height == _HELD else 0
    room = (WIDTH - badge_width) / max(1, len(groups))
    for number, held in enumerate(groups):
        x, width = room * (number + 0.5), CARD[0] * scale
        step = min(width + 4, (room - 14 - width) / max(1, len(held.cards) - 1))
        y = height - CARD[1] * scale / 2 - (4 if height == _HELD else 8)
        yield Sprite(("held", number), Label(_title(table, held), 13, SHADE, PAPER), x, y - CARD[1] * scale / 2 - 12)
        for place, card in enumerate(held.cards):
            at = x + step * (place - (len(held.cards) - 1) / 2)
            yield Sprite(("held", number, place), _face(table, card), at, y, scale=scale)
    if table.trump:
        yield Sprite(
            "trump",
            french.TrumpBadge(TRUMP),
            WIDTH - 50,
            56 if height == _HELD else 14,
            scale=1.0 if height == _HELD else 0.8,
        )
    if not groups and height != _HELD and height:
        yield Sprite("deck", Back(), WIDTH / 2, height / 2)


def _face(table: Layout, card: Any) -> Picture:
    if card is None:
        return Back()
    return italian.Face(card) if table.pack is Pack.SETTE else french.Face(card)


def _grid(table: Layout, top: float) -> Iterator[Sprite]:
    own = columns(table.pack)
    pitch = (WIDTH - 6) / len(own)
    for across, (column, cards) in enumerate(own.items()):
        x = 3 + pitch * (across + 0.5)
        if table.heads:
            yield Sprite(
                column, Head(pitch - 3), x, top + _HEADS - 15, name=_column(table.pack, column), in_a_grid=True
            )
        for down, card in enumerate(cards):
            picture, scale = (italian.Mini(card), 1.15) if table.pack is Pack.SETTE else (Tile.of(card), 1.0)
            y = top + _HEADS + 4 + _ROW * (down + 0.5)
            sprite = Sprite(card, picture, x, y, scale=scale, name=_name(table.pack, card), in_a_grid=True)
            if table.gaps and card in table.seen:
                yield replace(sprite, key=("gap", card), picture=Gap(picture.size))
                continue
            yield sprite
            if card in table.ringed:
                yield replace(sprite, key=("ring", card), picture=Ring(picture.size, Mark.RIGHT, tight=True))


def _column(pack: Pack, column: Column) -> str:
    return _("Whole column of the {card}").format(
        card=(italian_name if pack is Pack.SETTE else french_name)(column.top)
    )


def _leaves(tree: Sequence[Branch]) -> int:
    return sum(_leaves(each.onward) or 1 for each in tree)


def _chance(node: Branch) -> str:
    if node.chance:
        return names.name(node.chance)
    return "?" if node.asked else ""


def _tree(tree: Sequence[Branch], root: Point, top: float, path: tuple[int, ...]) -> Iterator[Sprite]:
    for number, node in enumerate(tree):
        height, here, size = (_leaves(node.onward) or 1) * _LEAF, (*path, number), 13
        words = Label(names.capitalised(branch(node.ending)), size)
        start, y = (258 if path else 82), top + height / 2
        scale = min(1, 96 / words.size[0])
        yield Sprite(("limb", here), Limb((start - root[0], y - root[1])), *root)
        yield from _tree(node.onward, (start + words.size[0] * scale, y), top, here)
        yield Sprite(("ending", here), words, start + words.size[0] * scale / 2, y, scale=scale)
        if text := _chance(node):
            colours = (GOLD, INK) if node.asked else ("#0b3523", PAPER)
            yield Sprite(
                ("chance", here), Label(text, 14, *colours), start - 32, y + (root[1] - y) * 32 / (start - root[0])
            )
        top += height


def _paths(tree: Sequence[Branch], before: str) -> Iterator[str]:
    for node in tree:
        here = before + branch(node.ending) + (f" ({text})" if (text := _chance(node)) else "")
        if node.onward:
            yield from _paths(node.onward, here + " → ")
        else:
            yield _("One path through the tree is {path}.").format(path=here)
