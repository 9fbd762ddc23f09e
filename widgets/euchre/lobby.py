"""Before and between games: choose the rules and the level, resume a game, or replay one."""

import secrets
from dataclasses import replace
from functools import partial
from typing import Any

from cards.euchre.diagram import Diagram
from cards.euchre.regulars import Level
from cards.euchre.scoring import TARGETS
from cards.reasons import Reason, because
from cardschool import progress
from cardschool.words import say
from cardschool.words.language import _
from widgets import keeping
from widgets.euchre import saving
from widgets.euchre.game import NAMES, GameTable, PlayedElsewhere
from widgets.euchre.saving import Preferences, Setup, Sitting
from widgets.panel import Panel, Tone
from widgets.quiz import GO_ON
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script

START = because("start-game")
REPLAYS_OFFERED = 2


def script(panel: Panel, seed: int | str | None) -> Script[None]:
    """`seed` is for the first new game."""
    learner = progress.current()
    preferences = Preferences.from_data(learner.saved(saving.PREFERENCES))
    sitting = _unfinished(panel)
    while True:
        if sitting is None:
            sitting = yield from _choose(panel, preferences, seed)
            seed = None
        try:
            sitting = yield from GameTable(panel, sitting, preferences).to_the_end()
        except PlayedElsewhere:
            panel.prompt(because("played-elsewhere"))
            panel.hush()
            panel.settings.show(tuple)
            yield Ask(controls=[GO_ON])
            sitting = _unfinished(panel)


def _unfinished(panel: Panel) -> Sitting | None:
    if (data := progress.current().saved(saving.GAME)) is None:
        return None
    try:
        return Sitting.from_data(data)
    except ValueError:
        panel.tell(Tone.WRONG, [because("cannot-resume")])
        return None


def _choose(panel: Panel, preferences: Preferences, seed: int | str | None) -> Script[Sitting]:
    learner = progress.current()

    def setup() -> Setup:
        return Setup.read(preferences.setup) or Setup()

    def option(label: str, **change: Any) -> Setting:
        return Setting(label, partial(choose, replace(setup(), **change)), replace(setup(), **change) == setup())

    def choose(chosen: Setup) -> None:
        preferences.setup = str(chosen)
        learner.save(saving.PREFERENCES, preferences.to_data())

    def rows() -> Rows:
        return [
            (_("Play to"), [option(str(target), target=target) for target in TARGETS]),
            (
                _("If everyone passes"),
                [option(_("Stick the dealer"), stick=True), option(_("Deal again"), stick=False)],
            ),
            (_("The others play like"), [option(say(because(f"level-{level}")), level=level) for level in Level]),
        ]

    replays: dict[Reason, tuple[Setup, str]] = {}
    for game in reversed(learner.history.games):
        if game.game == panel.game and (old := Setup.read(game.setup)) and len(replays) < REPLAYS_OFFERED:
            replays[because("replay-seed", seed=game.seed, ours=game.ours, theirs=game.theirs)] = old, game.seed
    panel.prompt(because("lobby"))
    panel.show(Diagram(names=NAMES, kitty=True))
    panel.settings.show(rows)
    panel.aside(keeping.warning())
    pressed = yield Ask(controls=[START, *replays])
    chosen, game_seed = replays.get(pressed) or (setup(), secrets.token_hex(8) if seed is None else str(seed))
    # A game may have turned up since: begun in another tab, or out of reach when this page was loaded.
    return _unfinished(panel) or Sitting(learner.now(), chosen, chosen.new_game(game_seed))
