"""The page that shows which hands should call, from a chosen seat and at a chosen kind of table."""

from dataclasses import astuple, dataclass, replace
from functools import lru_cache, partial
from html import escape
from typing import TYPE_CHECKING, Any

from cards.euchre import Card, Rank, Suit
from cards.euchre.advisor.assumptions import OrdinaryStyle
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bidding import LAST_TURN, TURNS_IN_A_ROUND
from cards.euchre.engine.seats import Place
from cards.pausing import Pausable, run_steps
from cards.reasons import because
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.euchre.lessons.method_page import seat_name
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, start_in_background
from widgets.ui.setting_rows import Rows, Setting

if TYPE_CHECKING:
    from cards.euchre.analysis.calling_chart import Cell, Chart

DRAW = because("chart-draw")
_SUITS = Suit.HEARTS, Suit.DIAMONDS, Suit.SPADES
"""The upcard is a heart. So these are its own suit, next, and a suit of the other color."""
_RANKS = Rank.NINE, Rank.ACE, Rank.JACK


@dataclass(frozen=True)
class _Question:
    """What the chart is asked. The upcard and the suit are indexes into `_RANKS` and `_SUITS`."""

    position: int = 2
    suit: int = 0
    rank: int = 0
    style: str = OrdinaryStyle.SOUND

    @property
    def turn(self) -> int:
        return self.position + (TURNS_IN_A_ROUND if self.suit else 0)

    @property
    def upcard(self) -> Card:
        return Card(_RANKS[self.rank], _SUITS[0])


def script(panel: Panel) -> Script[None]:
    """Show the question, and the chart for it once the learner asks. A change of question draws it again."""
    is_wanted = bool(panel.place.state)
    question = _Question(*panel.place.state or ())

    def rows() -> Rows:
        def option(label: str, **change: Any) -> Setting:
            changed = replace(question, **change)
            return Setting(label, partial(panel.interrupt, changed), changed == question, changed.turn != LAST_TURN)

        calls = _("Order it up"), _("Call next"), _("Call the other color")
        return [
            (_("Your seat"), [option(seat_name(position), position=position) for position in range(TURNS_IN_A_ROUND)]),
            (_("The call"), [option(label, suit=number) for number, label in enumerate(calls)]),
            (_("Upcard"), [option(names.label(Card(rank, _SUITS[0])), rank=n) for n, rank in enumerate(_RANKS)]),
            (_("How they play"), [option(say(because(f"style-{style}")), style=style) for style in OrdinaryStyle]),
        ]

    panel.settings.show(rows)
    while True:
        dealer = Place((TURNS_IN_A_ROUND - 1 - question.position) % 4)
        panel.show(Diagram(dealer=dealer, kitty=True, upcard=question.upcard, turned_down=bool(question.suit)))
        facts = {"suit": _SUITS[question.suit], "players": OrdinaryStyle(question.style)}
        panel.prompt(because("chart-asks-call" if question.suit else "chart-asks-order", **facts))
        pressed = yield from _draw(panel, question) if is_wanted else _wait_to_be_asked()
        question, is_wanted = pressed if isinstance(pressed, _Question) else question, True
        panel.place.keep(astuple(question), now=True)


def _wait_to_be_asked() -> Script[object]:
    return (yield Ask(controls=[DRAW]))


def _draw(panel: Panel, question: _Question) -> Script[object]:
    """Work out the chart and show it. Return the next question, which may come before this one is answered."""
    panel.note([because("chart-working")])
    work = start_in_background(Pausable(partial(_chart, question)))
    if not work.done() and panel.watched and (pressed := (yield Ask(wake=[work]))):
        work.cancel()
        return pressed
    if (chart := work.result()) is None:
        panel.note([because("chart-too-rare")])
    else:
        panel.say(Tone.NOTE, _table(chart) + markup.small_print([because("chart-key")]))
    return (yield Ask())


@lru_cache(maxsize=64)
def _chart(question: _Question) -> "Chart | None":
    from cards.euchre.analysis.calling_chart import chart

    return run_steps((chart, question), chart(question.turn, question.upcard, _SUITS[question.suit], question.style))


def _table(chart: "Chart") -> str:
    heads = _("Your trump"), _("No off ace"), _("One off ace"), _("Two or more")
    head = "".join(f'<th scope="col">{escape(words)}</th>' for words in heads)
    rows = []
    for holding, cells in chart.items():
        bowers = ("none", "left", "right", "both")[2 * holding.right + holding.left]
        name = say(because(f"chart-row-{bowers}", trump="4+" if holding.trump == 4 else holding.trump))
        rows.append(f'<tr><th scope="row">{escape(name)}</th>{"".join(map(_cell, cells))}</tr>')
    return f'<table class="cs-figures cs-calls cs-call-chart"><thead><tr>{head}</tr></thead>{"".join(rows)}</table>'


def _cell(cell: "Cell | None") -> str:
    if cell is None:
        return "<td></td>"
    word = escape(say(because(f"chart-cell-{cell.verdict}")))
    return f'<td class="{cell.verdict}">{word} <small>{names.signed(cell.gain, 1)}</small></td>'
