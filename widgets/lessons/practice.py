"""The practice page: runs of ten exercises chosen to suit the learner, or as many as their homework asks for."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from datetime import UTC, date, datetime
from functools import partial

from cards.chance import Chance, Seed
from cards.exercise import Exercise, repeatable
from cards.pausing import Pausable
from cards.reasons import Reason, because
from cardschool.classes.homework import Task
from cardschool.games import GAMES, SUBJECTS
from cardschool.learning import practice
from cardschool.learning.practice import Recipe
from cardschool.progress import learner, preferences
from cardschool.progress.records import HOMEWORK, PRACTICE
from cardschool.progress.summary import Skill
from cardschool.runtime import Cell, Pending, request
from cardschool.words import say, skill_name
from cardschool.words.language import _
from widgets.lessons import class_calls
from widgets.lessons.live_hand import play_out
from widgets.lessons.quiz import GO_ON, quiz
from widgets.presenter import Presenter
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.saved_place import SavedPlace
from widgets.ui.script import Ask, Script, start_in_background, wait_for
from widgets.ui.setting_rows import Rows, Setting

RUN = 10
"""How many questions a run has."""
REMEMBERED = 40
"""How many recent questions are remembered. They are asked again only when there are no others."""
START, AGAIN, PLAY_IT_OUT = because("start-run"), because("another-run"), because("play-it-out")


def skill_bars(skills: Mapping[str, Skill]) -> str:
    """Return HTML with a bar for each skill, showing the share of recent answers that were right."""
    figure = _("{right} of {count} · level {number}")
    rows = [
        (
            say(skill_name(name)),
            skill.right / len(skill.recent),
            figure.format(right=skill.right, count=len(skill.recent), number=skill.level),
        )
        for name, skill in skills.items()
        if skill.recent
    ]
    return markup.share_bars(_("Your recent answers"), rows) if rows else ""


@dataclass
class _Run:
    """The state of one run, which is saved so that it survives a reload."""

    only: str | None = None
    """The one skill that the learner chose, if any."""
    habit: str = ""
    recipe: Recipe | None = None
    """The recipe of the exercise on the table, or None between runs."""
    tried: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    lost: float = 0.0
    in_bets: bool = False
    strayed: bool = False
    """Whether what was asked for has run out of questions."""
    focus: str = ""
    homework: str = ""
    """The id of the assignment that this run is for, if there is one."""
    skills: list[str] = field(default_factory=list)
    """The skills that the assignment asks for."""
    answered_before: int = 0
    """How many of the assignment's questions had been answered when the run began."""
    length: int = RUN


class Practice:
    """Runs the practice page: the menu, each run of exercises, and the summary after it."""

    def __init__(self, panel: Panel, presenter: Presenter, seed: Seed, habit: str = "") -> None:
        """Restore any saved run. One on a `habit` starts at once, as does one that the page's address asks for."""
        self._panel, self._presenter, self._chance = panel, presenter, Chance(seed)
        self._spec = SUBJECTS[panel.game]
        self._run = _Run(**panel.place.state or {})
        panel.place.is_a_run = True
        self._tasks = class_calls.homework()
        setup = preferences.our_setup(panel.game) if panel.game in GAMES else None
        self._house = str(setup) if setup and GAMES[panel.game].house_rules_in(setup) else ""
        self._memory = SavedPlace(Cell(f"{panel.game}/practice", "asked", ""), by_taps=False)
        self._asked: list[str] = self._memory.state or []
        """The gists of the latest questions, on any page."""
        self._refusal: list[Reason] = []
        argument = request.current().argument
        if argument("skill") == HOMEWORK and not habit:
            self._at_once = self._set_up_homework(argument("set"))
        else:
            self._at_once = self._set_up_run(habit or argument("habit"), argument("skill"))
        is_under_way = self._at_once or self._run.recipe
        self._next = self._prepare(self._run if is_under_way else self._next_run(), self._run.recipe)

    def script(self) -> Script[None]:
        panel = self._panel
        while True:
            if self._at_once:
                panel.show(self._presenter.idle())
            elif not self._run.recipe:
                self._sum_up()
                panel.show(self._presenter.idle())
                panel.aside(markup.address())
                panel.settings.show(self._menu)
                yield Ask(controls=[AGAIN if self._run.tried else START])
                panel.settings.show(tuple)
                self._run, self._refusal = self._next_run(), []
            self._at_once = False
            while len(self._run.tried) < self._run.length:
                yield from self._exercise()
            self._save(None)
            if self._tasks:  # Any run may have finished some homework, and that changes what comes next.
                self._tasks = class_calls.homework()
                self._next.cancel()
                self._next = self._prepare(self._next_run())

    def _set_up_run(self, habit: str, skill: str) -> bool:
        """Set up a run on a habit or skill, and say whether it is to begin.

        A run on the same subject that is already under way goes on instead.
        """
        run = self._run
        if habit:
            skill = self._spec.habits.get(habit, "")
        if not (habit or skill) or (run.recipe and (run.only, run.habit, run.focus) == (skill, habit, "")):
            return False
        self._panel.place.taps = ()
        if skill in self._spec.skills:
            self._run = _Run(skill, habit)
        else:
            self._run, self._refusal = _Run(), [because("no-such-practice", text=(habit or skill)[:40])]
        return not self._refusal

    def _set_up_homework(self, key: str) -> bool:
        """Say whether a new run is to begin for an assignment. Only a run for that same assignment goes on."""
        if key and self._run.recipe and self._run.homework == key:
            return False
        task = self._task(key) if key else self._homework_due()
        if task and task.practice_left(self._panel.game):
            self._run, self._panel.place.taps = self._run_for(task), ()
            return True
        self._run, self._panel.place.taps = _Run(), ()
        self._refusal = [because("practice-homework-done" if task else "no-such-homework")]
        return False

    def _task(self, key: str) -> Task | None:
        return next((task for task in self._tasks if task.assignment.id == key), None)

    def _homework_due(self) -> Task | None:
        """Return the unfinished practice homework that is due soonest."""
        owed = [task for task in self._tasks if task.practice_left(self._panel.game)]
        return min(owed, key=lambda task: task.assignment.due or date.max, default=None)

    def _run_for(self, task: Task) -> _Run:
        assignment, left = task.assignment, task.practice_left(self._panel.game)
        skills = assignment.skills(self._panel.game)
        return _Run(homework=assignment.id, skills=skills, answered_before=assignment.answers - left, length=left)

    def _next_run(self) -> _Run:
        """Return the run that the start button would begin: what the learner chose, or else their homework."""
        last = self._run
        if not (last.only or last.habit or last.focus) and (task := self._homework_due()):
            return self._run_for(task)
        return _Run(last.only, last.habit, focus=last.focus)

    def _save(self, recipe: Recipe | None) -> None:
        self._run.recipe = recipe
        self._panel.place.keep(asdict(self._run), now=True)

    def _menu(self) -> Rows:
        options = {None: _("What my teacher assigned") if self._homework_due() else _("What I need most")}
        named = [*options.items(), *((skill, say(skill_name(skill))) for skill in self._spec.skills)]
        picked = self._run.only, self._run.habit or self._run.focus
        skills = [Setting(name, partial(self._pick, skill), (skill, "") == picked) for skill, name in named]
        focuses = [
            Setting(say(because(f"focus-{name}")), partial(self._pick, None, name), (None, name) == picked)
            for name in self._spec.focuses
        ]
        rows = [(_("What to practice"), skills)]
        if focuses:
            rows.append((_("Or choose one skill"), focuses))
        return rows

    def _pick(self, skill: str | None, focus: str = "") -> None:
        self._next.cancel()
        self._run.only, self._run.habit, self._run.focus = skill, "", focus
        self._next = self._prepare(self._next_run())
        self._save(None)

    def _skills(self, names: Iterable[str]) -> dict[str, Skill]:
        return {name: learner.current().summary().skill(self._panel.game, name) for name in names}

    def _prepare(self, run: _Run, recipe: Recipe | None = None) -> Pending[tuple[Recipe, Exercise]]:
        """Start making the next exercise in the background, while the learner thinks about the one before."""
        spec = self._spec
        if recipe:
            return start_in_background(Pausable(lambda: (recipe, repeatable(spec.drill, *recipe))))
        wanted = self._skills([run.only] if run.only else spec.focuses.get(run.focus) or run.skills or spec.skills)
        name = practice.choose(wanted, datetime.now(UTC), run.recipe[0] if run.recipe else "", self._chance)
        candidates = practice.wishes(self._skills(spec.skills), name, run.habit, wanted, self._chance)
        if run.focus:
            candidates = [
                candidate._replace(idea=run.focus)
                for candidate in candidates
                if candidate.skill in wanted and not candidate.idea
            ]
        if run.homework:  # A question on another skill would not count, so it is better to repeat one.
            candidates = [candidate for candidate in candidates if candidate.skill in wanted]
        house = "" if run.homework else self._house  # Homework goes by the standard rules.
        so_far = (len(run.tried) + 1) % RUN if run.recipe else 0
        # A narrow subject goes back to the last run's questions sooner than stray.
        too_recent = so_far + RUN if len(wanted) == len(spec.skills) else so_far
        make = partial(practice.fresh, spec, candidates, tuple(self._asked), too_recent, self._chance.seed(), house)
        return start_in_background(Pausable(make))

    def _exercise(self) -> Script[None]:
        panel, run = self._panel, self._run
        panel.prompt(because("shuffling"))
        recipe, exercise = yield from wait_for(self._next)
        gist = practice.gist_of(self._spec, exercise)
        if self._asked[-1:] != [gist]:
            self._asked = [*self._asked, gist][-REMEMBERED:]
            self._memory.keep(self._asked, now=True)
        stray = recipe[2] != run.habit if run.habit else run.only not in (None, exercise.skill)
        run.strayed |= stray
        self._save(recipe)
        self._next = self._prepare(run)
        number, count = run.answered_before + len(run.tried) + 1, run.answered_before + run.length
        panel.frame = partial(_numbered, number, count, exercise.skill if stray else "")
        onward = (GO_ON, PLAY_IT_OUT) if exercise.state else (GO_ON,)
        outcome = yield from quiz(panel, exercise, *onward, source=PRACTICE, tries=1)
        panel.frame = lambda prompt: prompt
        run.tried.append(exercise.skill)
        if not outcome.first.right:
            run.missed.append(exercise.skill)
            run.lost += outcome.first.loss
            run.in_bets = run.in_bets or bool(outcome.first.advice and outcome.first.advice.options[0].stake)
        if outcome.pressed == PLAY_IT_OUT:
            yield from play_out(panel, exercise, outcome.answer)
            yield Ask(controls=[GO_ON])

    def _sum_up(self) -> None:
        panel, run = self._panel, self._run
        coming = self._next_run()
        homework_left = [because("practice-homework-left", count=coming.length)] if coming.homework else []
        if not run.tried:
            panel.prompt(homework_left[0] if homework_left else because("practice-intro", count=RUN))
            return panel.note(self._refusal)
        panel.prompt(because("run-over", right=len(run.tried) - len(run.missed), count=len(run.tried)))
        reasons = []
        if (task := self._task(run.homework)) and not task.practice_left(panel.game):
            reasons.append(because("practice-homework-done"))
        if run.lost:
            reasons.append(because("run-lost-of-bet" if run.in_bets else "run-lost", loss=float(run.lost)))
        returning = tuple(map(skill_name, dict.fromkeys(run.missed)))
        reasons.append(because("run-missed", skills=returning) if run.missed else because("run-clean"))
        if run.strayed:
            reasons.append(because("run-strayed"))
        reasons += homework_left
        learner.current().fresh_summary()
        return panel.tell(Tone.NOTE, reasons, more=skill_bars(self._skills(run.tried)))


def _numbered(number: int, count: int, other_skill: str, text: Reason) -> Reason:
    if other_skill:
        return because("numbered-stray", number=number, count=count, skill=skill_name(other_skill), text=text)
    return because("numbered", number=number, count=count, text=text)
