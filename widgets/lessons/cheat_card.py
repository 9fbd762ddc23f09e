"""A game's cheat card: what a beginner needs at a real table, on one phone screen or one printed page."""

from collections.abc import Sequence
from html import escape

from ipywidgets import HTML

from cardschool.words.language import _
from widgets.ui import markup
from widgets.ui.buttons import part
from widgets.ui.panel import Sheet

Topic = tuple[str, str]
"""A heading of a word or two, and a few sentences about it, in the language being spoken."""


def cheat_card(title: str, topics: Sequence[Topic]) -> Sheet:
    """Return the card. In the web app it has a button that prints the card and nothing else."""
    button = _("Print this card")
    rows = "".join(f"<p><strong>{markup.text(heading)}</strong> {markup.text(words)}</p>" for heading, words in topics)
    head = f'<h2>{escape(title)}</h2><button type="button" class="cs-print-card">{escape(button)}</button>'
    return Sheet("cs-sheet", part(HTML, "cs-cheat-card", value=f'<div class="cs-card-head">{head}</div>{rows}'))
