"""A deal played at the table: the learner in seat 0, and three players of the rules of thumb."""

from collections.abc import Callable
from dataclasses import replace

from cards import IllegalMove
from cards.euchre import Deal, Phase, thumb
from cards.euchre.dealing import packets
from cards.euchre.diagram import Diagram
from cards.euchre.exercises.calling import question_in
from cards.euchre.explanations import why_it_wins
from cards.euchre.moves import Move
from cards.euchre.scoring import Score
from cards.euchre.seats import Place, partner_of
from cards.reasons import Reason, because
from widgets.panel import Ask, Panel, Pause, Script, Tone
from widgets.table.marks import Mark, Marks

LEARNER = 0
THINKING, LOOKING = 0.6, 1.8
"""Seconds before a computer player moves, and for which a finished trick stays on the table."""


def computer_move(deal: Deal) -> Move:
    assert deal.turn is not None
    return thumb.choose(deal.view(deal.turn), may_go_alone=deal.turn != partner_of(LEARNER))


def deal_out(panel: Panel, deal: Deal, score: Score | None = None) -> None:
    table = Diagram.of(deal.view(LEARNER), score)
    order = tuple(Place.of(seat) for seat, size in packets(deal.dealer, deal.rules) for _ in range(size))
    panel.show(Diagram(dealer=table.dealer, held=dict.fromkeys(table.held, 0), score=score))
    panel.show(replace(table, deal_order=order))


def play(
    panel: Panel, deal: Deal, score: Score | None = None, until: Callable[[Deal], bool] = lambda deal: False
) -> Script[Deal]:
    """Play on to the end of the deal, or until some state is reached."""
    while True:
        panel.show(Diagram.of(deal.view(LEARNER), score))
        if deal.turn is None or until(deal):
            return deal
        if deal.turn == LEARNER:
            panel.prompt(question_in(deal.view(LEARNER)))
            move = yield from learners_move(panel, deal, score)
        else:
            panel.prompt(because("waiting", who=Place.of(deal.turn)))
            yield Pause(THINKING)
            move = computer_move(deal)
        deal = yield from make(panel, deal, move, score)


def learners_move(
    panel: Panel, deal: Deal, score: Score | None = None, objection: Callable[[Move], Reason | None] = lambda move: None
) -> Script[Move]:
    """Any card in the hand can be tapped. One that may not be played, or that the lesson objects to, is explained."""
    view = deal.view(LEARNER)
    marks: Marks = {}
    while True:
        panel.show(Diagram.of(view, score), marks)
        move: Move = yield Ask(view.hand if view.contract else view.legal_moves())
        try:
            deal.after(move)
            fault = objection(move)
        except IllegalMove as refusal:
            fault = refusal.reason
        if not fault:
            panel.hush()
            return move
        panel.tell(Tone.WRONG, [fault])
        marks = {move: Mark.WRONG}


def make(panel: Panel, deal: Deal, move: Move, score: Score | None = None) -> Script[Deal]:
    """Make a move, and say what it settled: trump, or a trick."""
    after = deal.after(move)
    if (contract := after.contract) and deal.phase in (Phase.FIRST_ROUND, Phase.SECOND_ROUND):
        made = because(
            "made-alone" if contract.alone else "made-trump", who=Place.of(contract.maker), trump=after.trump
        )
        panel.tell(Tone.NOTE, [made])
    if after.trump and len(after.tricks) > len(deal.tricks):
        table = Diagram.of(after.view(LEARNER), score, last_trick=True)
        panel.show(table, {card: Mark.RIGHT for place, card in table.trick if place is table.winner})
        panel.prompt(because("wins-trick", who=table.winner))
        panel.tell(Tone.NOTE, [why_it_wins([card for _, card in table.trick], after.trump)])
        yield Pause(LOOKING)
    return after
