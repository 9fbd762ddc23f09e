"""Describes the homework that a teacher has assigned, and how far a student has gotten with it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from cards.reasons import because
from cardschool import course
from cardschool.games import SUBJECTS
from cardschool.progress.records import HOMEWORK, timestamp
from cardschool.progress.summary import Summary
from cardschool.serialization import read_versioned
from cardschool.words import language, say, skill_name
from cardschool.words.language import _, ngettext

VERSION = 2
MOST_SET = 300
"""The most assignments that one class can have."""
MOST_KEPT = 100
"""The most positions that a teacher can save as questions."""
MOST_ANSWERS = 100
"""The most practice answers that an assignment can ask for in one game."""
STANDING = "assigned"
"""The id of an assignment from the time when a class could have only one. Many classes have it."""


def puzzle_skill(theme: str) -> str:
    """Return the skill that a theme's puzzles are assigned and recorded under. Practice has no such skill."""
    return f"puzzle {theme}"


def counted_as(game: str, skill: str) -> str:
    """Return the key of `Task.practised` that an answer counts toward. A game's puzzles are counted apart."""
    return f"{game}/puzzles" if skill in map(puzzle_skill, SUBJECTS[game].puzzle_themes) else game


@dataclass(frozen=True)
class Assignment:
    """One piece of homework: any mix of lessons, practice and the teacher's own questions."""

    id: str
    set_at: str
    due: date | None = None
    lessons: tuple[str, ...] = ()
    practice: tuple[tuple[str, str], ...] = ()
    """The skills to practice, each with its game. A theme of puzzles is given as its `puzzle_skill`."""
    answers: int = 10
    """How many practice answers are wanted in each game, counted from when it was assigned."""
    positions: tuple[str, ...] = ()
    """The teacher's own questions, which are positions from an analysis board, as text."""
    pupils: tuple[str, ...] | None = None
    """The ids of the students whom it is for. None means the whole class, with anyone who joins later."""

    def is_for(self, learner: str) -> bool:
        return self.pupils is None or learner in self.pupils

    def source(self, position: int) -> str:
        """Return the source under which an answer to one of the teacher's questions is recorded."""
        return f"{HOMEWORK}:{self.id}#{position}"

    def skills(self, game: str) -> list[str]:
        return [skill for own, skill in self.practice if own == game and skill in SUBJECTS[game].skills]

    def puzzle_themes(self, game: str) -> list[str]:
        return [theme for theme in SUBJECTS[game].puzzle_themes if (game, puzzle_skill(theme)) in self.practice]


@dataclass
class Homework:
    """All of one class's homework, as it is stored."""

    assignments: list[Assignment] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """The positions that the teacher has saved, and can assign as questions."""

    @classmethod
    def read(cls, saved: Any, board: Any = None) -> "Homework":
        """Read any version. If there is none, take the assignment that version 1 of the class's question held."""
        for version in range(1, VERSION + 1):
            if found := read_versioned(saved, cls, version):
                return found
        old = read_versioned(board and {**board, "id": STANDING, "set_at": timestamp()}, Assignment, 1)
        return cls([old] if old and (old.lessons or old.practice) else [])

    def keep_only(self, people: set[str]) -> bool:
        """Take everyone else off the assignments, and drop any that is left for nobody. Say whether any changed."""
        before, self.assignments = self.assignments, []
        for each in before:
            if each.pupils is None:
                self.assignments.append(each)
            elif remaining := tuple(pupil for pupil in each.pupils if pupil in people):
                self.assignments.append(replace(each, pupils=remaining))
        return before != self.assignments

    def take_in(self, assignments: Iterable[Assignment], learner: str) -> None:
        """Add the homework that a student brings from another class. Ids are kept, because answers refer to them."""
        by_id = {each.id: each for each in self.assignments}
        for brought in assignments:
            # Every class uses the one standing id. No answer refers to it, so it can change.
            key = f"moved{re.sub('[^0-9]', '', brought.set_at)}" if brought.id == STANDING else brought.id
            known = by_id.get(key, replace(brought, id=key, pupils=()))
            if known.pupils is not None and learner not in known.pupils:
                by_id[key] = replace(known, pupils=(*known.pupils, learner))
        self.assignments = sorted(by_id.values(), key=lambda each: each.set_at)


class Part(NamedTuple):
    """One line of an assignment: a lesson, one game's practice, or the teacher's questions."""

    title: str
    address: str
    """The address of its page, relative to home."""
    done: int
    wanted: int
    """How many answers it asks for. This is 0 for a lesson with no exercises, which is only to be read."""


@dataclass(frozen=True)
class Task:
    """An assignment with one student's practice and answers. Their lessons are read from their summary."""

    assignment: Assignment
    practised: dict[str, int] = field(default_factory=dict)
    """How many practice answers they have given, by the key that `counted_as` gives."""
    answered: tuple[int, ...] = ()
    """The numbers of the teacher's questions that they have answered."""

    def practice_left(self, game: str) -> int:
        """Return how many practice questions of a game are still to be answered."""
        if not self.assignment.skills(game):
            return 0
        return max(0, self.assignment.answers - self.practised.get(game, 0))

    def puzzles_left(self, game: str) -> int:
        """Return how many of a game's puzzles are still to be tried."""
        if not self.assignment.puzzle_themes(game):
            return 0
        return max(0, self.assignment.answers - self.practised.get(f"{game}/puzzles", 0))

    def parts(self, summary: Summary) -> Iterator[Part]:
        own = self.assignment
        for page in course.pages(language.current()):
            if page.id in own.lessons and page.is_lesson:
                title = f"{SUBJECTS[page.folder].called}, {page.title}"
                yield Part(title, f"{page.name}.ipynb", summary.done(page), len(page.exercises))
        for game, spec in SUBJECTS.items():
            if skills := own.skills(game):
                named = ", ".join(say(skill_name(skill)) for skill in skills)
                title, done = (
                    _("{game} practice: {skills}").format(game=spec.called, skills=named),
                    self.practised.get(game, 0),
                )
                yield Part(
                    title, f"{game}/practice.ipynb?skill={HOMEWORK}&set={own.id}", min(done, own.answers), own.answers
                )
            if themes := own.puzzle_themes(game):
                named = ", ".join(say(because(f"theme-{theme}")) for theme in themes)
                title = _("{game} puzzles: {themes}").format(game=spec.called, themes=named)
                yield Part(
                    title, f"{game}/puzzles.ipynb?set={own.id}", own.answers - self.puzzles_left(game), own.answers
                )
        if count := len(own.positions):
            title = ngettext("{count} question from the teacher", "{count} questions from the teacher", count).format(
                count=count
            )
            yield Part(title, f"class/homework.ipynb?set={own.id}", len(self.answered), count)

    def progress(self, summary: Summary) -> tuple[int, int]:
        """Return how many answers the student has given, and how many are wanted."""
        parts = list(self.parts(summary))
        return sum(part.done for part in parts), sum(part.wanted for part in parts)

    def is_done(self, summary: Summary) -> bool:
        done, count = self.progress(summary)
        return 0 < count == done
