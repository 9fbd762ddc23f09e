"""Before and between games: choose the rules, resume a game, or replay one."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cards.reasons import Reason, because
from cardschool import progress
from cardschool.games import GAMES
from cardschool.progress.records import FinishedGame
from widgets.games import saving
from widgets.games.host import Host, PlayedElsewhere
from widgets.games.look import Look
from widgets.games.saving import Preferences, Sitting
from widgets.panel import Panel, Tone
from widgets.quiz import GO_ON
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script

START = because("start-game")
REPLAYS_OFFERED = 2


@dataclass(frozen=True)
class Lobby:
    """What a game brings to its lobby."""

    welcome: Reason
    options: Callable[[Callable[..., Setting]], Rows]
    """Given a function from a label and a change in the setup to its button."""
    idle_table: Callable[[Any], Any]
    """For a setup."""
    replay: Callable[[FinishedGame], Reason]
    look: Look
    play: Callable[[Host[Any]], Script[Sitting[Any] | None]]


def script(panel: Panel, lobby: Lobby, seed: int | str | None) -> Script[None]:
    """`seed` is for the first new game."""
    preferences = Preferences.from_data(progress.current().saved(saving.PREFERENCES.format(panel.game)))
    sitting = _unfinished(panel)
    while True:
        if sitting is None:
            sitting = yield from _choose(panel, lobby, preferences, seed)
            seed = None
        try:
            sitting = yield from lobby.play(Host(panel, sitting, preferences, lobby.look))
        except PlayedElsewhere:
            panel.prompt(because("played-elsewhere"))
            panel.hush()
            panel.settings.show(tuple)
            yield Ask(controls=[GO_ON])
            sitting = _unfinished(panel)


def _unfinished(panel: Panel) -> Sitting[Any] | None:
    if (data := progress.current().saved(saving.GAME.format(panel.game))) is None:
        return None
    try:
        return Sitting.from_data(data, GAMES[panel.game].setup)
    except ValueError:
        panel.tell(Tone.WRONG, [because("cannot-resume")])
        return None


def offer_setup(
    panel: Panel, lobby: Lobby, preferences: Preferences, more: Callable[[], Rows] = tuple
) -> Callable[[], Any]:
    """Put the game's options, and `more`, under the table. Returns a function that gives the setup as it stands."""
    kind = GAMES[panel.game].setup

    def setup() -> Any:
        return kind.read(preferences.setup) or kind()

    def option(label: str, **change: Any) -> Setting:
        return Setting(label, partial(choose, replace(setup(), **change)), replace(setup(), **change) == setup())

    def choose(chosen: Any) -> None:
        preferences.setup = str(chosen)
        progress.current().save(saving.PREFERENCES.format(panel.game), preferences.to_data())
        panel.show(lobby.idle_table(chosen))

    panel.show(lobby.idle_table(setup()))
    panel.settings.show(lambda: [*lobby.options(option), *more()])
    return setup


def _choose(panel: Panel, lobby: Lobby, preferences: Preferences, seed: int | str | None) -> Script[Sitting[Any]]:
    learner, replays = progress.current(), dict[Reason, tuple[Any, str]]()
    for game in reversed(learner.history.games):
        old = game.game == panel.game and GAMES[panel.game].setup.read(game.setup)
        if old and len(replays) < REPLAYS_OFFERED:
            replays[lobby.replay(game)] = old, game.seed
    panel.prompt(lobby.welcome)
    setup = offer_setup(panel, lobby, preferences)
    panel.aside("")
    pressed = yield Ask(controls=[START, *replays])
    chosen, game_seed = replays.get(pressed) or (setup(), secrets.token_hex(8) if seed is None else str(seed))
    # A game may have turned up since: begun in another tab, or out of reach when this page was loaded.
    return _unfinished(panel) or Sitting(learner.now(), chosen, chosen.new_game(game_seed))
