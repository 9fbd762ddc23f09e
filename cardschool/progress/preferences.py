"""What is saved by name, and goes in the progress file: preferences, scores, bookmarks and recorded games."""

from dataclasses import dataclass
from typing import Any

from cards.setup import LONGEST, GameSetup
from cardschool.converting import read_versioned, versioned
from cardschool.games import GAMES
from cardschool.progress import learner
from cardschool.progress.bookmarks import Bookmarks
from cardschool.progress.recorded import Recorded
from cardschool.progress.scores import Bests, Days

VERSION, DISPLAY = 1, "display"
PACES = (1.7, 1.0, 0.3)


@dataclass
class Display:
    four_colours: bool = False
    still: bool = False
    """Whether cards jump, and do not glide."""
    sounds: bool = False


@dataclass
class GamePreferences:
    setup: str = ""
    pace: float = 1.0
    ring: bool = True
    coach: bool = False
    placed_at: str = ""
    """The id of the lesson that a placement started the learner at."""

    def __post_init__(self) -> None:
        if self.pace not in PACES or len(self.setup) > LONGEST or len(self.placed_at) > 200:
            raise ValueError(self)


def kinds() -> dict[str, type[Any]]:
    """By the names that they are saved under."""
    each = {of_game: GamePreferences, days_of: Days, bests_of: Bests, bookmarks_of: Bookmarks, recorded_of: Recorded}
    return {DISPLAY: Display, **{name(game): kind for name, kind in each.items() for game in GAMES}}


def of_game(game: str) -> str:
    return f"{game}/preferences"


def days_of(game: str) -> str:
    return f"{game}/days"


def bests_of(game: str) -> str:
    return f"{game}/bests"


def bookmarks_of(game: str) -> str:
    return f"{game}/bookmarks"


def recorded_of(game: str) -> str:
    return f"{game}/recorded"


def read(name: str) -> Any:
    return read_versioned(learner.current().saved(name), kinds()[name], VERSION) or kinds()[name]()


def save(name: str, wishes: object) -> bool:
    """Scores are merged with those that are there, and so are not saved while those cannot be read."""
    if isinstance(wishes, Days | Bests):
        wishes = read(name) | wishes
        if not learner.current().answering:
            return False
    learner.current().save(name, versioned(wishes, VERSION))
    return True


def our_setup(game: str) -> GameSetup[Any]:
    """As the learner last left the lobby."""
    return GAMES[game].setup.read(read(of_game(game)).setup) or GAMES[game].setup()
