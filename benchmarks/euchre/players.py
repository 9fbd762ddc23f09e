"""The advisor and its baselines, as functions from a view and a seed to a move."""

from collections.abc import Callable

import numpy as np

from benchmarks.euchre import open_hands
from benchmarks.euchre.hidden import guess_owners
from cards import euchre
from cards.chance import Chance
from cards.euchre.advisor import ties
from cards.euchre.advisor.estimates import estimate
from cards.euchre.advisor.models import instinct
from cards.euchre.engine.moves import Move
from cards.euchre.players import book_player
from cards.euchre.players.regulars import BOOKISH, Level

Player = Callable[[euchre.View, int], Move]


def sample_and_solve(view: euchre.View, seed: int) -> Move:
    """Solve 50 even guesses, playing the rest of the auction with open hands too. Ties go to the cheapest move."""
    totals = open_hands.results(view, guess_owners(view, 50, np.random.default_rng(seed))).sum(axis=1)
    return min(zip(totals, view.legal_moves(), strict=True), key=lambda it: (-it[0], ties.thrift(view, it[1])))[1]


def advisor(view: euchre.View, seed: int) -> Move:
    """The best move of `euchre.advise`, without the time for its reasons."""
    first, *others = dict.fromkeys(ties.equal_moves(view).values())
    return estimate(view, None, 10, Chance(seed).seed()).options[0].move if others else first


PLAYERS: dict[str, Player] = {
    "advisor": advisor,
    "instinct": lambda view, _: instinct.choose(view),
    "sample-and-solve": sample_and_solve,
    "taught": lambda view, _: euchre.taught(view),
    "thumb": lambda view, _: book_player.choose(view),
}


def _regular(level: Level) -> Player:
    return lambda view, seed: BOOKISH.choose(view, level, seed=seed)


PLAYERS |= {f"regular-{level}": _regular(level) for level in Level}
