"""Choosing an experiment's cards and event."""

from collections.abc import Hashable
from functools import partial

from cards.errors import Refusal
from cards.probability.experiments import EVENTS, Experiment
from cards.probability.packs import Pack
from cards.reasons import Reason, because
from cardschool.games import GAMES
from cardschool.words import say
from widgets.table.marks import Mark
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script
from widgets.ui.setting_rows import Rows, Setting

USE = because("use-this-experiment")


def event_of(experiment: Experiment) -> Reason:
    return because(f"event-{experiment.event}")


def choose(panel: Panel, own: Experiment) -> Script[Experiment]:
    """Let the user change an experiment's cards and event, and return the result."""

    def menu() -> Rows:
        def setting(name: str) -> Setting:
            return Setting(say(because(f"button-{name}")), partial(panel.interrupt, name), name == own.event)

        return [
            (GAMES[pack].title, [setting(name) for name in EVENTS if EVENTS[name].sort.pack is pack]) for pack in Pack
        ]

    panel.clear()
    panel.prompt(because("choose-an-experiment"))
    panel.settings.show(menu)
    told: list[Reason] = []
    while True:
        marks: dict[Hashable, Mark] = dict.fromkeys(own.cards, Mark.PICKED)
        panel.show(own.layout(grid=True), marks)
        panel.tell(Tone.NOTE, told or [event_of(own)])
        if (tapped := (yield Ask(own.pack.cards, [USE]))) == USE:
            panel.clear()
            return own
        event, cards, told = own.event, set(own.cards), []
        if tapped in EVENTS:
            event, cards = tapped, cards if EVENTS[tapped].sort.pack is own.pack else set()
        else:
            cards ^= {tapped}
        try:
            own = Experiment.of(event, " ".join(map(str, cards)))
        except Refusal as refusal:
            told = [refusal.reason]
