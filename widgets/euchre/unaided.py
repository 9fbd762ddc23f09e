"""Euchre with no help: the bowers have no labels, the hand is unsorted, and the learner claims tricks and points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cards.chance import Chance
from cards.euchre import Deal, Phase, View
from cards.euchre.diagram import Diagram
from cards.euchre.engine.deck import DECK
from cards.euchre.engine.seats import SEATS
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL, winning_play
from cards.euchre.exercises.rules import scoring
from cards.euchre.explanations import why_it_wins
from cards.exercise import Exercise, RulesKey
from cards.reasons import Reason, because
from widgets.euchre.presenter import EuchrePresenter
from widgets.presenter import Names, Totals
from widgets.ui.panel import Panel
from widgets.ui.script import Script
from widgets.unaided.slip_counter import SlipCounter

TESTED = 3


@dataclass(frozen=True)
class _Unaided(EuchrePresenter):
    seed: int = 0
    claimed: int = 0
    """Tricks. One that is not yet claimed stays on the table."""

    def table(self, view: View, names: Names, totals: Totals, last_trick: bool = False) -> Diagram:
        lies = len(view.tricks) > self.claimed
        table, order = super().table(view, names, (), lies), Chance(self.seed).shuffled(DECK)
        if lies and table.winner:
            won = {**table.tricks_won, table.winner: table.tricks_won[table.winner] - 1}
            table = replace(table, winner=None, tricks_won=won)
        return replace(table, hand=tuple(sorted(table.hand, key=order.index)), marks_bowers=False, totals=False)

    def linger(self, panel: Panel, view: View, names: Names, totals: Totals) -> bool:
        return False

    def news(self, view: View, names: Names) -> Sequence[Reason]:
        return () if view.plays else super().news(view, names)

    def question(self, view: View, names: Names) -> Reason:
        return because("your-card") if view.phase is Phase.PLAY else super().question(view, names)

    def recipe(self, view: View, totals: Totals) -> None:
        return None


def play(examiner: SlipCounter, seed: int, number: int) -> Script[None]:
    deal = Deal.from_seed(seed, number % len(SEATS))
    yield from examiner.live(_Unaided(seed=seed)).deal_out(deal)
    for claimed in range(TRICKS_IN_A_DEAL):
        live = examiner.live(_Unaided(seed=seed, claimed=claimed))
        deal = yield from live.play(deal, until=lambda at: len(at.tricks) > claimed)  # noqa: B023
        yield from examiner.claim(_who_won(live.presenter.table(*live.seen(deal)), deal))
    table = _Unaided(seed=seed, claimed=TRICKS_IN_A_DEAL).table(*live.seen(deal))
    points = scoring.points_for(replace(table, winner=None))
    yield from examiner.claim(replace(points, question=because("claim-the-points")))


def _who_won(table: Diagram, deal: Deal) -> Exercise:
    assert deal.trump
    cards = tuple(card for _, card in table.trick)
    told = why_it_wins(cards, deal.trump)
    return Exercise(
        skill="who wins",
        position=table,
        question=because("claim-the-trick"),
        choices=cards,
        key=RulesKey((winning_play(deal.tricks[-1], deal.trump).card,), (told,), dict.fromkeys(cards, told)),
        hint=told,
    )
