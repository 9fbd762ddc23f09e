"""How a learner likes their tables."""

from dataclasses import dataclass
from typing import Any

from cardschool.converting import read_versioned, versioned
from cardschool.games import GAMES
from cardschool.progress import learner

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
        if self.pace not in PACES or max(len(self.setup), len(self.placed_at)) > 200:
            raise ValueError(self)


def kinds() -> dict[str, type[Any]]:
    """By the names that they are saved under."""
    return {DISPLAY: Display, **{of_game(game): GamePreferences for game in GAMES}}


def of_game(game: str) -> str:
    return f"{game}/preferences"


def read(name: str) -> Any:
    return read_versioned(learner.current().saved(name), kinds()[name], VERSION) or kinds()[name]()


def save(name: str, wishes: object) -> None:
    learner.current().save(name, versioned(wishes, VERSION))
