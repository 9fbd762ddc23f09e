"""Grades for a move, from best to blunder, by what it costs on average and not by how it turned out."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cards.advice import Advice, Move, Option


class Grade(StrEnum):
    """How good a move was. The last three grades are faults.

    >>> from cards import Grade
    >>> Grade.FINE.is_fault, Grade.BLUNDER.is_fault
    (False, True)
    """

    BEST = "best"
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self not in (Grade.BEST, Grade.FINE)


LEAST_LOSS = {Grade.BLUNDER: 0.6, Grade.MISTAKE: 0.25, Grade.INACCURACY: 0.1}
"""The smallest loss that earns each grade of fault, the worst first."""
NOISE = 3
"""A loss within this many of its standard errors is no fault."""

NEAR, FAULT = 0.05, LEAST_LOSS[Grade.INACCURACY] + 0.02
"""In a clear exercise, each move loses less than `NEAR` or more than `FAULT`, so that none is borderline."""
SURE = 4
"""In a clear exercise, a fault's loss is also at least this many standard errors."""


def grade(advice: Advice[Move], move: Move | str) -> Grade:
    """Grade a choice by the points that it loses. A choice within the advisor's noise is never faulted.

    >>> from cards import euchre, grade
    >>> view = euchre.view_from("JH JD AH KH AS", upcard="9H", seat=1, moves="pass")
    >>> print(grade(euchre.advise(view, seed=1), "call H"))
    blunder
    """
    return grade_of(advice.option(move))


def grade_of(option: Option[Move]) -> Grade:
    if option.loss <= 0:
        return Grade.BEST
    if option.loss <= NOISE * option.loss_error:
        return Grade.FINE
    return next((grade for grade, least in LEAST_LOSS.items() if option.graded_loss >= least), Grade.FINE)
