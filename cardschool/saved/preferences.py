"""A learner's settings: how tables look and sound, and how they like to play each game."""

from dataclasses import dataclass, replace

from cards.setup import LONGEST
from cardschool.progress.records import LONGEST_TEXT
from cardschool.saved import merging

PACES = (1.7, 1.0, 0.3)
"""How much the computer players' pauses are stretched at the slow, normal and fast speeds."""


@dataclass(frozen=True)
class Display:
    """How tables look and sound, in every game."""

    four_colours: bool = False
    still: bool = False
    """Whether cards jump to their places instead of gliding."""
    sounds: bool = False


@dataclass(frozen=True)
class GamePreferences:
    """How a learner likes to play one game."""

    setup: str = ""
    """The rules and options last chosen in the lobby, as text."""
    pace: float = 1.0
    """One of `PACES`."""
    ring: bool = False
    """Whether "Suggest calls" is on, which draws a ring around the advisor's call."""
    coach: bool = False
    placed_at: str = ""
    """The id of the lesson that a placement started the learner at."""

    def __post_init__(self) -> None:
        if self.pace not in PACES or len(self.setup) > LONGEST or len(self.placed_at) > LONGEST_TEXT:
            raise ValueError(self)


def merge_game_preferences(before: GamePreferences, after: GamePreferences, stored: GamePreferences) -> GamePreferences:
    """Set the fields that the writer changed, but never replace rules that the writer has not seen."""
    merged: GamePreferences = merging.by_field(before, after, stored)
    return merged if stored.setup in ("", before.setup) else replace(merged, setup=stored.setup)
