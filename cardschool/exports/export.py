"""Lays out a class's results as the sheets of a spreadsheet, in which a name is never taken for a formula."""

import csv
import errno
import shutil
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from pathlib import Path

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course
from cardschool.classes import homework_results, student_activity
from cardschool.classes.homework import Assignment
from cardschool.classes.overview import StudentRow
from cardschool.classes.teachers_positions import TeachersPosition
from cardschool.course import labs
from cardschool.exports import csv_file, workbook
from cardschool.exports.workbook import Cell, Line
from cardschool.games import GAMES, SUBJECTS
from cardschool.learning import level
from cardschool.progress.summary import Summary
from cardschool.store.results import Results
from cardschool.words import language, say, skill_name
from cardschool.words.language import _, pgettext

TYPES = {
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".csv": "text/csv; charset=utf-8",
}
_PROGRESS_EVERY = 1000
"""Progress is reported once for this many answers."""


@dataclass
class Export:
    """An export writes one class's results: a workbook of five sheets, or a CSV file of only the summary."""

    results: Results
    rows: Sequence[StudentRow]
    homework: Sequence[Assignment]
    course_url: str
    """Where the notebooks are served, for the links to mistakes."""
    zone: tzinfo | None = None
    on_progress: Callable[[float], object] = lambda share: None
    _activities: list[student_activity.StudentActivity] = field(default_factory=list)

    def write(self, file: Path, suffix: str) -> None:
        """Write the file of the type that `suffix` names. If that fails, the caller deletes what there is of it."""
        if suffix.lower() not in TYPES:
            raise Refusal(because("no-such-export", text=suffix))
        if suffix.lower() == ".csv":
            with _saving_in(file.parent):
                _csv(file, _summary(self.rows))
            return
        with (
            _saving_in(Path(tempfile.gettempdir())),
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        ):
            finished = Path(folder, "results.xlsx")
            workbook.write(finished, self._sheets().items())
            with _saving_in(file.parent):
                shutil.copyfile(finished, file)

    def _sheets(self) -> dict[str, Iterator[Line]]:
        today = datetime.now(self.zone).date()
        results = {
            assignment: homework_results.marks(self.results, assignment, self.rows, today)
            for assignment in self.homework
        }
        return {
            _("Learners"): _summary(self.rows),
            _("Answers"): self._answers(),
            _("Days"): self._days(),
            _("Homework"): self._homework(results),
            _("Positions"): self._positions(results),
        }

    def _answers(self) -> Iterator[Line]:
        yield [
            _("Name"),
            _("Time (UTC)"),
            _("Game"),
            _("Skill"),
            _("Where"),
            pgettext("one answer", "Right"),
            _("Loss"),
            _("Lesson"),
            _("Answer"),
            _("The advisor’s move"),
            _("Grade"),
            _("Open the mistake"),
            _("Counts toward accuracy"),
            _("Why it does not count"),
            _("Answer (code)"),
            _("The advisor’s move (code)"),
        ]
        self._activities = [
            student_activity.StudentActivity(self.results, row.learner.id, self.zone) for row in self.rows
        ]
        done = 0
        total = sum(row.summary.records for row in self.rows)
        index = f"{self.course_url}{language.current()}/"
        for row, history in zip(self.rows, self._activities, strict=True):
            name = row.learner.label
            for number, (answer, move, best) in enumerate(history.worded_answers()):
                if not number % _PROGRESS_EVERY:
                    self.on_progress(min(1, (done + number) / max(1, total)))
                *about, lesson = history.about(answer)
                link = "" if answer.right or not answer.key else index + history.address(answer)
                left_out = student_activity.why_left_out(answer)
                yield [
                    name,
                    _time(answer.at),
                    *about,
                    None if left_out and answer.right else int(answer.right),
                    answer.loss,
                    lesson,
                    move,
                    best,
                    student_activity.grade_of(answer),
                    link,
                    int(not left_out),
                    left_out,
                    answer.move,
                    answer.best,
                ]
            done += row.summary.records
        self.on_progress(1)

    def _days(self) -> Iterator[Line]:
        """Yield the sheet of each student's days. It needs the tallies that reading `_answers` makes."""
        yield [
            _("Name"),
            _("Day"),
            _("Start time"),
            _("End time"),
            _("What"),
            _("Answers"),
            _("Right answers"),
            _("Imported"),
        ]
        for row, history in zip(self.rows, self._activities, strict=True):
            for day, activities in history.days().items():
                for activity in activities:
                    figures = (activity.answers, activity.right) if activity.answers else (None, None)
                    yield [
                        row.learner.label,
                        day,
                        activity.first.time().replace(second=0, microsecond=0),
                        activity.last.time().replace(second=0, microsecond=0),
                        activity.what,
                        *figures,
                        int(activity.brought),
                    ]

    def _homework(self, results: dict[Assignment, list[homework_results.HomeworkResult]]) -> Iterator[Line]:
        yield [
            _("Name"),
            _("Assigned on"),
            _("Due"),
            _("What"),
            _("Status"),
            _("Answers"),
            _("Out of"),
            _("Answers imported"),
        ]
        for assignment, class_results in results.items():
            about = self._set_on(assignment), assignment.due, homework_results.title_of(assignment)
            for result in class_results:
                yield [result.row.learner.label, *about, result.state, *result.progress, result.brought]

    def _positions(self, results: dict[Assignment, list[homework_results.HomeworkResult]]) -> Iterator[Line]:
        yield [_("Name"), _("Assigned on"), _("Position"), _("Hand"), _("Answer"), _("Grade"), _("Loss")]
        for assignment, class_results in results.items():
            for number, posed in enumerate(map(TeachersPosition, assignment.positions)):
                for result in class_results:
                    answer = result.handed.chosen.get(number)
                    chosen = (posed.move(answer), student_activity.grade_of(answer), answer.loss) if answer else ()
                    yield [result.row.learner.label, self._set_on(assignment), number + 1, posed.hand, *chosen]

    def _set_on(self, assignment: Assignment) -> date:
        return datetime.fromisoformat(assignment.set_at).astimezone(self.zone).date()


def is_an_export(file: Path) -> bool:
    """Say whether a file is one of our exports, in any language, by its first headings."""
    import openpyxl

    first: list[object] = []
    with suppress(Exception), warnings.catch_warnings(action="ignore"), file.open("rb") as content:  # Anyone's file.
        if file.suffix.lower() == ".csv":
            first += next(csv.reader([content.readline(10_000).decode("utf-8-sig", "replace").replace(";", ",")]))
        else:
            first += next(openpyxl.load_workbook(content, read_only=True).worksheets[0].values)
    for code in language.LANGUAGES:
        with language.speaking(code):
            if list(next(_summary([]))[:4]) == first[:4]:
                return True
    return False


def _summary(rows: Sequence[StudentRow]) -> Iterator[Line]:
    """Yield the summary sheet's headings, and then a line for each student.

    A lesson's figure is the percentage answered, and a skill's is the percentage of recent answers that were right.
    """
    lessons = course.lessons()
    skills = [(game, skill) for game in SUBJECTS for skill in SUBJECTS[game].skills]
    levels = _("{game}: level"), _("{game}: loss per decision"), _("{game}: decisions rated")
    yield [
        *(_("Name"), _("Lessons finished"), _("Answers"), _("Right"), _("Games"), _("Last answer (UTC)")),
        *(
            _("{game}: {title} (% done)").format(game=SUBJECTS[page.folder].called, title=page.title)
            for page in lessons
        ),
        *(
            _("{game}: {title} (% right)").format(game=SUBJECTS[game].called, title=say(skill_name(skill)))
            for game, skill in skills
        ),
        *(_("Lessons imported"), _("Answers imported")),
        *(words.format(game=spec.title) for spec in GAMES.values() for words in levels),
        *(_("{title} (checks passed, self-reported)").format(title=page.title) for page in labs.pages_with_checks()),
    ]
    for row in rows:
        earned = row.summary
        shares = [(earned.done(page), len(page.exercises)) for page in lessons]
        shares += [(earned.skill(*skill).right, len(earned.skill(*skill).recent)) for skill in skills]
        yield [
            *(row.learner.label, sum(map(earned.has_finished, lessons)), earned.answers, earned.right),
            *(
                sum(games.played for games in earned.games.values()),
                _time(earned.latest[-1].at) if earned.latest else None,
            ),
            *(round(100 * part / whole) if whole else None for part, whole in shares),
            sum(row.whole.has_finished(page) and not earned.has_finished(page) for page in lessons),
            max(0, row.whole.answers - earned.answers),
            *(cell for game in GAMES for cell in _level(earned, game)),
            *(labs.passed(page, earned.lessons) for page in labs.pages_with_checks()),
        ]


def _level(summary: Summary, game: str) -> tuple[Cell, Cell, Cell]:
    if not (rating := level.rating_of(summary, game)):
        return None, None, 0
    return say(rating.name) if rating.name else None, round(rating.loss, 3), rating.decisions


def _time(at: str) -> datetime:
    """Return a record's time in UTC, to the second. A spreadsheet's times have no zone."""
    return datetime.fromisoformat(at).replace(microsecond=0, tzinfo=None)


@contextmanager
def _saving_in(folder: Path) -> Iterator[None]:
    """Turn a failure to write into a refusal that names the folder and the cause."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            message = _(
                "The results could not be saved, because the disk that holds “{folder}” is full. "
                "Free up some space and try again."
            )
        else:
            message = _("The results could not be saved in “{folder}”: {cause}.")
        text = message.format(folder=folder.absolute(), cause=error.strerror or error)
        raise Refusal(because("as-told", text=text)) from error


def _csv(file: Path, lines: Iterator[Line]) -> None:
    with file.open("w", encoding=csv_file.ENCODING, newline="") as text:
        csv_file.write(text, lines)
