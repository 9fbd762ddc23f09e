"""Runs of ten exercises, chosen to suit the learner, in any game."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from functools import partial

from cards.chance import Chance, Seed
from cards.exercise import Exercise
from cards.reasons import Reason, because
from cardschool import practice
from cardschool.games import GAMES
from cardschool.progress import learner
from cardschool.progress.records import PRACTICE
from cardschool.progress.summary import Skill
from cardschool.runtime import Pending
from cardschool.words import say, skill_name
from cardschool.words.language import _
from widgets import board, markup
from widgets.live import play_out
from widgets.panel import Panel, Tone
from widgets.presenter import Presenter
from widgets.quiz import GO_ON, quiz
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script, ahead, finished

RUN = 10
START, AGAIN, PLAY_IT_OUT = because("start-run"), because("another-run"), because("play-it-out")
Recipe = tuple[str, int, str, int]
"""A skill, a level, an idea and a seed."""


def skill_bars(skills: Mapping[str, Skill]) -> str:
    figure = _("{right} of {count} · level {number}")
    rows = [
        (
            say(skill_name(name)),
            each.right / len(each.recent),
            figure.format(right=each.right, count=len(each.recent), number=each.level),
        )
        for name, each in skills.items()
        if each.recent
    ]
    return markup.share_bars(_("Your recent answers"), rows) if rows else ""


@dataclass
class _Run:
    only: str | None = None
    recipe: Recipe | None = None
    """Of the exercise on the table."""
    tried: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    lost: float = 0.0
    in_bets: bool = False


class Practice:
    def __init__(self, panel: Panel, presenter: Presenter, seed: Seed) -> None:
        self._panel, self._presenter, self._chance = panel, presenter, Chance(seed)
        self._spec, self._run, assigned = GAMES[panel.game], _Run(**panel.place.state or {}), board.read()
        self._assigned = [skill for game, skill in (assigned.practice if assigned else ()) if game == panel.game]
        self._next = self._prepare(self._run.recipe)

    def script(self) -> Script[None]:
        panel = self._panel
        while True:
            if not self._run.recipe:
                self._sum_up()
                panel.show(self._presenter.idle_table(self._spec.setup()))
                panel.settings.show(self._menu)
                yield Ask(controls=[AGAIN if self._run.tried else START])
                panel.settings.show(tuple)
                self._run = _Run(self._run.only)
            while len(self._run.tried) < RUN:
                yield from self._exercise()
            self._keep(None)

    def _keep(self, recipe: Recipe | None) -> None:
        self._run.recipe = recipe
        self._panel.place.keep(asdict(self._run), now=True)

    def _menu(self) -> Rows:
        options = {None: _("What my teacher set") if self._assigned else _("What I need most")}
        named = [*options.items(), *((skill, say(skill_name(skill))) for skill in self._spec.skills)]
        picks = [Setting(name, partial(self._pick, skill), skill == self._run.only) for skill, name in named]
        return [(_("Practise"), picks)]

    def _pick(self, skill: str | None) -> None:
        self._next[1].cancel()
        self._run.only = skill
        self._next = self._prepare()
        self._keep(None)

    def _skills(self, names: Iterable[str]) -> dict[str, Skill]:
        return {name: learner.current().summary().skill(self._panel.game, name) for name in names}

    def _prepare(self, recipe: Recipe | None = None) -> tuple[Recipe, Pending[Exercise]]:
        """Each exercise is made while the learner is thinking about the one before."""
        if not recipe:
            run = self._run
            skills = self._skills([run.only] if run.only else self._assigned or self._spec.skills)
            name = practice.choose(skills, datetime.now(UTC), run.recipe[0] if run.recipe else "", self._chance)
            recipe = name, skills[name].level, skills[name].missed or "", self._chance.seed()
        return recipe, ahead(partial(self._spec.drill, *recipe))

    def _exercise(self) -> Script[None]:
        panel, run, (recipe, making) = self._panel, self._run, self._next
        panel.prompt(because("shuffling"))
        exercise = yield from finished(making)
        self._keep(recipe)
        self._next = self._prepare()
        panel.frame = partial(_numbered, len(run.tried) + 1)
        onward = (GO_ON, PLAY_IT_OUT) if exercise.state else (GO_ON,)
        outcome = yield from quiz(panel, exercise, *onward, source=PRACTICE, tries=1)
        panel.frame = lambda prompt: prompt
        run.tried.append(exercise.skill)
        if not outcome.first.right:
            run.missed.append(exercise.skill)
            run.lost += outcome.first.loss
            run.in_bets = run.in_bets or bool(outcome.first.advice and outcome.first.advice.options[0].stake)
        if outcome.pressed == PLAY_IT_OUT:
            yield from play_out(panel, self._presenter, exercise, outcome.answer)
            yield Ask(controls=[GO_ON])

    def _sum_up(self) -> None:
        panel, run = self._panel, self._run
        if not run.tried:
            return panel.prompt(because("practice-intro", count=RUN))
        panel.prompt(because("run-over", right=RUN - len(run.missed), count=RUN))
        reasons = [because("run-lost-of-bet" if run.in_bets else "run-lost", loss=float(run.lost))] if run.lost else []
        returning = tuple(map(skill_name, dict.fromkeys(run.missed)))
        reasons.append(because("run-missed", skills=returning) if run.missed else because("run-clean"))
        learner.current().fresh_summary()
        return panel.tell(Tone.NOTE, reasons, more=skill_bars(self._skills(run.tried)))


def _numbered(number: int, text: Reason) -> Reason:
    return because("numbered", number=number, count=RUN, text=text)
