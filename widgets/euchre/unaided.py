"""Euchre with no help: the bowers have no labels, the hand is unsorted, and the learner claims tricks and points."""

from collections.abc import Callable
from dataclasses import replace

from cards.euchre import Deal
from cards.euchre.diagram import Diagram
from cards.euchre.engine.seats import SEATS
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL, winning_play
from cards.euchre.exercises.rules import scoring
from cards.euchre.explanations import why_it_wins
from cards.exercise import Exercise, RulesKey
from cards.reasons import because
from widgets.presenter import LivePresenter
from widgets.ui.panel import Panel
from widgets.ui.script import Script
from widgets.unaided.slip_counter import SlipCounter

TESTED = 3
"""How many hands a test has."""


def play(
    presenter: Callable[..., LivePresenter], panel: Panel, slip: Callable[[], None], seed: int, number: int
) -> Script[None]:
    """Play one hand, and ask who won each trick and what the hand scores.

    `presenter` makes the table's presenter from the `seed` and the number of tricks `claimed` so far.
    """
    examiner = SlipCounter(panel, slip)
    deal = Deal.from_seed(seed, number % len(SEATS))
    yield from examiner.live(presenter(seed=seed)).deal_out(deal)
    for claimed in range(TRICKS_IN_A_DEAL):
        live = examiner.live(presenter(seed=seed, claimed=claimed))
        deal = yield from live.play(deal, until=lambda at: len(at.tricks) > claimed)  # noqa: B023
        yield from examiner.claim(_who_won(live.presenter.table(*live.seen(deal)), deal))
    table = presenter(seed=seed, claimed=TRICKS_IN_A_DEAL).table(*live.seen(deal))
    points = scoring.points_for(replace(table, winner=None))
    yield from examiner.claim(replace(points, question=because("claim-the-points")))


def _who_won(table: Diagram, deal: Deal) -> Exercise:
    """Return the exercise that asks which card won the last trick."""
    assert deal.trump
    cards = tuple(card for _, card in table.trick)
    reason = why_it_wins(cards, deal.trump)
    return Exercise(
        skill="who wins",
        position=table,
        question=because("claim-the-trick"),
        choices=cards,
        key=RulesKey((winning_play(deal.tricks[-1], deal.trump).card,), (reason,), dict.fromkeys(cards, reason)),
        hint=reason,
    )
