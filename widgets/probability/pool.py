"""The projector's page for an experiment: all the class's trials, as they come in."""

from contextlib import suppress
from functools import partial

from cards.probability.experiments import Experiment
from cards.probability.figures import Worked
from cards.reasons import because
from cardschool.classes.pooled_trials import PoolView
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.classroom.wait_for_class import until_served
from widgets.lessons import class_calls
from widgets.presenter import presenter_of
from widgets.probability.choosing import choose, event_of
from widgets.probability.experiment import EXACT
from widgets.ui import charts
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script
from widgets.ui.setting_rows import Rows, Setting

CHOOSE, CLEAR = because("pool-choose"), because("pool-clear")


def script(panel: Panel, usual: Experiment) -> Script[None]:
    """Show the class's pooled trials, and let the teacher change, clear or reveal the experiment."""
    panel.show(presenter_of(panel.game).idle())
    server, first = yield from until_served(panel, calls.ReadPool())
    feed, revealed = server.follow(first, calls.ReadPool), ""
    while True:
        pool, news = feed.latest()
        _show(panel, pool, revealed == pool.shown)
        panel.settings.show(partial(_others, panel, pool))
        controls = [CHOOSE, CLEAR] if pool.points else [CHOOSE]
        if pool.points and revealed != pool.shown:
            controls.insert(0, EXACT)
        pressed = yield Ask(controls=controls, wake=[news])
        with suppress(Unavailable):
            if pressed == CHOOSE:
                server.call(calls.SetPool(str((yield from choose(panel, Experiment.read(pool.shown or str(usual)))))))
            elif pressed == CLEAR or isinstance(pressed, str):
                server.call(calls.SetPool(pool.shown if pressed == CLEAR else pressed, pressed == CLEAR))
        if pressed == EXACT:
            revealed = pool.shown
        elif pressed == CLEAR:
            revealed = ""
        latest = class_calls.ask(calls.ReadPool())
        feed.hear(latest or pool)


def _others(panel: Panel, pool: PoolView) -> Rows:
    def setting(text: str) -> Setting:
        own = Experiment.read(text)
        title = say(because(f"button-{own.event}")) + (f" ({names.name(own.cards)})" if own.cards else "")
        return Setting(title, partial(panel.interrupt, text))

    return [(_("Other experiments that students have run"), [*map(setting, pool.others)])] if pool.others else []


def _show(panel: Panel, pool: PoolView, revealed: bool) -> None:
    if not pool.shown:
        panel.prompt(because("pool-waits"))
        return panel.clear_feedback()
    experiment = Experiment.read(pool.shown)
    panel.show(experiment.layout())
    panel.prompt(because("pool-of", event=event_of(experiment)))
    if not pool.points:
        return panel.tell(Tone.NOTE, [because("pool-is-empty")])
    (count, hits), exact = pool.points[-1], experiment.exact() if revealed else None
    reasons = [
        because("frequency-so-far", hits=hits, count=count, share=hits / count),
        because("pool-pupils", count=len(pool.pupils), guess=pool.guess),
        *([because("exact-chance", figure=Worked(exact))] if exact else []),
    ]
    shares, dots = ([(trials, times / trials) for trials, times in each] for each in (pool.points, pool.pupils))
    caption = _("The line shows the relative frequency for the whole class. Each dot shows it for one student.")
    chart = charts.running(shares, exact.value if exact else None, caption, dots=dots)
    return panel.tell(Tone.NOTE, reasons, more=f'<div class="cs-charts">{chart}</div>')
