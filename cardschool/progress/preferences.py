"""Reading and changing the current learner's settings for one game."""

from dataclasses import replace
from typing import Any

from cards.setup import GameSetup
from cardschool import saved
from cardschool.games import GAMES
from cardschool.progress import learner
from cardschool.saved.preferences import GamePreferences


def of_game(game: str) -> GamePreferences:
    """Return the learner's settings for a game, or the defaults."""
    return learner.current().read_or_default(saved.GAME_PREFERENCES.of(game))


def change(game: str, shown: GamePreferences, **fields: Any) -> GamePreferences:
    """Save new values for some of the settings that a page is showing, and return the changed settings."""
    changed = replace(shown, **fields)
    learner.current().change(saved.GAME_PREFERENCES.of(game), shown, changed)
    return changed


def our_setup(game: str) -> GameSetup[Any]:
    """Return the rules and options that the learner last chose in the game's lobby."""
    return GAMES[game].setup.read(of_game(game).setup) or GAMES[game].setup()
