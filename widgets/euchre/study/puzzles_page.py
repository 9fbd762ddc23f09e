"""The page of rated puzzles: an endless stream, on any theme or on the ones that a teacher has assigned."""

from dataclasses import asdict, dataclass, field, replace
from functools import partial

from cards.chance import Chance, Seed
from cards.euchre.analysis.position import recipe_of
from cards.euchre.puzzles import collection
from cards.euchre.puzzles.collection import Listed
from cards.euchre.puzzles.puzzle import THEMES
from cards.exercise import Answer, Exercise, Verdict
from cards.reasons import Reason, because
from cardschool import saved
from cardschool.classes.homework import Task, puzzle_skill
from cardschool.learning import puzzles
from cardschool.progress import learner
from cardschool.progress.records import PRACTICE
from cardschool.runtime import request
from cardschool.saved.puzzles import PuzzleRecord
from cardschool.words import say
from cardschool.words.language import _
from widgets.games.saved_work import until_readable
from widgets.lessons import class_calls, recording
from widgets.lessons.quiz import GO_ON, quiz
from widgets.ui import markup
from widgets.ui.panel import Panel
from widgets.ui.script import Script
from widgets.ui.setting_rows import FOLD, Rows, Setting

NEXT = because("next-puzzle")


@dataclass
class _Place:
    """Where the learner is, which is saved so that a reload shows the same puzzle."""

    code: str = ""
    themes: list[str] = field(default_factory=list)
    """The themes that the learner chose, or that homework asks for. It is empty for all of them."""
    rating_before: float | None = None
    """The learner's rating before this puzzle, if this is their first try at it."""


class PuzzlesPage:
    """Runs one puzzle after another, and keeps the learner's rating."""

    def __init__(self, panel: Panel, seed: Seed) -> None:
        self._panel, self._seed, self._chance = panel, seed, Chance(seed)
        self._place = _Place(**panel.place.state or {})
        self._record = PuzzleRecord()
        self._homework = request.current().argument("set")
        panel.place.is_a_run = True
        if task := self._task():
            self._place.themes = task.assignment.puzzle_themes(panel.game)
        current = collection.shipped().get(self._place.code)
        if not current or (task and current.theme not in self._place.themes):
            self._place.code, panel.place.taps = "", ()

    def script(self) -> Script[None]:
        panel, place = self._panel, self._place
        while True:
            self._record = yield from until_readable(panel, partial(learner.current().read, saved.PUZZLES))
            if not place.code:
                # Nothing is saved while the page opens, so a reload must make the same first choice.
                chance = Chance(f"{self._seed}/{self._record.count}") if panel.place.replaying else self._chance
                place.code = puzzles.choose(self._record, place.themes, chance).code
                place.rating_before = None if place.code in self._record.tried else self._record.rating
            panel.place.keep(asdict(place), now=True)
            panel.settings.show(self._rows)
            yield from self._solve(collection.shipped()[place.code])
            place.code = ""

    def _task(self) -> Task | None:
        """Return the homework that the page's address names, as it stands now."""
        tasks = class_calls.homework() if self._homework else ()
        named = (task for task in tasks if task.assignment.id == self._homework)
        return next((task for task in named if task.assignment.puzzle_themes(self._panel.game)), None)

    def _solve(self, listed: Listed) -> Script[None]:
        """Ask for each of a puzzle's moves, until one is wrong."""
        steps = collection.exercises(listed.puzzle)
        is_back = self._place.rating_before is None
        self._show_notes([because("puzzle-is-back")] if is_back else [])
        for number, exercise in enumerate(steps, 1):
            is_last = number == len(steps)
            if len(steps) > 1:
                question = because("puzzle-step", number=number, count=len(steps), text=exercise.question)
                exercise = replace(exercise, question=question)
            answered = partial(self._answered, listed, exercise, is_last)
            onward = NEXT if len(steps) == 1 else GO_ON
            outcome = yield from quiz(self._panel, exercise, onward, source=None, tries=1, on_answer=answered)
            if not outcome.first.right:
                return

    def _answered(self, listed: Listed, exercise: Exercise, is_last: bool, answer: Answer, verdict: Verdict) -> None:
        """Record the answer that decides a puzzle, and show what it did to the rating."""
        if verdict.right and not is_last:
            return
        if not self._panel.place.replaying:
            before = learner.current().read_or_default(saved.PUZZLES)
            before = max(before, self._record, key=lambda record: record.count)
            self._record = puzzles.after(before, listed, verdict.right)
            learner.current().change_or_warn(saved.PUZZLES, before, self._record)
            recorded = replace(exercise, skill=puzzle_skill(listed.theme), recipe=recipe_of(exercise.advised[0]))
            recording.note_answer(self._panel, recorded, answer, verdict, PRACTICE)
        notes = [because("puzzle-was", theme=because(f"theme-{listed.theme}"), rating=listed.rating)]
        if (rating_before := self._place.rating_before) is not None:
            moved = because("puzzle-rating-moved", change=round(self._record.rating) - round(rating_before))
            self._panel.prompt(because("both", first=exercise.question, second=moved))  # A phone shows this at once.
        if not verdict.right:
            notes.append(because("puzzle-will-come-back"))
        self._show_notes(notes)

    def _show_notes(self, notes: list[Reason]) -> None:
        record = self._record
        kind = "puzzle-rating" if record.deviation < puzzles.SETTLED else "puzzle-rating-so-far"
        notes = [*notes, because(kind, rating=round(record.rating))]
        if task := self._task():
            left = task.puzzles_left(self._panel.game)
            notes.append(because("puzzle-homework-left", count=left) if left else because("practice-homework-done"))
        self._panel.aside(markup.note(markup.paragraph(notes)))

    def _rows(self) -> Rows:
        chosen = self._place.themes
        every = Setting(_("All themes"), partial(self._pick, []), not chosen)
        themes = [
            Setting(say(because(f"theme-{theme}")), partial(self._pick, [theme]), theme in chosen) for theme in THEMES
        ]
        return [FOLD, (_("The theme of the next puzzles"), [every, *themes])]

    def _pick(self, themes: list[str]) -> None:
        """Choose the themes for the puzzles after this one, so that a hard one cannot be dodged."""
        self._place.themes = themes
