"""Which habits a position puts to the test, in either game."""

from collections.abc import Callable, Mapping
from typing import Any

from cards.advice import Advice
from cards.grades import FAULT

HabitOf = Callable[[Any, Any, Any], str]
"""From a view, a move and a better one."""
TURNED = 0.25
"""Of a habit's drills, those in which its move is the right one. Without them, one button would always do."""


def tested(habit_of: HabitOf, view: Any, losses: Mapping[Any, float], turned: bool = False) -> set[str]:
    """The habits that would lead to a fault here or, if `turned`, to the best move."""
    best = min(losses, key=losses.__getitem__)
    faults = (move for move, loss in losses.items() if loss >= FAULT)
    return {habit_of(view, best, move) if turned else habit_of(view, move, best) for move in faults}


def losses_in(advice: Advice[Any]) -> dict[Any, float]:
    return {option.move: option.loss for option in advice.options}
