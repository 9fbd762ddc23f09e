"""The levels of skill at which the computer plays, in any game."""

from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    CLUB = "club"
    ADVISOR = "advisor"
