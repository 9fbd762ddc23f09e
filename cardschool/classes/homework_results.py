"""Works out who has done their homework, and what each student answered."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from cardschool.classes.homework import Assignment, Task, counted_as
from cardschool.classes.overview import StudentRow
from cardschool.games import SUBJECTS
from cardschool.progress.records import Decided
from cardschool.progress.summary import Summary
from cardschool.store.results import Results
from cardschool.words.language import _


class HandedInWork(NamedTuple):
    """One student's work on one assignment."""

    earned: Task
    """The work that they did in class."""
    whole: Task
    """The same, with the work that they imported from a progress file."""
    chosen: dict[int, Decided]
    """Their first answer at each position."""


def handed_in(results: Results, assignment: Assignment, learners: Sequence[str]) -> dict[str, HandedInWork]:
    """Return these students' practice and answers for an assignment, by student."""
    chosen = defaultdict[str, dict[int, Decided]](dict)
    if assignment.positions:
        numbers = {assignment.source(number): number for number in range(len(assignment.positions))}
        for learner, answer in results.from_sources(learners, numbers):
            if not answer.imported:
                chosen[learner].setdefault(numbers[answer.source], answer)

    # Practice answers are counted by game, for each student both with and without their imported work.
    counts = defaultdict[tuple[str, bool], Counter[str]](Counter)
    if assignment.practice:
        for learner, game, skill, imported, count in results.practised(learners, assignment.set_at):
            if game in SUBJECTS and (game, skill) in assignment.practice:
                counts[learner, True][counted_as(game, skill)] += count
                if not imported:
                    counts[learner, False][counted_as(game, skill)] += count

    def task(learner: str, whole: bool) -> Task:
        return Task(assignment, dict(counts[learner, whole]), tuple(chosen[learner]))

    return {learner: HandedInWork(task(learner, False), task(learner, True), chosen[learner]) for learner in learners}


@dataclass(frozen=True)
class HomeworkResult:
    """One student's line in the results of one assignment."""

    row: StudentRow
    handed: HandedInWork
    today: date

    @property
    def done(self) -> bool:
        return 0 < self.progress[1] == self.progress[0]

    @cached_property
    def progress(self) -> tuple[int, int]:
        return self.handed.whole.progress(self.row.whole)

    @property
    def brought(self) -> int:
        """Return how many of the answers came from a progress file."""
        return max(0, self.progress[0] - self.handed.earned.progress(self.row.summary)[0])

    @property
    def overdue(self) -> bool:
        due = self.handed.whole.assignment.due
        return bool(due and due < self.today and self.progress[1] and not self.done)

    @property
    def state(self) -> str:
        if not self.progress[1]:
            return _("Reading only")
        if self.done:
            return _("Done")
        if self.overdue:
            return _("Overdue")
        return _("In progress") if self.progress[0] else _("Not started")


def marks(results: Results, assignment: Assignment, rows: Sequence[StudentRow], today: date) -> list[HomeworkResult]:
    """Return the result of each student whom an assignment is for."""
    rows = [row for row in rows if assignment.is_for(row.learner.id)]
    handed = handed_in(results, assignment, [row.learner.id for row in rows])
    return [HomeworkResult(row, handed[row.learner.id], today) for row in rows]


def title_of(assignment: Assignment) -> str:
    """Return a title that lists the parts of an assignment."""
    return "; ".join(part.title for part in Task(assignment).parts(Summary()))
