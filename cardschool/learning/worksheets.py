"""Makes worksheets in any game, by building a pool of different questions and giving each student a share of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from cards.chance import Chance
from cards.exercise import Answer, Answering, Exercise, Verdict
from cardschool.games import SUBJECTS
from cardschool.learning import practice

SHEETS_IN_A_POOL = 3
"""A pool has this many sheets' worth, so neighbors share no question and hardly any two sheets have the same ones."""


class Question(NamedTuple):
    """A question is an exercise together with what the answer key says about it."""

    exercise: Exercise
    accepted: tuple[Answer, ...]
    """Every answer that is graded as right, the best first."""
    verdict: Verdict
    """The verdict on the best answer."""


def question_from(exercise: Exercise) -> Question:
    """Work out the answer key for an exercise."""
    best = exercise.key.solution
    mark = exercise.key.mark
    others = [(each,) for each in exercise.choices if exercise.answering is Answering.ONE and (each,) != best]
    return Question(exercise, (best, *(each for each in others if mark(each).right)), mark(best))


@dataclass
class Pool:
    """A pool holds the questions that a set of worksheets is drawn from.

    Its nth question depends only on its first four fields, so an answer key stays true whatever else is changed.
    """

    game: str
    skill: str
    level: int
    edition: int
    questions: list[Question] = field(default_factory=list)
    ran_out: bool = False

    def grow(self) -> None:
        """Add one question, which may take the advisor a second. Once a level runs out, questions come from another."""
        spec = SUBJECTS[self.game]
        seed = f"{self.game}/{self.skill}/{self.level}/{self.edition}/{len(self.questions)}"
        asked = [practice.gist_of(spec, question.exercise) for question in self.questions]
        _, exercise = practice.fresh(spec, [practice.Wish(self.skill, self.level)], asked, 0, Chance(seed).seed())
        if practice.gist_of(spec, exercise) in asked:
            self.ran_out = True
        else:
            self.questions.append(question_from(exercise))

    def enough_for(self, count: int, different: bool) -> list[Question] | None:
        """Return the questions for sheets of `count` each, or None if the pool must grow first.

        `different` says whether the sheets differ. Other levels' questions are taken only as far as they are needed.
        """
        least = count + (count + 1) // 2 if different else count
        most = size_for(count, different)
        strays = (
            n for n, question in enumerate(self.questions) if n >= least and question.exercise.level != self.level
        )
        size = min(most, next(strays, most))
        return self.questions[:size] if self.ran_out or len(self.questions) >= size else None


def size_for(count: int, different: bool) -> int:
    """Return the size of a full pool for sheets of `count` questions, which are either `different` or all alike."""
    return count * SHEETS_IN_A_POOL if different else count


def deal(pool: int, count: int, sheets: int) -> list[tuple[int, ...]]:
    """Choose each sheet's questions, as places in a pool of this size.

    Adding a sheet leaves the earlier ones unchanged.
    """
    chance = Chance(f"{pool}/{count}")
    dealt: list[tuple[int, ...]] = []
    for _ in range(sheets):
        tries = (_next_sheet(dealt[-1] if dealt else (), pool, min(pool, count), chance) for _ in range(20))
        dealt.append(min(tries, key=lambda sheet: (sheet in dealt, set(sheet) in map(set, dealt))))
    return dealt


def _next_sheet(last: Sequence[int], pool: int, count: int, chance: Chance) -> tuple[int, ...]:
    """Choose a sheet that shares as few questions as possible with the last one, and none in the same place."""
    picked = sorted(chance.shuffled(range(pool)), key=last.__contains__)[:count]
    while True:
        sheet = chance.shuffled(picked)
        if pool == 1 or all(one != other for one, other in zip(sheet, last, strict=False)):
            return sheet


def letter(number: int) -> str:
    """Return a sheet's letter from its number: 0 to 25 are A to Z, and 26 is AA."""
    return (letter(number // 26 - 1) if number >= 26 else "") + ascii_uppercase[number % 26]
