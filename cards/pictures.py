"""Draws cards, hands, states and advice for a notebook, using only the notation and no translated words."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, Protocol

_WIDTH, _HEIGHT, _GAP, _LABEL = 40, 56, 6, 74


class Pictured(Protocol):
    """A card that can be drawn."""

    @property
    def face(self) -> tuple[str, str, str]:
        """Return the card's corner index, its suit's sign, and their color."""


class Hand(tuple[Any, ...]):
    """A tuple of cards that draws itself."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return rows([("", self)])


def rows(lines: Iterable[tuple[str, Sequence[Pictured | None]]]) -> str:
    """Draw labeled rows of cards on felt, as SVG. None stands for a card that is face down."""
    shown = [(label, cards) for label, cards in lines if cards] or [("", ())]
    left = _GAP + _LABEL if any(label for label, _ in shown) else _GAP
    width = left + (_WIDTH + _GAP) * max(len(cards) for _, cards in shown)
    height = _GAP + (_HEIGHT + _GAP) * len(shown)
    parts = [f'<rect width="{width}" height="{height}" rx="8" fill="#17653f"/>']
    for row, (label, cards) in enumerate(shown):
        top = _GAP + row * (_HEIGHT + _GAP)
        parts.append(f'<text x="{left / 2}" y="{top + 33}" font-size="14" fill="#fff">{escape(label)}</text>')
        parts += [_card(card, left + column * (_WIDTH + _GAP), top) for column, card in enumerate(cards)]
    title = escape(
        " / ".join(f"{label} {' '.join(str(card or '?') for card in cards)}".strip() for label, cards in shown)
    )
    style = 'role="img" font-family="sans-serif" font-weight="bold" text-anchor="middle"'
    size = f'width="{width}" height="{height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}><title>{title}</title>{"".join(parts)}</svg>'


def _card(card: Pictured | None, x: int, y: int) -> str:
    fill = "#fffdf7" if card else "#27497f"
    blank = f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="4" fill="{fill}" stroke="#fffdf7"/>'
    if card is None:
        return blank
    *signs, color = card.face
    marks = (f'<text x="{x + _WIDTH / 2}" y="{y + 24 * n}">{sign}</text>' for n, sign in enumerate(signs, 1))
    return f'{blank}<g font-size="21" fill="{color}">{"".join(marks)}</g>'


def table(heads: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    """Return an HTML table with these column headings and rows of plain text."""

    def row(cells: Sequence[str], tag: str) -> str:
        return "<tr>" + "".join(f'<{tag} style="text-align:left">{escape(cell)}</{tag}>' for cell in cells) + "</tr>"

    return f"<table>{row(heads, 'th')}{''.join(row(cells, 'td') for cells in lines)}</table>"
