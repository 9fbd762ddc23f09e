"""Counts the learner's slips at a table with no help."""

from collections.abc import Callable
from dataclasses import dataclass

from cards.exercise import Exercise
from widgets.lessons import quiz
from widgets.lessons.live_hand import LiveHand
from widgets.presenter import LivePresenter
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script


@dataclass
class Sitting:
    """One visit to the table, for practice or as the test, with its count of hands and slips."""

    seed: int
    is_test: bool
    played: int = 0
    slips: int = 0

    def add_slip(self) -> None:
        self.slips += 1


class SlipCounter:
    """Runs an unaided hand, and calls `slip` at each illegal move and each wrong claim."""

    def __init__(self, panel: Panel, slip: Callable[[], None]) -> None:
        self.panel, self._slip = panel, slip

    def live(self, presenter: LivePresenter) -> LiveHand:
        """Return a live hand in which each illegal move counts as a slip."""
        return LiveHand(self.panel, presenter, refused=self._slip)

    def claim(self, exercise: Exercise) -> Script[None]:
        """Ask a question with one try. Play goes straight on after a right answer, and a wrong one is a slip."""
        self.panel.prompt(exercise.question)
        self.panel.clear_feedback()
        answer = yield from quiz.collect(self.panel, exercise, [], [])
        verdict = exercise.key.mark(answer)
        if verdict.right:
            self.panel.tell(Tone.RIGHT, (), quiz.heading(verdict))
            return
        self._slip()
        why = exercise.key.mark(exercise.key.solution).reasons
        self.panel.tell(Tone.WRONG, [quiz.the_answer(exercise), *why], quiz.heading(verdict))
        yield Ask(controls=[quiz.GO_ON])
        self.panel.clear_feedback()
