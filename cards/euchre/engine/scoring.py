"""The points for a hand, and winning the game (E5)."""

from enum import Enum

from cards.errors import ImpossiblePosition
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL
from cards.reasons import because

Score = tuple[int, int]
"""Points for the team in seats 0 and 2, then for the team in seats 1 and 3."""

TARGETS = (5, 10)
"""The winning scores that the rule book allows."""
ANY_TARGET = range(5, 16)
"""The winning scores that a table may choose."""
TRICKS_TO_MAKE = 3


class Result(Enum):
    """The ways that a hand can end (E5). Each value is what that ending is worth to the makers."""

    MADE = 1
    MARCH = 2
    LONE_MARCH = 4
    EUCHRED = -2

    @classmethod
    def of(cls, makers_tricks: int, alone: bool) -> "Result":
        if makers_tricks not in range(TRICKS_IN_A_DEAL + 1):
            raise ImpossiblePosition(because("no-such-trick-count", text=repr(makers_tricks)))
        if makers_tricks == TRICKS_IN_A_DEAL:
            return cls.LONE_MARCH if alone else cls.MARCH
        return cls.MADE if makers_tricks >= TRICKS_TO_MAKE else cls.EUCHRED

    def points(self, makers_side: int) -> Score:
        """Return both teams' points for this result. Only one team scores (E5.5)."""
        scorers = makers_side if self.value > 0 else 1 - makers_side
        return (abs(self.value), 0) if scorers == 0 else (0, abs(self.value))


def add(score: Score, points: Score) -> Score:
    return score[0] + points[0], score[1] + points[1]


def winning_side(score: Score, target: int) -> int | None:
    """Return the team, 0 or 1, that has reached the target, or None."""
    return next((side for side in (0, 1) if score[side] >= target), None)


def check_score(score: Score, target: int) -> None:
    """Refuse anything but the score of a game that is still going on (E5.6)."""
    if target not in ANY_TARGET:
        raise ImpossiblePosition(because("no-such-target", text=repr(target)))
    if len(score) != 2 or any(points not in range(target) for points in score):
        raise ImpossiblePosition(because("no-such-score", text=repr(score), target=target))
