"""Reads the puzzles that ship with the course, and turns one into exercises."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from importlib.resources import files
from typing import NamedTuple

from cards.euchre.advisor import advise_assuming
from cards.euchre.exercises.decisions import decision
from cards.euchre.puzzles.puzzle import ADVICE_SEED, Puzzle
from cards.exercise import AdvisorKey, Exercise


class Listed(NamedTuple):
    """A puzzle as the collection lists it. Only the one that is chosen is read into cards and moves."""

    theme: str
    rating: int
    code: str

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_line(f"{self.theme} {self.rating} {self.code}")


@cache
def shipped() -> Mapping[str, Listed]:
    """Return every puzzle, by its code."""
    lines = map(str.split, files(__package__).joinpath("puzzles.txt").read_text(encoding="ascii").splitlines())
    return {code: Listed(theme, int(rating), code) for theme, rating, code in lines}


def exercises(puzzle: Puzzle) -> list[Exercise]:
    """Return an exercise for each move that the puzzle asks for.

    Its answer has been checked at every ordinary table, so the advisor need not look at those again.
    """
    return [
        replace(decision(view, ADVICE_SEED), key=AdvisorKey(partial(advise_assuming, view, seed=ADVICE_SEED)))
        for view, _answer in puzzle.steps()
    ]
