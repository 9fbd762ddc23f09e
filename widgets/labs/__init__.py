"""The functions that the code labs' notebooks call.

Each `check_` function takes the learner's code and answers at a table, through `checking.py`. The checks themselves are
in `cards.labs`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from cards.euchre.engine.deck import DECK, read_cards
from cards.labs import averages, bidding, bowers, questions, solutions, tricks
from cards.labs import standing as sette_lab
from cards.labs.averages import outcomes
from cards.labs.rows import deals, stands
from cards.labs.standing import draws, is_bust, standing
from cards.sette.engine.deck import read_cards as pile_of
from widgets.euchre.layout import scene as euchre_scene
from widgets.labs import match
from widgets.labs.checking import Checked
from widgets.labs.plotting import plot, plot_average
from widgets.ui.panel import Panel

__all__ = [
    "DECK",
    "check_bidding",
    "check_both_bowers",
    "check_bower_chance",
    "check_deals_needed",
    "check_drawing_on",
    "check_expected",
    "check_hearts",
    "check_one_card",
    "check_simulation",
    "check_trump_chance",
    "check_winner",
    "check_worth",
    "deals",
    "draws",
    "hand",
    "is_bust",
    "outcomes",
    "pile_of",
    "play_match",
    "plot",
    "plot_average",
    "standing",
    "stands",
]

Function = Callable[..., Any]
hand = read_cards


def check_hearts(hearts: Any) -> Panel:
    return Checked("euchre", "hearts", partial(questions.hearts, hearts), solutions.the_hearts)


def check_trump_chance(trump_chance: Any) -> Panel:
    return Checked("euchre", "trump_chance", partial(questions.trump_chance, trump_chance), solutions.the_trump_chance)


def check_winner(winner: Function) -> Panel:
    return Checked("euchre", "winner", partial(tricks.check, winner), solutions.winner)


def check_simulation(deal_a_hand: Function, holds_a_bower: Function) -> Panel:
    check = partial(bowers.check, deal_a_hand, holds_a_bower)
    return Checked("euchre", "simulation", check, solutions.deal_a_hand, solutions.holds_a_bower)


def check_bower_chance(exact: Any) -> Panel:
    return Checked("euchre", "bower_chance", partial(questions.bower_chance, exact), solutions.the_exact)


def check_both_bowers(both: Any) -> Panel:
    return Checked("euchre", "both_bowers", partial(questions.both_bowers, both), solutions.the_both)


def check_bidding(my_bid: Function) -> Panel:
    return Checked("euchre", "bidding", partial(bidding.check, my_bid), solutions.my_bid)


def play_match(my_bid: Function, deals: int = 200) -> Panel:
    """Play the learner's bidding rule in a duplicate match against a computer player or the advisor."""
    return Panel("euchre", euchre_scene, partial(match.script, my_bid, max(2, deals)))


def check_deals_needed(deals_needed: Function) -> Panel:
    return Checked("euchre", "deals_needed", partial(questions.deals_needed, deals_needed), solutions.deals_needed)


def check_expected(expected: Function) -> Panel:
    return Checked("sette", "expected", partial(averages.check_expected, expected), solutions.expected)


def check_one_card(one_card: Function) -> Panel:
    return Checked("sette", "one_card", partial(averages.check_one_card, one_card), solutions.one_card)


def check_worth(worth: Function) -> Panel:
    return Checked("sette", "worth", partial(sette_lab.check, worth), solutions.worth)


def check_drawing_on(drawing_on: Any) -> Panel:
    return Checked("sette", "drawing_on", partial(averages.check_drawing_on, drawing_on), solutions.the_drawing_on)
