"""Runs of ten exercises, chosen to suit the learner, in any game."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any

from cards.chance import Chance, Seed
from cards.exercise import Answer, Exercise
from cards.reasons import Reason, because
from cardschool import practice, progress
from cardschool.games import GAMES
from cardschool.words import say, skill_name
from cardschool.words.language import _
from widgets import keeping, markup
from widgets.panel import Panel, Tone
from widgets.quiz import GO_ON, quiz
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script, ahead, finished

RUN = 10
START, AGAIN, PLAY_IT_OUT = because("start-run"), because("another-run"), because("play-it-out")


@dataclass(frozen=True)
class Drills:
    """What a game's tables bring to practice."""

    play_out: Callable[[Panel, Exercise, Answer], Script[Any]]
    idle_table: Any


def skill_bars(standings: Sequence[practice.Standing]) -> str:
    rows = [
        (say(skill_name(each.skill)), each.strength, _("level {number}").format(number=each.level))
        for each in standings
    ]
    return markup.share_bars(_("Your recent answers"), rows) if rows else ""


class Practice:
    def __init__(self, panel: Panel, drills: Drills, seed: Seed) -> None:
        self._panel, self._drills, self._chance = panel, drills, Chance(seed)
        self._game = GAMES[panel.game]
        self._assigned = [skill for game, skill in (keeping.board() or {}).get("practice", ()) if game == panel.game]
        self._only: str | None = None
        self._last = ""
        self._next = self._prepare()

    def script(self) -> Script[None]:
        panel, begin = self._panel, START
        panel.prompt(because("practice-intro", count=RUN))
        while True:
            panel.show(self._drills.idle_table)
            panel.settings.show(self._menu)
            yield Ask(controls=[begin])
            panel.settings.show(tuple)
            yield from self._run()
            begin = AGAIN

    def _menu(self) -> Rows:
        options = {None: _("What my teacher set") if self._assigned else _("What I need most")} | {
            skill: say(skill_name(skill)) for skill in self._game.skills
        }
        return [
            (
                _("Practise"),
                [Setting(name, partial(self._pick, skill), skill == self._only) for skill, name in options.items()],
            )
        ]

    def _pick(self, skill: str | None) -> None:
        self._next.cancel()
        self._only = skill
        self._next = self._prepare()

    def _standings(self, skills: Sequence[str]) -> list[practice.Standing]:
        return practice.standings(self._panel.game, progress.current().history.attempts, skills)

    def _prepare(self) -> Future[Exercise]:
        """Each exercise is made while the learner is thinking about the one before."""
        standings = self._standings([self._only] if self._only else self._assigned or self._game.skills)
        chosen = practice.choose(standings, datetime.now(UTC), self._last, self._chance)
        self._last, idea = chosen.skill, chosen.missed.idea if chosen.missed else ""
        return ahead(partial(self._game.drill, chosen.skill, chosen.level, idea, self._chance.seed()))

    def _run(self) -> Script[None]:
        panel, lost, tried, missed = self._panel, 0.0, list[str](), list[str]()
        in_bets = False
        for number in range(1, RUN + 1):
            panel.prompt(because("shuffling"))
            exercise = yield from finished(self._next)
            self._next = self._prepare()
            panel.frame = partial(_numbered, number)
            onward = (GO_ON, PLAY_IT_OUT) if exercise.state else (GO_ON,)
            outcome = yield from quiz(panel, exercise, *onward, source="practice", tries=1)
            panel.frame = lambda prompt: prompt
            tried.append(exercise.skill)
            if not outcome.first.right:
                missed.append(exercise.skill)
                lost += outcome.first.loss
                in_bets = in_bets or bool(outcome.first.advice and outcome.first.advice.options[0].stake)
            if outcome.pressed == PLAY_IT_OUT:
                yield from self._drills.play_out(panel, exercise, outcome.answer)
                yield Ask(controls=[GO_ON])
        panel.prompt(because("run-over", right=RUN - len(missed), count=RUN))
        reasons = [because("run-lost-of-bet" if in_bets else "run-lost", loss=lost)] if lost else []
        returning = tuple(map(skill_name, dict.fromkeys(missed)))
        reasons.append(because("run-missed", skills=returning) if missed else because("run-clean"))
        panel.tell(Tone.NOTE, reasons, more=skill_bars(self._standings(list(dict.fromkeys(tried)))))


def _numbered(number: int, text: Reason) -> Reason:
    return because("numbered", number=number, count=RUN, text=text)
