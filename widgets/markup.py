"""Reasons and figures as HTML. All text is escaped here."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from cards.advice import Advice, Option
from cards.reasons import Reason
from cardschool.words import label, names, say
from cardschool.words.language import _, ngettext

_CARD = re.compile(r"(?:10|\w)?([♠♥♣♦])")


def text(words: str) -> str:
    """Escaped, with each card's name in its colour."""
    return _CARD.sub(lambda card: f'<b class="cs-card{" red" * (card[1] in "♥♦")}">{card[0]}</b>', escape(words))


def sentences(reasons: Iterable[Reason]) -> str:
    return text(" ".join(map(say, reasons)))


def option_bars(advice: Advice[Any], chosen: object) -> str:
    """Every option's worth, side by side."""
    rows = [(label(o.move), o.points, names.signed(o.points), o.move == chosen) for o in advice.options]
    return _bars(_("Average points for your side"), rows, max(1, *(abs(option.points) for option in advice.options)))


def outcome_bars(option: Option[Any]) -> str:
    """How often an option ends in each result."""
    rows = [
        (_outcome(result), chance if result >= 0 else -chance, names.percent(chance), False)
        for result, chance in sorted(option.outcomes.items(), reverse=True)
    ]
    return _bars(_("How the deal ends"), rows, 1)


def _outcome(result: int) -> str:
    if result > 0:
        return ngettext("We score {count}", "We score {count}", result).format(count=result)
    if result < 0:
        return ngettext("They score {count}", "They score {count}", -result).format(count=-result)
    return _("No score")


def _bars(caption: str, rows: Sequence[tuple[str, float, str, bool]], reach: float) -> str:
    lines = (
        f'<tr class="{"chosen" * chosen}"><th scope="row">{text(name)}</th><td class="cs-track">'
        f'<i class="{"gain" if value >= 0 else "loss"}" style="width:{abs(value) / reach / 2:.1%}"></i></td>'
        f"<td>{text(figure)}</td></tr>"
        for name, value, figure, chosen in rows
    )
    return f'<table class="cs-bars"><caption>{text(caption)}</caption>{"".join(lines)}</table>'
