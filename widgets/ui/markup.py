"""Reasons and figures as HTML. All text is escaped here."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any
from urllib.parse import urlencode

from cards.advice import Advice, Option, Unseen
from cards.reasons import Reason
from cardschool.words import label, names, say
from cardschool.words.euchre.names import spoken_sign
from cardschool.words.language import _, ngettext

_CARD = re.compile(r"(?:10|\w)?([♠♥♣♦])")
SUIT_CLASSES = {"♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds"}
_MOST_BARS = 6
TOOLS_FIRST = '<span class="cs-tools-first"></span>'
"""In a panel's aside: its settings are to come before it."""


def text(words: str) -> str:
    """Escape text as HTML, and give each card in it its color and its spoken name."""
    return _CARD.sub(_card, escape(words))


def _card(found: re.Match[str]) -> str:
    name = spoken_sign(found[0])
    label = f' role="img" aria-label="{escape(name)}"' if name else ""
    return f'<b class="cs-card {SUIT_CLASSES[found[1]]}"{label}>{found[0]}</b>'


def table_in_words(words: Iterable[str], marks: Iterable[str]) -> str:
    """Return the list that describes a table to a screen reader."""
    lines, title = "".join(f"<li>{escape(line)}</li>" for line in (*words, *marks)), _("The table")
    return lines and f'<ul aria-label="{escape(title)}">{lines}</ul>'


def sentences(reasons: Iterable[Reason]) -> str:
    return text(" ".join(map(say, reasons)))


def paragraph(reasons: Iterable[Reason], heading: str = "") -> str:
    lead = f"<strong>{text(heading)}</strong> " if heading else ""
    return f"<p>{lead}{sentences(reasons)}</p>"


def house_rules(rules: Sequence[Reason]) -> str:
    items = "".join(f"<li>{text(say(rule))}</li>" for rule in rules)
    heading = text(_("House rules"))
    return f'<div class="cs-house"><b>{heading}</b><ul>{items}</ul></div>' if rules else ""


def small_print(reasons: Sequence[Reason]) -> str:
    return f'<p class="cs-small-print">{sentences(reasons)}</p>' if reasons else ""


def meter(share: float) -> str:
    """Return a bar that is filled to a share from 0 to 1."""
    return f'<div class="cs-meter"><i style="width:{share:.1%}"></i></div>'


def option_bars(advice: Advice[Any], chosen: object) -> str:
    """Return bars that compare the options' values, with the chosen one in bold."""
    if advice.options[0].stake:  # Of many bets, the best, the worst and the chosen one say all that there is to say.
        many = len(advice.options) > _MOST_BARS
        shown = (
            o for n, o in enumerate(advice.options) if not many or n < 2 or o.move in (chosen, advice.options[-1].move)
        )
        return point_bars(_("Average counters won"), {label(o.move): o.points for o in shown}, label(chosen))
    if not advice.options[0].by_score:
        return point_bars(
            _("Average points for your team"), {label(o.move): o.points for o in advice.options}, label(chosen)
        )
    rows = [(label(o.move), o.win_chance or 0, names.percent(o.win_chance or 0, 1)) for o in advice.options]
    return share_bars(_("Your chance of winning the game"), rows, label(chosen))


def outcome_bars(option: Option[Any]) -> str:
    """Return bars that show how often an option ends in each result."""
    rows = [
        (_outcome(result), _bar(chance / 2 if result >= 0 else -chance / 2), names.percent(chance))
        for result, chance in sorted(option.outcomes.items(), reverse=True)
    ]
    return _bars(_("How the hand ends"), rows)


def point_bars(caption: str, points: Mapping[str, float], bold: str = "") -> str:
    """Return bars with gains to the right of a line, and losses to its left."""
    reach = 2 * max(1, *map(abs, points.values()))
    return _bars(caption, [(name, _bar(value / reach), names.signed(value)) for name, value in points.items()], bold)


def share_bars(caption: str, rows: Sequence[tuple[str, float, str]], bold: str = "") -> str:
    """Return a bar for each row, which has a name, a share from 0 to 1, and a figure."""
    return _bars(
        caption, [(name, f'<td class="cs-share">{meter(share)}</td>', figure) for name, share, figure in rows], bold
    )


def note(html: str) -> str:
    """Wrap HTML as a note for a panel's aside."""
    return html and f'<div class="cs-note">{html}</div>'


def address(**arguments: str) -> str:
    """Return a marker that makes a served page replace the query in its address with these arguments."""
    query = f"?{urlencode(arguments)}" if arguments else ""
    return f'<span data-query="{escape(query)}"></span>'


def folded(title: str, html: str) -> str:
    return f"<details><summary>{text(title)}</summary>{html}</details>"


def figures(
    caption: str, heads: Sequence[str], rows: Iterable[Sequence[str]], bold: int | None = None, look: str = ""
) -> str:
    """Return a plain table of figures. Each row begins with its name."""
    head = "".join(f'<th scope="col">{text(words)}</th>' for words in heads)
    body = "".join(
        f'<tr class="{"chosen" if number == bold else ""}"><th scope="row">{text(name)}</th>'
        f"{''.join(f'<td>{text(cell)}</td>' for cell in cells)}</tr>"
        for number, (name, *cells) in enumerate(rows)
    )
    top = f"<caption>{text(caption)}</caption><thead><tr>{head}</tr></thead>"
    return f'<table class="{f"cs-figures {look}".strip()}">{top}{body}</table>'


def whereabouts(unseen: Unseen, called: Mapping[Any, str], caption: str = "") -> str:
    """Return a folded table of the chance that each player holds each hidden card."""
    if not unseen:
        return ""
    heads = (_("Card"), *(called.get(place) or label(place) for place in next(iter(unseen.values()))), _("Buried"))
    head, rows = "".join(f'<th scope="col">{text(words)}</th>' for words in heads), []
    for card, by_player in unseen.items():
        chances = (*by_player.values(), max(0.0, 1 - sum(by_player.values())))
        cells = "".join(f'<td style="--share:{chance:.0%}">{text(names.percent(chance))}</td>' for chance in chances)
        rows.append(f'<tr><th scope="row">{text(names.name(card))}</th>{cells}</tr>')
    caption = caption or _("Estimated from the moves so far")
    top = f"<caption>{text(caption)}</caption><thead><tr>{head}</tr></thead>"
    return folded(
        _("Where the hidden cards probably are"), f'<table class="cs-figures cs-where">{top}{"".join(rows)}</table>'
    )


def small_cards(caption: str, cards: Sequence[tuple[str, str, bool]]) -> str:
    """Return a row of small cards. Each is given as its owner, its name, and whether it won."""
    shown = (
        f'<li class="{"won" if won else ""}">{text(card)}{escape(whose)}{" ✓" if won else ""}</li>'
        for whose, card, won in cards
    )
    return f'<div class="cs-small">{escape(caption)}<ol>{"".join(shown)}</ol></div>'


def _outcome(result: int) -> str:
    if result > 0:
        return ngettext("We score {count}", "We score {count}", result).format(count=result)
    if result < 0:
        return ngettext("They score {count}", "They score {count}", -result).format(count=-result)
    return _("No score")


def _bar(width: float) -> str:
    return (
        f'<td class="cs-track"><i class="{"gain" if width >= 0 else "loss"}" style="width:{abs(width):.1%}"></i></td>'
    )


def _bars(caption: str, rows: Sequence[tuple[str, str, str]], bold: str = "") -> str:
    lines = []
    for name, bar, figure in rows:
        look = "chosen" if name == bold else ""
        lines.append(f'<tr class="{look}"><th scope="row">{text(name)}</th>{bar}<td>{text(figure)}</td></tr>')
    return f'<table class="cs-bars"><caption>{text(caption)}</caption>{"".join(lines)}</table>'
