"""A game's method as a sheet: small tables and one-line rules, which print on one page.

In a notebook named `method.ipynb`, the served page has a Print button, and prints the sheet and nothing else.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ipywidgets import HTML

from widgets.ui import markup
from widgets.ui.buttons import part
from widgets.ui.panel import Sheet


@dataclass(frozen=True)
class Figures:
    """A small table on the sheet. Each row begins with its name."""

    caption: str
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Lines:
    """A list on the sheet, with bullets or numbers."""

    lines: Sequence[str]
    first: int | None = None
    """The first line's number, if they are numbered."""


@dataclass(frozen=True)
class Section:
    """A titled part of the sheet, which is never split between columns.

    Its words are plain text, in the language being spoken.
    """

    title: str
    parts: Sequence[str | Figures | Lines]


def method_sheet(title: str, sections: Sequence[Section], footnote: str = "") -> Sheet:
    """Return the sheet. The title is shown only on paper, since the notebook has a heading of its own."""
    body = "".join(
        f"<section><h2>{markup.text(section.title)}</h2>{''.join(map(_html, section.parts))}</section>"
        for section in sections
    )
    foot = footnote and f'<p class="cs-footnote">{markup.text(footnote)}</p>'
    html = f'<p class="cs-title">{markup.text(title)}</p><div class="cs-columns">{body}</div>{foot}'
    return Sheet("cs-sheet", part(HTML, "cs-method", value=html))


def _html(piece: str | Figures | Lines) -> str:
    if isinstance(piece, str):
        return f"<p>{markup.text(piece)}</p>"
    if isinstance(piece, Figures):
        return markup.figures(piece.caption, piece.heads, piece.rows)
    items = "".join(f"<li>{markup.text(line)}</li>" for line in piece.lines)
    return f"<ul>{items}</ul>" if piece.first is None else f'<ol start="{piece.first}">{items}</ol>'
