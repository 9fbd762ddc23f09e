"""A deal played at the table: the learner in seat 0, and three computer players."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from cards import IllegalMove
from cards.euchre import Deal, View, thumb
from cards.euchre.diagram import Diagram
from cards.euchre.exercises.decisions import question_in
from cards.euchre.exercises.scoring import points_in
from cards.euchre.explanations import why_it_wins
from cards.euchre.moves import Move
from cards.euchre.regulars import BOOKISH, Level
from cards.euchre.scoring import Score
from cards.euchre.seats import Place, partner_of
from cards.reasons import Reason, because
from widgets.euchre import look
from widgets.panel import Panel, Tone
from widgets.steps import Ask, Pause, Script, ahead, finished
from widgets.table.marks import Mark, Marks

LEARNER = 0
THINKING, LOOKING = 0.6, 1.8
"""Seconds before a computer player moves, and for which a finished trick stays on the table."""


def may_go_alone(view: View) -> bool:
    return view.seat != partner_of(LEARNER)


def by_thumb(view: View) -> Move:
    return thumb.choose(view, may_go_alone(view))


def by_a_club_player(view: View) -> Move:
    return BOOKISH.choose(view, Level.CLUB, may_go_alone=may_go_alone(view))


@dataclass
class Table:
    panel: Panel
    computer: Callable[[View], Move] = by_thumb
    score: Score | None = None
    pace: Callable[[], float] = lambda: 1.0
    """Stretches every pause."""

    def diagram(self, deal: Deal, last_trick: bool = False) -> Diagram:
        return Diagram.of(deal.view(LEARNER), self.score, last_trick)

    def who(self, seat: int) -> Place | str:
        return Place.of(seat)

    def deal_out(self, deal: Deal) -> None:
        look.deal_out(self.panel, deal.view(LEARNER), self.diagram(deal))

    def play(self, deal: Deal, until: Callable[[Deal], bool] = lambda deal: False) -> Script[Deal]:
        """Play on to the end of the deal, or until some state is reached."""
        while True:
            self.panel.show(self.diagram(deal))
            if deal.turn is None or until(deal):
                return deal
            if deal.turn == LEARNER:
                self.panel.prompt(self.question(deal))
                move = yield from self.learners_move(deal)
            else:
                self.panel.prompt(because("waiting", who=self.who(deal.turn)))
                thinking = ahead(partial(self.computer, deal.view(deal.turn)))
                yield Pause(THINKING * self.pace())
                move = yield from finished(thinking)
            deal = yield from self.make(deal, move)

    def play_to_the_score(self, deal: Deal) -> Script[Deal]:
        self.panel.hush()
        deal = yield from self.play(deal)
        self.panel.prompt(because("deal-is-over"))
        self.panel.show(replace(self.diagram(deal), winner=None))
        self.panel.tell(Tone.NOTE, self.scored(deal))
        return deal

    def scored(self, deal: Deal) -> tuple[Reason, ...]:
        return points_in(self.diagram(deal))[1] if deal.contract else (because("everyone-passed"),)

    def question(self, deal: Deal) -> Reason:
        asked = question_in(deal.view(LEARNER))
        return because(asked.kind, **{**asked.facts, "who": self.who(deal.dealer)})

    def learners_move(self, deal: Deal, objection: Callable[[Move], Reason | None] = lambda move: None) -> Script[Move]:
        """Any card in the hand can be tapped. One that is illegal, or that the lesson objects to, is explained."""
        view = deal.view(LEARNER)
        marks: Marks = {}
        while True:
            self.panel.show(self.diagram(deal), marks)
            move: Move = yield Ask(view.hand if view.contract else view.legal_moves())
            try:
                deal.after(move)
                fault = objection(move)
            except IllegalMove as refusal:
                fault = refusal.reason
            if not fault:
                self.panel.hush()
                return move
            self.panel.tell(Tone.WRONG, [fault])
            marks = {move: Mark.WRONG}

    def make(self, deal: Deal, move: Move | str) -> Script[Deal]:
        """Make a move, and say what it settled: trump, or a trick."""
        after = deal.after(move)
        if after.contract and not deal.contract:
            self.panel.tell(Tone.NOTE, [self.made_trump(after)])
        if after.trump and len(after.tricks) > len(deal.tricks):
            table = self.diagram(after, last_trick=True)
            assert table.winner
            self.panel.show(table, {card: Mark.RIGHT for place, card in table.trick if place is table.winner})
            self.panel.prompt(because("wins-trick", who=self.who(table.winner.value)))
            self.panel.tell(Tone.NOTE, [why_it_wins([card for _, card in table.trick], after.trump)])
            yield Pause(LOOKING * self.pace())
            self.panel.hush()
        return after

    def made_trump(self, deal: Deal) -> Reason:
        assert deal.contract
        kind = "made-alone" if deal.contract.alone else "made-trump"
        return because(kind, who=self.who(deal.contract.maker), trump=deal.trump)
