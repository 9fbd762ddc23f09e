"""Plays one ungraded hand in a lesson, with the learner in one seat and computer players in the rest."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from cards import IllegalMove
from cards.exercise import Answer, Exercise
from cards.pausing import Pausable
from cards.reasons import Reason, because
from cards.review import State
from cardschool.tables.table import LOOKING, THINKING
from widgets.lessons import sharing
from widgets.presenter import LivePresenter, Names, Totals, game_presenter_of
from widgets.table.marks import Mark, Marks
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Pause, Script, start_in_background, wait_for

S = TypeVar("S", bound=State)


@dataclass
class LiveHand:
    """Runs one hand on a panel: it asks for the learner's moves, and makes the computer players' moves."""

    panel: Panel
    presenter: LivePresenter
    totals: Totals = ()
    seat: int = 0
    pace: float = 1.0
    """Stretches every pause."""
    refused: Callable[[], None] = lambda: None
    """Called for each illegal move that the learner tries."""

    def seen(self, state: State) -> tuple[Any, Names, Totals]:
        """Return the learner's view of a state, with the players' names and the scores."""
        view = state.view(self.seat)
        return view, self.presenter.usual_names(view), self.totals

    def show(self, state: State, marks: Marks | None = None) -> None:
        self.panel.show(self.presenter.table(*self.seen(state)), marks)

    def deal_out(self, state: State) -> Script[None]:
        """Show the cards being dealt."""
        return self.presenter.opening(self.panel, *self.seen(state), None)

    def play(self, state: S, until: Callable[[S], bool] = lambda state: False) -> Script[S]:
        """Play to the end of the hand, or until `until` is true, and return the state reached."""
        while True:
            self.show(state)
            if (turn := state.turn) is None or until(state):
                return state
            view, names, _ = self.seen(state)
            if turn == self.seat:
                self.panel.prompt(self.presenter.question(view, names))
                move = yield from self.learners_move(state)
            else:
                self.panel.prompt(because("waiting", who=names[turn]))
                thinking = start_in_background(Pausable(partial(self.presenter.computer, state.view(turn))))
                yield Pause(THINKING * self.pace)
                move = yield from wait_for(thinking)
            state = yield from self.make(state, move)

    def play_to_the_end(self, state: S) -> Script[S]:
        """Play the rest of the hand, and show how it ended."""
        state = yield from self.play(state)
        diagram, prompt, reasons = self.presenter.ending(*self.seen(state))
        self.panel.show(diagram)
        self.panel.prompt(prompt)
        self.panel.tell(Tone.NOTE, reasons)
        return state

    def learners_move(self, state: State, objection: Callable[[Any], Reason | None] = lambda move: None) -> Script[Any]:
        """Ask until the learner makes an acceptable move, explaining any that is illegal or draws an `objection`."""
        marks: Marks = {}
        if len(state.legal_moves()) > 1:
            self.panel.link(
                sharing.to_decision(self.panel.game, self.presenter.recipe(state.view(self.seat), self.totals))
            )
        while True:
            self.show(state, marks)
            move = yield Ask(self.presenter.tappable(state.view(self.seat)))
            try:
                state.after(move)
                fault = objection(move)
            except IllegalMove as refusal:
                fault = refusal.reason
                self.refused()
            if not fault:
                self.panel.clear_feedback()
                self.panel.link()
                return move
            self.panel.tell(Tone.WRONG, [fault])
            marks = {move: Mark.WRONG}

    def make(self, state: S, move: Any) -> Script[S]:
        """Make a move, and say what it settled."""
        after = state.after(move)
        view, names, totals = self.seen(after)
        if self.presenter.linger(self.panel, view, names, totals):
            yield Pause(LOOKING * self.pace)
        self.panel.note(self.presenter.news(view, names) if after.turn is not None else ())
        return after


def play_out(panel: Panel, exercise: Exercise, answer: Answer) -> Script[None]:
    """Make the learner's answer as a move, and play the rest of the exercise's hand."""
    presenter = game_presenter_of(panel.game).live
    assert presenter, "Only a game with a LivePresenter may give its exercises a state."
    live = LiveHand(panel, *presenter.playing_out(exercise), seat=exercise.state.turn)
    state = yield from live.make(exercise.state, answer[0])
    yield from live.play_to_the_end(state)
