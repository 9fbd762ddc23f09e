"""The sprint page: three minutes of the questions that must become instant.

Hurried answers stay out of the learner's record.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from html import escape
from itertools import islice
from math import ceil, inf
from time import monotonic, time

from ipywidgets import HTML

from cards.chance import Chance, Seed
from cards.exercise import Answer, Exercise
from cards.reasons import because
from cardschool import saved
from cardschool.games import GAMES
from cardschool.progress import learner
from cardschool.saved.scores import Bests
from cardschool.serialization import read_versioned, versioned
from cardschool.words import say
from cardschool.words.language import _
from widgets.lessons import cells, quiz, sharing
from widgets.presenter import Presenter, presenter_of
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.buttons import part
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Pause, Script, timer
from widgets.ui.setting_rows import Setting

__all__ = ["run"]

VERSION = 2
"""The version of the format in which a run is saved."""
SECONDS = 180
"""How long a run with a clock lasts."""
UNTIMED = 20
"""How many questions a run with no clock has."""
A_HIT, A_MISS, THE_END = 0.4, 2.5, 1.2
"""Seconds in which a tap does nothing. A miss shows the right answer for so long, which also makes guessing slow."""
START, NO_CLOCK, AGAIN = because("sprint-start"), because("sprint-untimed", count=UNTIMED), because("sprint-again")
MISSES, NEXT, BACK, CLOSE = map(because, ("sprint-misses", "sprint-next-miss", "move-back", "sprint-close"))


@dataclass
class _Run:
    """The state of one run, which is saved so that it survives a reload."""

    seed: int
    ends: float | None
    """When the run ends, in seconds since 1970 so that a reload wins no time. It is None with no clock."""
    to_beat: int
    asked: int = 0
    misses: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """For each missed question's number, the indexes of the choices that were picked."""
    stopped: bool = False
    seconds_left_when_saved: float = SECONDS
    """Version 2 added this."""

    def __post_init__(self) -> None:
        self._steady_end = monotonic() + self.seconds_left_when_saved

    @property
    def score(self) -> int:
        return self.asked - len(self.misses)

    @property
    def left(self) -> float:
        """Return the seconds left, by whichever of two clocks gives fewer.

        The steady clock cannot be set back, and the time of day goes on while a phone sleeps.
        """
        return inf if self.ends is None else min(self.ends - time(), self._steady_end - monotonic())

    @property
    def over(self) -> bool:
        return self.stopped or (self.asked >= UNTIMED if self.ends is None else self.left <= 0)


def run(game: str, *, seed: Seed = None) -> Panel:
    """Get as many right answers as possible in three minutes, or answer twenty questions with no clock."""
    presenter = presenter_of(game)
    return cells.GameCells(presenter).table(lambda panel: _Sprint(panel, presenter, seed).script(), by_taps=False)


class _Sprint:
    """Runs the page: the welcome, each run, its score, and a look back at the misses."""

    def __init__(self, panel: Panel, presenter: Presenter, seed: Seed) -> None:
        if (sprint := GAMES[panel.game].sprint) is None:
            raise ValueError(f"{panel.game} has no sprint")
        self._panel, self._presenter, self._sprint = panel, presenter, sprint
        self._chance = Chance(seed)
        self._bests = saved.SPRINT_BESTS.of(panel.game)
        self._clock = part(HTML, "cs-sprint")

    def script(self) -> Script[None]:
        panel = self._panel
        record = learner.current()
        saved_run = panel.place.state
        panel.place.is_a_run = True
        run = read_versioned(saved_run, _Run, VERSION) or read_versioned(saved_run, _Run, 1)
        while True:
            if run and not run.over:
                yield from self._race(run)
            if run and not panel.place.overtaken:
                record.change(self._bests, None, Bests(timed=run.score) if run.ends else Bests(untimed=run.score))
            timed = (yield from self._between_runs(run)) != NO_CLOCK
            panel.clear()
            bests = record.read_or_default(self._bests)
            run = _Run(
                self._chance.seed(), time() + SECONDS if timed else None, bests.timed if timed else bests.untimed
            )
            self._save(run)

    def _save(self, run: _Run) -> None:
        if run.ends:
            run.seconds_left_when_saved = run.left
            run.ends = time() + run.seconds_left_when_saved
        self._panel.place.keep(versioned(run, VERSION), now=True)

    def _questions(self, run: _Run) -> Iterator[Exercise]:
        return self._sprint.questions(Chance(run.seed))

    def _between_runs(self, run: _Run | None) -> Script[object]:
        """Show the welcome or the last run's score, and return the start button that the learner presses."""
        panel = self._panel
        bests = learner.current().read_or_default(self._bests)
        timed_best = [because("sprint-best", count=bests.timed)] if bests.timed else []
        untimed_best = [because("sprint-best-untimed", count=bests.untimed)] if bests.untimed else []
        while True:
            panel.clear()
            panel.show(self._presenter.idle())
            if run is None:
                panel.prompt(because("sprint-welcome", text=self._sprint.description))
                panel.tell(Tone.NOTE, [because("sprint-terms"), *timed_best, *untimed_best])
            else:
                panel.prompt(because("sprint-score", right=run.score, count=run.asked))
                reasons = [because("sprint-new-best")] if run.score > run.to_beat > 0 else []
                reasons += [*timed_best, *untimed_best] if run.ends else [*untimed_best, *timed_best]
                if run.asked:
                    reasons.append(
                        because("sprint-missed", count=len(run.misses)) if run.misses else because("sprint-clean")
                    )
                panel.tell(Tone.GAME_OVER, reasons)
            if run is None:
                starts = [START, NO_CLOCK]
            elif run.ends:
                starts = [AGAIN, NO_CLOCK]
            else:
                starts = [NO_CLOCK, START]
            pressed = yield Ask(controls=[MISSES, *starts] if run and run.misses else starts)
            if not (run and pressed == MISSES):
                return pressed
            yield from self._review_misses(run)

    def _race(self, run: _Run) -> Script[None]:
        """Ask questions until the run is over."""
        panel = self._panel
        time_is_up = timer(run.left)
        panel.fields(self._clock)
        panel.settings.show(lambda: [("", [Setting(_("Stop"), partial(self._stop, run))])])
        for exercise in islice(self._questions(run), run.asked, None):
            answer: Answer = ()
            while not (answer or run.over):
                self._clock.value = _clock(run)
                panel.prompt(exercise.question)
                panel.clear_feedback()
                # A page that is still loading would show the time as it was, so it wakes once it has the table.
                answer = yield from quiz.collect(panel, exercise, [], [], time_is_up if panel.watched else timer(0))
                if time_is_up and time_is_up.done():
                    time_is_up = timer(run.left)
            if run.over:
                break
            yield from self._grade(run, exercise, answer)
        run.stopped = True
        self._save(run)
        panel.clear()
        panel.prompt(because("sprint-time" if run.left <= 0 else "sprint-done"))
        yield Pause(THE_END)

    def _stop(self, run: _Run) -> None:
        run.stopped = True
        self._panel.interrupt(None)

    def _grade(self, run: _Run, exercise: Exercise, answer: Answer) -> Script[None]:
        panel = self._panel
        right = exercise.key.mark(answer).right
        if not right:
            run.misses[run.asked] = tuple(map(exercise.choices.index, answer))
        run.asked += 1
        self._save(run)
        self._clock.value = _clock(run)
        panel.show(exercise.position, _marks(exercise, answer))
        if right:
            yield Pause(A_HIT, exercise.choices)
            return
        panel.tell(Tone.WRONG, [quiz.the_answer(exercise)], _("Not quite."))
        if run.ends:
            yield Pause(max(0, min(A_MISS, run.left)), exercise.choices)
        else:
            yield Ask(exercise.choices, [quiz.GO_ON], exercise.choices)

    def _review_misses(self, run: _Run) -> Script[None]:
        asked = enumerate(islice(self._questions(run), run.asked))
        panel = self._panel
        misses = [(question, run.misses[number]) for number, question in asked if number in run.misses]
        at = 0
        while at < len(misses):
            exercise, picks = misses[at]
            answer, key = tuple(exercise.choices[pick] for pick in picks), exercise.key
            panel.prompt(because("numbered", number=at + 1, count=len(misses), text=exercise.question))
            panel.show(exercise.solved or exercise.position, _marks(exercise, answer))
            fault = key.mark(answer).reasons
            why = [
                quiz.the_answer(exercise),
                *(reason for reason in key.mark(key.solution).reasons if reason not in fault),
            ]
            panel.tell(Tone.WRONG, [because("sprint-you-said", answer=answer), *fault], more=markup.paragraph(why))
            panel.link(sharing.to_exercise(panel.game, exercise))
            back = [BACK] if at else []
            controls = [NEXT, *back, CLOSE] if at + 1 < len(misses) else [CLOSE, *back]
            pressed = yield Ask(exercise.choices, controls, exercise.choices)
            at += {NEXT: 1, BACK: -1, CLOSE: len(misses)}.get(pressed, 0)


def _marks(exercise: Exercise, answer: Answer) -> dict[Hashable, Mark]:
    return dict.fromkeys(answer, Mark.WRONG) | dict.fromkeys(exercise.key.solution, Mark.RIGHT)


def _clock(run: _Run) -> str:
    """Return the HTML for the clock and the score.

    The stylesheet runs the clock, so it sends nothing and is in no live region. A screen reader has its latest setting.
    """
    score = f"<b>{escape(say(because('sprint-right', count=run.score)))}</b>"
    if run.ends is None:
        number = escape(say(because("sprint-question", number=min(run.asked + 1, UNTIMED), count=UNTIMED)))
        return f'<div class="cs-race"><span>{number}</span>{markup.meter(run.asked / UNTIMED)}{score}</div>'
    spoken = escape(say(because("sprint-left", count=max(0, ceil(run.left)))))
    return (
        f'<div class="cs-race" style="--length:{SECONDS};animation-delay:{min(0, run.left - SECONDS):.2f}s">'
        f'<span class="cs-clock" role="img" aria-label="{spoken}"></span>'
        f'<div class="cs-meter"><i></i></div>{score}</div>'
    )
