"""The learner's bidding rule in a duplicate match, with the result firming up as the deals are played."""

from functools import partial

from cards.bots.duplicate import is_clear, mean_and_error
from cards.euchre.diagram import Diagram
from cards.labs import bidding
from cards.labs.finding import Counterexample
from cards.reasons import because
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.ui import charts, markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, start_in_background, wait_for

STOP, BATCH = because("stop-grading"), 4


def script(rule: bidding.Rule, deals: int, panel: Panel) -> Script[None]:
    """Let the learner pick a rival, then play the match in batches and chart the result."""
    called = {rival: say(because("level-advisor")) if rival == bidding.ADVISOR else rival for rival in bidding.RIVALS}
    buttons = {because("play-against", who=name): rival for rival, name in called.items()}
    results: dict[str, list[float]] = {}
    while True:
        panel.show(Diagram(kitty=True))
        panel.prompt(because("choose-a-rival", count=deals))
        rival = buttons[(yield Ask(controls=list(buttons)))]
        scores = results.setdefault(called[rival], [])
        first, stopped = len(scores), False
        try:
            while not stopped and (left := first + deals - len(scores)):
                panel.prompt(because("match-progress", done=len(scores) - first, count=deals))
                panel.aside(markup.note(markup.meter((len(scores) - first) / deals)))
                work = start_in_background(
                    partial(bidding.duplicate, rule, rival, range(len(scores), len(scores) + min(BATCH, left)))
                )
                stopped = panel.watched and (yield Ask(controls=[STOP], wake=[work])) == STOP
                scores += yield from wait_for(work)
                _report(panel, results, called[rival])
            panel.aside("")
        except Counterexample as counterexample:
            panel.aside("")
            panel.show(counterexample.finding.position)
            panel.prompt(because("lab-counterexample"))
            panel.tell(Tone.WRONG, counterexample.finding.reasons)
            yield Ask()


def _report(panel: Panel, results: dict[str, list[float]], latest: str) -> None:
    rows = {name: mean_and_error(own) for name, own in results.items() if len(own) > 1}
    mean, error = rows[latest]
    verdict = "match-unclear" if not is_clear(mean, error) else "match-ahead" if mean > 0 else "match-behind"
    reasons = because("match-result", count=len(results[latest]), mean=mean, error=error), because(verdict)
    caption = _(
        "The chart shows your rule’s average points per hand. Each bar extends two standard errors in both directions."
    )
    lines = [
        (name, str(len(results[name])), names.signed(own), names.name(spread)) for name, (own, spread) in rows.items()
    ]
    figures = markup.figures("", (_("Against"), _("Hands"), _("Points"), _("Error")), lines)
    panel.tell(Tone.NOTE, reasons, more=charts.error_bars(rows, caption) + figures)
