"""A whole hand, of any game, in which the coach suggests each of the learner's moves and says why.

It closes a quick start. Nothing in it is graded or recorded, because the learner is shown every answer.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from cards import IllegalMove
from cards.advice import Advice
from cards.chance import Seed
from cards.grades import grade
from cards.reasons import Reason, because
from cards.review import State
from cardschool.words import names, say
from widgets.lessons import feedback
from widgets.lessons.live_hand import LiveHand
from widgets.lessons.quiz import endless_rounds
from widgets.presenter import LivePresenter
from widgets.table.marks import Mark
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, ask_the_advisor


@dataclass(frozen=True)
class CoachedHands:
    """A series of coached hands, which goes on for as long as the learner asks for another."""

    presenter: LivePresenter
    first: State
    """The first hand, which is chosen to show what the quick start has taught."""
    deal_another: Callable[[int], State]
    """Deals each later hand from a seed."""
    advise: Callable[[Any], Advice[Any]]
    """Gives advice from the learner's own view."""
    seed: Seed

    def script(self, panel: Panel) -> Script[None]:
        for number, seed in endless_rounds(panel, self.seed):
            panel.clear_feedback()
            yield from self._play(LiveHand(panel, self.presenter), self.deal_another(seed) if number else self.first)
            yield Ask(controls=[because("play-again")])

    def _play(self, live: LiveHand, state: State) -> Script[None]:
        def is_learners_turn(now: State) -> bool:
            return now.turn == live.seat

        yield from live.deal_out(state)
        state = yield from live.play(state, until=is_learners_turn)
        while state.turn is not None:
            move = yield from self._learners_move(live, state)
            state = yield from live.make(state, move)
            state = yield from live.play(state, until=is_learners_turn)
        yield from live.play_to_the_end(state)

    def _learners_move(self, live: LiveHand, state: State) -> Script[Any]:
        """Suggest a move, and return the one that the learner settles on.

        The coach explains a mistake once. If the learner then chooses it again, it stands.
        """
        panel = live.panel
        view, people, totals = live.seen(state)
        called = self.presenter.called(self.presenter.table(view, people, totals))
        panel.prompt(self.presenter.question(view, people))
        advice = yield from ask_the_advisor(partial(self.advise, view))
        live.show(state, {advice.best: Mark.SUGGESTED})

        def explanation(move: Any) -> list[Reason]:
            return feedback.with_player_names(advice.option(move).idea, called)

        panel.tell(Tone.NOTE, explanation(advice.best), say(because("coach-suggests", move=advice.best)))
        warned_about = None
        while True:
            move = yield Ask(self.presenter.tappable(view))
            try:
                state.after(move)
            except IllegalMove as refusal:
                panel.tell(Tone.WRONG, [refusal.reason])
                continue
            if move == warned_about or not grade(advice, move).is_fault:
                return move
            warned_about = move
            heading = names.name(grade(advice, move)) + "."
            panel.tell(Tone.WRONG, [*explanation(move), because("coach-allows")], heading)
