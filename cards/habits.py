"""Finds which bad habits a position puts to the test, in either game."""

from collections.abc import Callable, Mapping
from typing import Any

from cards.advice import Advice
from cards.grades import FAULT

HabitOf = Callable[[Any, Any, Any], str]
"""A function that names the habit behind a mistake, given the view, the move and a better move."""
TURNED = 0.25
"""The share of a habit's drills in which the habitual move is right. Without them, one button would always do."""


def tested(habit_of: HabitOf, view: Any, losses: Mapping[Any, float], turned: bool = False) -> set[str]:
    """Return the habits that would lead to a fault here or, if `turned`, to the best move."""
    best = min(losses, key=losses.__getitem__)
    faults = (move for move, loss in losses.items() if loss >= FAULT)
    return {habit_of(view, best, move) if turned else habit_of(view, move, best) for move in faults}


def losses_in(advice: Advice[Any]) -> dict[Any, float]:
    """Return how much each move loses against the best one."""
    return {option.move: option.loss for option in advice.options}
