"""Draws cards on felt as SVG, and tables of text as HTML, for objects that display themselves in a notebook."""

import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, NamedTuple, Protocol

_CARD_WIDTH, _CARD_HEIGHT, _GAP, _MARGIN = 40, 56, 6, 10
_LINE_HEIGHT, _LETTER_WIDTH = 17, 7.6
"""The room that text needs. SVG cannot measure text, so a letter's width is a generous estimate."""
_FELT, _PAPER, _INK, _BLUE, _GOLD = "#17653f", "#fffdf7", "#1d2127", "#27497f", "#f5c84c"


class Face(NamedTuple):
    """What is printed on a card."""

    rank: str
    color: str
    suit: str | Sequence[tuple[str, str]]
    """The suit's character, or the SVG outlines that draw it, each with its color."""
    golden: bool = False
    """Whether the card is printed on gold, as the matta is."""


class Pictured(Protocol):
    """A card that can be drawn."""

    @property
    def face(self) -> Face: ...


class Shown(NamedTuple):
    """A card on the felt. It is face down if `card` is None."""

    card: Pictured | None
    tag: str = ""
    """A word to write under the card."""
    ringed: bool = False
    """Whether the card has a gold ring, as the winner of a trick does."""


Cell = str | Sequence[Shown]
"""Lines of text, or a row of cards."""


class Hand(tuple[Any, ...]):
    """A tuple of cards that draws itself."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return felt([[[Shown(card) for card in self]]])


def felt(rows: Sequence[Sequence[Cell]], caption: str = "") -> str:
    """Draw a grid of text and cards on green felt, with a caption under it. Empty rows and columns take no room."""
    columns = max(map(len, rows))
    widths = [max(_width(row[column]) for row in rows if column < len(row)) for column in range(columns)]
    width = 2 * _MARGIN - _GAP + max(sum(widths), 240 if caption else _GAP)
    parts, top = [], _MARGIN
    for row in rows:
        left = _MARGIN
        for cell, room in zip(row, widths, strict=False):
            parts.append(_draw_cell(cell, left, top, has_cards=any(_has_cards(each) for each in row)))
            left += room
        top += max(map(_height, row))
    caption_lines = "\n".join(textwrap.wrap(caption, max(1, int((width - 2 * _MARGIN) / _LETTER_WIDTH))))
    parts.append(_draw_text(caption_lines, _MARGIN, top))
    height = top + _height(caption_lines) + _MARGIN - _GAP
    in_words = [" ".join(filter(None, map(_in_words, row))) for row in rows]
    title = escape(" / ".join(filter(None, [*in_words, caption])))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'role="img" font-family="Arial, sans-serif" style="max-width:100%;height:auto"><title>{title}</title>'
        f'<rect width="{width}" height="{height}" rx="8" fill="{_FELT}"/>{"".join(parts)}</svg>'
    )


def _has_cards(cell: Cell) -> bool:
    return bool(cell) and not isinstance(cell, str)


def _width(cell: Cell) -> int:
    if _has_cards(cell):
        return len(cell) * (_CARD_WIDTH + _GAP)
    return round(max(map(len, str(cell).splitlines())) * _LETTER_WIDTH) + 2 * _GAP if cell else 0


def _height(cell: Cell) -> int:
    if not cell:
        return 0
    if isinstance(cell, str):
        return len(cell.splitlines()) * _LINE_HEIGHT + _GAP
    return _CARD_HEIGHT + _GAP + (14 if any(shown.tag for shown in cell) else 0)


def _in_words(cell: Cell) -> str:
    if isinstance(cell, str):
        return ", ".join(cell.splitlines())
    return " ".join(f"{shown.card or '?'} ({shown.tag})" if shown.tag else str(shown.card or "?") for shown in cell)


def _draw_cell(cell: Cell, left: int, top: int, has_cards: bool) -> str:
    if isinstance(cell, str):
        to_the_middle = max(0, _CARD_HEIGHT + _GAP - _height(cell)) // 2 if has_cards else 0
        return _draw_text(cell, left + 2, top + to_the_middle)
    return "".join(_draw_card(shown, left + number * (_CARD_WIDTH + _GAP), top) for number, shown in enumerate(cell))


def _draw_text(text: str, left: int, top: int) -> str:
    return "".join(
        f'<text x="{left}" y="{top + 13 + number * _LINE_HEIGHT}" font-size="14" fill="#fff">{escape(line)}</text>'
        for number, line in enumerate(text.splitlines())
    )


def _draw_card(shown: Shown, x: int, y: int) -> str:
    face, middle = shown.card.face if shown.card else None, x + _CARD_WIDTH // 2
    fill = _BLUE if face is None else "#ffe9a3" if face.golden else _PAPER
    edge = f'stroke="{_GOLD}" stroke-width="5"' if shown.ringed else f'stroke="{_PAPER}"'
    drawn = f'<rect x="{x}" y="{y}" width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="4" fill="{fill}" {edge}/>'
    if shown.tag:
        where = f'x="{middle}" y="{y + _CARD_HEIGHT + 12}" text-anchor="middle"'
        drawn += f'<text {where} font-size="11" fill="#fff">{escape(shown.tag)}</text>'
    if face is None:
        return drawn
    if isinstance(face.suit, str):
        suit = f'<text x="{middle}" y="{y + 48}" font-size="26">{face.suit}</text>'
    else:
        placed = f'transform="translate({middle} {y + 40}) scale(1.1)" stroke="{_INK}" stroke-width="0.5"'
        suit = "".join(f'<path d="{outline}" fill="{color}" {placed}/>' for outline, color in face.suit)
    rank = f'<text x="{middle}" y="{y + 22}" font-size="21" font-weight="bold">{face.rank}</text>'
    return f'{drawn}<g fill="{face.color}" text-anchor="middle">{rank}{suit}</g>'


class Html(str):
    """Text that is already HTML, and is not to be escaped."""


def paragraph(text: str, bold: bool = False) -> Html:
    """Return plain text as an HTML paragraph."""
    return Html(f"<p><b>{escape(text)}</b></p>" if bold else f"<p>{escape(text)}</p>")


def folded(summary: str, more: str) -> Html:
    """Return HTML that shows the summary, and shows the rest of the text after a click."""
    if not more:
        return Html(escape(summary))
    return Html(f'<details><summary style="display:list-item">{escape(summary)}</summary>{escape(more)}</details>')


def table(heads: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    """Return an HTML table with these column headings and rows. It takes its colors from the notebook's theme."""

    def cell(text: str, tag: str) -> str:
        # Only sentences wrap. JupyterLab would otherwise break figures and moves across lines.
        content, wrapping = (text, "normal;min-width:16em") if isinstance(text, Html) else (escape(text), "nowrap")
        look = f"text-align:left;vertical-align:top;white-space:{wrapping};padding:.3em .6em"
        return f'<{tag} style="{look}">{content}</{tag}>'

    def row(cells: Sequence[str], tag: str) -> str:
        return "<tr>" + "".join(cell(text, tag) for text in cells) + "</tr>"

    body = "".join(row(cells, "td") for cells in lines)
    return f'<table style="table-layout:auto"><thead>{row(heads, "th")}</thead><tbody>{body}</tbody></table>'
