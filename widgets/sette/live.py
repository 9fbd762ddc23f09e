"""A round played at the table: the learner in one seat, and computer players in the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from cards.reasons import Reason, because
from cards.sette import Move, Phase, Round, View
from cards.sette.dealers import Dealer
from cards.sette.diagram import Diagram, Who, usual_names
from cards.sette.exercises.decisions import question_in
from cards.sette.explanations import settling
from cards.sette.regulars import REGULARS
from widgets.panel import Panel, Tone
from widgets.steps import SECOND_TAP, Ask, Pause, Script, ahead, finished

THINKING = 0.8
"""Seconds for which each of a computer player's moves stays on the table."""


def did(who: Who, move: Move) -> Reason:
    return because(f"did-{move.action}", who=who, number=move.number)


def settled(view: View) -> tuple[Reason, list[Reason]]:
    """What a seat won in a finished round, and why."""
    assert view.payouts
    won = view.payouts[view.seat]
    result = because("round-won" if won > 0 else "round-lost", count=abs(won)) if won else because("round-even")
    if view.seat == view.dealer:
        return result, [because("dealer-settles")]
    each = [settling(pile, view.piles[-1][0], view.rules) for pile in view.piles[view.seat]]
    if len(each) == 1:
        return result, list(each[0])
    return result, [because("pile-number", number=n, text=told[-1]) for n, told in enumerate(each, 1)]


@dataclass
class Table:
    panel: Panel
    dealer: Dealer
    seat: int = 0
    pace: Callable[[], float] = lambda: 1.0
    """Stretches every pause."""

    def names(self, round: Round) -> Sequence[Who]:
        return usual_names(round.view(self.seat))

    def diagram(self, round: Round) -> Diagram:
        return Diagram.of(round.view(self.seat), self.dealer, self.names(round))

    def deal_out(self, round: Round) -> None:
        table = self.diagram(round)
        self.panel.show(replace(table, places=tuple(replace(place, piles=()) for place in table.places)))
        self.panel.show(table)

    def play(self, round: Round) -> Script[Round]:
        """To the end of the round."""
        panel, names = self.panel, self.names(round)
        while True:
            panel.show(self.diagram(round))
            if (turn := round.turn) is None:
                return round
            if turn == self.seat:
                panel.prompt(question_in(round.view(self.seat)))
                move = yield from self.learners_move(round)
                round = yield from self.make(round, move)
                if round.turn == self.seat:
                    panel.show(self.diagram(round))
                    yield SECOND_TAP
                continue
            who, thinking = names[turn], ahead(partial(self.computer, round.view(turn)))
            if not round.history or round.history[-1][0] == self.seat:
                panel.prompt(because("dealer-turns-up" if round.phase is Phase.DEALER else "waiting", who=who))
            yield Pause(THINKING * self.pace())
            move = yield from finished(thinking)
            round = yield from self.make(round, move)
            panel.prompt(did(who, move))
            if round.turn == self.seat:
                panel.tell(Tone.NOTE, [did(who, move)])

    def play_to_the_end(self, round: Round) -> Script[Round]:
        self.panel.hush()
        round = yield from self.play(round)
        result, why = settled(round.view(self.seat))
        self.panel.prompt(result)
        self.panel.tell(Tone.NOTE, why)
        return round

    def computer(self, view: View) -> Move:
        return REGULARS[view.seat % len(REGULARS)].choose(view, self.dealer)

    def learners_move(self, round: Round) -> Script[Move]:
        move: Move = yield Ask(round.legal_moves())
        self.panel.hush()
        return move

    def make(self, round: Round, move: Move) -> Script[Round]:
        yield from ()
        return round.after(move)
