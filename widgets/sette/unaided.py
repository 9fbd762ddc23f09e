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
"""How many hands a test has."""
RULES = Rules(max_bet=3, sit_out=False)
"""The rules for a test, in which nobody may sit a hand out."""


def dealt(seed: int, number: int) -> Round:
    """Deal the hand with this number in a test.

    In each run of `TESTED` hands the learner is dealt the matta once, and once a figure with a seven to come.
    """
    chance = Chance(seed)
    deck = chance.shuffled(DECK)
    top: list[Card] = []
    if number % TESTED == 1:
        top = [MATTA]
    elif number % TESTED == 3:
        figure = next(card for card in deck if card.value == FIGURE)
        seven = next(card for card in deck if card.rank is Rank.SEVEN)
        top = [figure, next(card for card in deck if card not in (figure, seven)), seven]
    return Round.from_deck([*top, *chance.shuffled(rest_of_deck(top))], 1, RULES)


def play(presenter: LivePresenter, panel: Panel, slip: Callable[[], None], seed: int, number: int) -> Script[None]:
    """Play one hand, and ask for the learner's total and what they won or lost."""
    examiner = SlipCounter(panel, slip)
    live = examiner.live(presenter)
    round = dealt(seed, number)
    yield from live.deal_out(round)
    round = yield from live.play(round)
    table = live.presenter.table(*live.seen(round))
    piles = round.piles[0]
    chance = Chance(seed)
    assert round.payouts
    if len(piles) == 1:
        reasons = adding_up(piles[0], RULES)
        halves = piles[0].worth(RULES).halves
        choices_in_halves = numbers(halves, {piles[0].count.least: reasons[0]}, reasons[0], chance)
        totals = tuple(Fraction(choice, 2) for choice in choices_in_halves)
        yield from examiner.claim(_claim(table, "claim-the-total", totals, Fraction(halves, 2), reasons))
    won, result = round.payouts[0], result_of(round, 0, Someone.YOU)
    reasons = settling(piles[0], round.piles[-1][0], RULES) if len(piles) == 1 else (result,)
    amounts = sorted({won, *(piles[0].bet * bets for bets in BETS)}, reverse=True)
    yield from examiner.claim(_claim(table, "claim-the-counters", tuple(map(_amount, amounts)), _amount(won), reasons))
    live.panel.show(replace(table, totals=True))


def _amount(counters: int) -> Reason:
    if counters > 0:
        return because("win-counters", count=counters)
    return because("lose-counters" if counters else "no-counters", count=-counters)


def _claim(
    table: Diagram, asked: str, choices: tuple[Choice, ...], right: Choice, reasons: tuple[Reason, ...]
) -> Exercise:
    """Return an exercise that asks the learner to pick `right` from the choices."""
    key = RulesKey((right,), reasons, dict.fromkeys(choices, reasons[0]))
    return Exercise(
        skill="settling", position=table, question=because(asked), choices=choices, key=key, hint=reasons[0]
    )
