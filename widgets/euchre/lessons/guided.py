"""The guided first hand, in six steps (E6.3)."""

from dataclasses import replace

from cards.euchre import Bid, Card, Deal
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import suit_in_play
from cards.euchre.engine.moves import Move
from cards.euchre.engine.seats import Place
from cards.euchre.engine.tricks import would_win
from cards.euchre.exercises.rules import bowers, dealing, scoring
from cards.euchre.explanations import why_it_loses
from cards.exercise import Exercise, RulesKey
from cards.reasons import Reason, because
from widgets.euchre.presenter import PRESENTER
from widgets.lessons.live_hand import LiveHand
from widgets.lessons.quiz import GO_ON, quiz
from widgets.ui.panel import Panel
from widgets.ui.script import Ask, Script

STEPS, LEARNER = 6, 0
DEAL = Deal.from_cards(
    ["JH JD KH 9S TC", "AH KD QD JS QC", "QH AC KC 9D TS", "AS AD QS 9C TD"], "TH KS JC 9H", dealer=Place.PARTNER.value
)
"""East cashes an ace, which the learner must follow, and then another, which the learner can trump."""


def script(panel: Panel) -> Script[None]:
    while True:
        panel.place.keep(None)
        yield from _partner_and_upcard(panel)
        deal = yield from _call_and_bowers(panel)
        deal = yield from _two_tricks(panel, deal)
        yield from _finish(panel, deal)


def _step(panel: Panel, number: int) -> None:
    panel.frame = lambda text: because("step", number=number, steps=STEPS, text=text)


def _taught(panel: Panel, lesson: str, exercise: Exercise, onward: Reason = GO_ON) -> Script[None]:
    """Ask an exercise, after first saying what a newcomer needs to answer it."""
    question = because("both", first=because(lesson), second=exercise.question)
    yield from quiz(panel, replace(exercise, question=question), onward)


def _learners_turn(deal: Deal) -> bool:
    return deal.turn == LEARNER


def _partner_and_upcard(panel: Panel) -> Script[None]:
    _step(panel, 1)
    empty = Diagram(held={Place.PARTNER: 0})
    yield from _taught(panel, "teach-partner", replace(dealing.find_the_partner(Place.YOU), position=empty))
    _step(panel, 2)
    yield from LiveHand(panel, PRESENTER).deal_out(DEAL)
    yield from _taught(panel, "teach-upcard", dealing.upcard_in(DEAL.view(LEARNER)))


def _call_and_bowers(panel: Panel) -> Script[Deal]:
    panel.clear_feedback()
    deal = yield from LiveHand(panel, PRESENTER).play(DEAL, until=_learners_turn)
    panel.prompt(because("first-order", suit=deal.upcard.suit, upcard=deal.upcard))
    call = yield Ask([Bid(deal.upcard.suit, turn=len(deal.bids))])
    unsorted = Diagram.of(deal.view(LEARNER)).hand
    deal = deal.after(call)
    deal = deal.after(PRESENTER.computer(deal.view(deal.dealer)))
    _step(panel, 3)
    table = replace(Diagram.of(deal.view(LEARNER)), turn=None)
    exercise = bowers.find_the_bowers(unsorted, trump=deal.trump)
    assert isinstance(exercise.key, RulesKey)
    right, left = exercise.key.solution
    exercise = replace(
        exercise,
        position=replace(table, hand=unsorted, marks_bowers=False),
        solved=table,
        question=because("ask-both-bowers"),
        key=replace(exercise.key, explanation=(because("teach-right-and-left", right=right, left=left),)),
    )
    yield from _taught(panel, "teach-bowers", exercise)
    return deal


def _two_tricks(panel: Panel, deal: Deal) -> Script[Deal]:
    _step(panel, 4)
    panel.clear_feedback()
    deal = yield from LiveHand(panel, PRESENTER).play(deal, until=_learners_turn)
    assert deal.lead and deal.trump
    panel.prompt(because("first-follow", lead=deal.lead))
    deal = deal.after((yield from LiveHand(panel, PRESENTER).learners_move(deal)))
    deal = yield from LiveHand(panel, PRESENTER).play(deal, until=_learners_turn)

    _step(panel, 5)
    trick, trump = deal.trick, deal.trump
    assert trump

    def loses(card: Move) -> Reason | None:
        assert isinstance(card, Card)
        return (
            None if would_win(card, trick, trump) else why_it_loses(card, [*(play.card for play in trick), card], trump)
        )

    panel.prompt(because("first-win", lead=deal.lead, led=suit_in_play(trick[0].card, trump)))
    deal = deal.after((yield from LiveHand(panel, PRESENTER).learners_move(deal, objection=loses)))
    return (yield from LiveHand(panel, PRESENTER).play(deal, until=_learners_turn))


def _finish(panel: Panel, deal: Deal) -> Script[None]:
    _step(panel, 6)
    panel.prompt(because("first-finish"))
    deal = deal.after((yield from LiveHand(panel, PRESENTER).learners_move(deal)))
    deal = yield from LiveHand(panel, PRESENTER).play(deal)
    table = replace(Diagram.of(deal.view(LEARNER)), winner=None)
    points, _ = scoring.points_in(table)
    yield from _taught(
        panel,
        "teach-scoring",
        replace(scoring.points_for(table), solved=replace(table, score=points)),
        because("play-again"),
    )
