"""Worksheets, in any game: a pool of different questions, and each pupil's share of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from cards.chance import Chance
from cards.exercise import Answer, Answering, Exercise, Verdict
from cardschool.games import SUBJECTS
from cardschool.learning import practice

SHEETS_IN_A_POOL = 3
"""With so many sheets' worth, neighbours share no question, and hardly any two sheets have the same ones."""


class Question(NamedTuple):
    exercise: Exercise
    accepted: tuple[Answer, ...]
    """Every answer that the marker takes, the best first."""
    verdict: Verdict
    """On the best."""


def question_from(exercise: Exercise) -> Question:
    best, mark = exercise.key.solution, exercise.key.mark
    others = [(each,) for each in exercise.choices if exercise.answering is Answering.ONE and (each,) != best]
    return Question(exercise, (best, *(each for each in others if mark(each).right)), mark(best))


@dataclass
class Pool:
    """Its nth question depends only on its first four fields, so a key stays true whatever else is changed."""

    game: str
    skill: str
    level: int
    edition: int
    questions: list[Question] = field(default_factory=list)
    ran_out: bool = False

    def grow(self) -> None:
        """By one question, which may take the advisor a second. Once a level runs out, it is from another."""
        spec, seed = SUBJECTS[self.game], f"{self.game}/{self.skill}/{self.level}/{self.edition}/{len(self.questions)}"
        asked = [practice.gist_of(spec, each.exercise) for each in self.questions]
        _, exercise = practice.fresh(spec, [practice.Wish(self.skill, self.level)], asked, 0, Chance(seed).seed())
        if practice.gist_of(spec, exercise) in asked:
            self.ran_out = True
        else:
            self.questions.append(question_from(exercise))

    def enough_for(self, count: int, different: bool) -> list[Question] | None:
        """None while it must grow. Other levels' questions are taken only as far as they are needed."""
        least, most = count + different * (count + 1) // 2, size_for(count, different)
        strays = (n for n, each in enumerate(self.questions) if n >= least and each.exercise.level != self.level)
        size = min(most, next(strays, most))
        return self.questions[:size] if self.ran_out or len(self.questions) >= size else None


def size_for(count: int, different: bool) -> int:
    return count * SHEETS_IN_A_POOL if different else count


def deal(pool: int, count: int, sheets: int) -> list[tuple[int, ...]]:
    """Each sheet's questions, by their places in a pool. One more sheet leaves the earlier ones as they were."""
    chance, dealt = Chance(f"{pool}/{count}"), list[tuple[int, ...]]()
    for _ in range(sheets):
        tries = (_beside(dealt[-1] if dealt else (), pool, min(pool, count), chance) for _ in range(20))
        dealt.append(min(tries, key=lambda sheet: (sheet in dealt, set(sheet) in map(set, dealt))))
    return dealt


def _beside(last: Sequence[int], pool: int, count: int, chance: Chance) -> tuple[int, ...]:
    """As few of the last sheet's as can be, and none in the same place."""
    picked = sorted(chance.shuffled(range(pool)), key=last.__contains__)[:count]
    while True:
        sheet = chance.shuffled(picked)
        if pool == 1 or all(one != other for one, other in zip(sheet, last, strict=False)):
            return sheet


def letter(number: int) -> str:
    """From 0: A to Z, and then AA."""
    return (letter(number // 26 - 1) if number >= 26 else "") + ascii_uppercase[number % 26]
