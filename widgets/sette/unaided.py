"""Sette e Mezzo with no help: no card has a label, no total is shown, and every move is on offer."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from cards.chance import Chance
from cards.exercise import Choice, Exercise, RulesKey
from cards.reasons import Reason, because
from cards.sette import Card, Rank, Round, Rules
from cards.sette.diagram import Diagram, Someone
from cards.sette.engine.deck import DECK, FIGURE, MATTA, rest_of_deck
from cards.sette.exercises.rules.counting import numbers
from cards.sette.exercises.rules.settling import BETS
from cards.sette.explanations import adding_up, result_of, settling
from widgets.presenter import LivePresenter
from widgets.ui.panel import Panel
from widgets.ui.script import Script
from widgets.unaided.slip_counter import SlipCounter

TESTED = 6
RULES = Rules(max_bet=3, sit_out=False)
"""Nobody sits a test out."""


def dealt(seed: int, number: int) -> Round:
    """In each run of `TESTED` rounds the learner is dealt the matta once, and once a figure with a seven to come."""
    chance = Chance(seed)
    deck, top = chance.shuffled(DECK), list[Card]()
    if number % TESTED == 1:
        top = [MATTA]
    elif number % TESTED == 3:
        figure, seven = next(it for it in deck if it.value == FIGURE), next(it for it in deck if it.rank is Rank.SEVEN)
        top = [figure, next(it for it in deck if it not in (figure, seven)), seven]
    return Round.from_deck([*top, *chance.shuffled(rest_of_deck(top))], 1, RULES)


def play(presenter: LivePresenter, panel: Panel, slip: Callable[[], None], seed: int, number: int) -> Script[None]:
    """Play one hand, and ask for the learner's total and what they won or lost."""
    examiner = SlipCounter(panel, slip)
    live, round = examiner.live(presenter), dealt(seed, number)
    yield from live.deal_out(round)
    round = yield from live.play(round)
    table, piles, chance = live.presenter.table(*live.seen(round)), round.piles[0], Chance(seed)
    assert round.payouts
    if len(piles) == 1:
        told, halves = adding_up(piles[0], RULES), piles[0].worth(RULES).halves
        totals = tuple(Fraction(each, 2) for each in numbers(halves, {piles[0].count.least: told[0]}, told[0], chance))
        yield from examiner.claim(_claim(table, "claim-the-total", totals, Fraction(halves, 2), told))
    won, result = round.payouts[0], result_of(round, 0, Someone.YOU)
    told = settling(piles[0], round.piles[-1][0], RULES) if len(piles) == 1 else (result,)
    amounts = sorted({won, *(piles[0].bet * bets for bets in BETS)}, reverse=True)
    yield from examiner.claim(_claim(table, "claim-the-counters", tuple(map(_amount, amounts)), _amount(won), told))
    live.panel.show(replace(table, totals=True))


def _amount(counters: int) -> Reason:
    return because(
        "win-counters" if counters > 0 else "lose-counters" if counters else "no-counters", count=abs(counters)
    )


def _claim(
    table: Diagram, asked: str, choices: tuple[Choice, ...], right: Choice, told: tuple[Reason, ...]
) -> Exercise:
    key = RulesKey((right,), told, dict.fromkeys(choices, told[0]))
    return Exercise(skill="settling", position=table, question=because(asked), choices=choices, key=key, hint=told[0])
