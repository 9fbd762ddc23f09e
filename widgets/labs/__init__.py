"""The code labs. Each `check_` takes the learner's functions, and answers at a table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.core.getipython import get_ipython

from cards.advice import Advice
from cards.euchre.deck import DECK, read_cards
from cards.labs import bidding, bowers, solutions, tricks
from cards.labs import standing as sette_lab
from cards.labs.standing import draws, is_bust, standing
from cardschool.words import say
from widgets.euchre.layout import scene as euchre_scene
from widgets.labs import checking, match
from widgets.panel import Panel
from widgets.sette.layout import scene as sette_scene

__all__ = [
    "DECK",
    "check_bidding",
    "check_simulation",
    "check_winner",
    "check_worth",
    "draws",
    "hand",
    "is_bust",
    "play_match",
    "standing",
]

Function = Callable[..., Any]
hand = read_cards


def check_winner(winner: Function) -> Panel:
    check = partial(tricks.check, winner)
    return Panel("euchre", euchre_scene, partial(checking.script, check, "winner", [solutions.winner]))


def check_simulation(deal_a_hand: Function, holds_a_bower: Function) -> Panel:
    check = partial(bowers.check, deal_a_hand, holds_a_bower)
    solved: list[Function] = [solutions.deal_a_hand, solutions.holds_a_bower]
    return Panel("euchre", euchre_scene, partial(checking.script, check, "simulation", solved))


def check_bidding(my_bid: Function) -> Panel:
    check = partial(bidding.check, my_bid)
    return Panel("euchre", euchre_scene, partial(checking.script, check, "bidding", [solutions.my_bid]))


def play_match(my_bid: Function, deals: int = 200) -> Panel:
    """A duplicate match against any of the regulars, or the advisor."""
    return Panel("euchre", euchre_scene, partial(match.script, my_bid, max(2, deals)))


def check_worth(worth: Function) -> Panel:
    check = partial(sette_lab.check, worth)
    return Panel("sette", sette_scene, partial(checking.script, check, "worth", [solutions.worth]))


if (shell := get_ipython()) and shell.display_formatter:
    shell.display_formatter.formatters["text/html"].for_type(Advice, lambda advice: advice._repr_html_(say))
