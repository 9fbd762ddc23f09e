"""Who has done their homework, and what each of them chose."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from cards.euchre.analysis.position import Position
from cards.euchre.exercises.decisions import question_in
from cards.exercise import DECISION, Recipe
from cardschool.classes.homework import Assignment, Task
from cardschool.classes.overview import StudentRow
from cardschool.learning import links
from cardschool.progress.records import Decided
from cardschool.progress.summary import Summary
from cardschool.store.results import Results
from cardschool.words import label, names, say
from cardschool.words.language import _


class HandedInWork(NamedTuple):
    """One pupil's work on one assignment."""

    earned: Task
    whole: Task
    """With what they brought in."""
    chosen: dict[int, Decided]
    """Their first answer at each position."""


def handed_in(results: Results, assignment: Assignment, learners: Sequence[str]) -> dict[str, HandedInWork]:
    sources = {assignment.source(number): number for number in range(len(assignment.positions))}
    chosen, counts = defaultdict[str, dict[int, Decided]](dict), defaultdict[tuple[str, bool], Counter[str]](Counter)
    for learner, answer in results.from_sources(learners, sources) if sources else ():
        if not answer.imported:
            chosen[learner].setdefault(sources[answer.source], answer)
    for learner, game, skill, imported, count in (
        results.practised(learners, assignment.set_at) if assignment.practice else ()
    ):
        for whole in {True, imported}:
            counts[learner, whole][game] += count * ((game, skill) in assignment.practice)

    def task(learner: str, whole: bool) -> Task:
        return Task(assignment, dict(counts[learner, whole]), tuple(chosen[learner]))

    return {learner: HandedInWork(task(learner, False), task(learner, True), chosen[learner]) for learner in learners}


@dataclass(frozen=True)
class HomeworkResult:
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
        """How many of those answers came from a progress file."""
        return max(0, self.progress[0] - self.handed.earned.progress(self.row.summary)[0])

    @property
    def overdue(self) -> bool:
        due = self.handed.whole.assignment.due
        return bool(due and due < self.today and self.progress[1] and not self.done)

    @property
    def state(self) -> str:
        if not self.progress[1]:
            return _("Reading only")
        return (
            _("Done")
            if self.done
            else _("Overdue")
            if self.overdue
            else _("In progress")
            if self.progress[0]
            else _("Not started")
        )


def marks(results: Results, assignment: Assignment, rows: Sequence[StudentRow], today: date) -> list[HomeworkResult]:
    rows = [row for row in rows if assignment.is_for(row.learner.id)]
    handed = handed_in(results, assignment, [row.learner.id for row in rows])
    return [HomeworkResult(row, handed[row.learner.id], today) for row in rows]


def title_of(assignment: Assignment) -> str:
    return "; ".join(part.title for part in Task(assignment).parts(Summary()))


class TeachersPosition:
    """A position from the analysis board, in words."""

    def __init__(self, text: str) -> None:
        view = Position.from_text(text).movers_view
        assert view  # Or it would not have been kept.
        self.text, self.hand, self.question = text, " ".join(map(names.name, view.hand)), say(question_in(view))
        self.address = f"euchre/position.ipynb?p={links.write(links.Link('euchre', Recipe(DECISION, (text,))))}"
        self._labels = {str(move): label(move) for move in view.legal_moves()}

    def move(self, answer: Decided) -> str:
        return self._labels.get(answer.move, answer.move)
