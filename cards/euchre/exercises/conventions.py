"""Exercises on the conventions for playing with a partner. Each rewards the move that was measured to be better."""

from dataclasses import replace

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.analysis.position import Position
from cards.euchre.conventions.figures import worth_of
from cards.euchre.exercises.decisions import decision
from cards.euchre.exercises.strategy import ADVICE_SEED
from cards.exercise import Exercise
from cards.reasons import because


def judge_the_convention(convention: str, *, seed: Seed = None) -> Exercise:
    """Choose a move in a position that a convention is about.

    >>> euchre.judge_the_convention("lead-one-of-two-aces")
    """
    worth = worth_of(convention)
    if not worth.examples:
        raise ImpossiblePosition(because("convention-has-no-exercise", text=convention))
    view = Position.from_text(Chance(seed).pick(worth.examples)).deal.view(0)
    hint = because(f"hint-convention-{worth.verdict}", rule=because(f"convention-{convention}"))
    return replace(decision(view, ADVICE_SEED), hint=hint)


def another(seed: int, /, convention: str) -> Exercise:
    """Build the exercise that follows `judge_the_convention`, on the same convention."""
    return judge_the_convention(convention, seed=seed)
