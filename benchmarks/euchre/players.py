"""The players of the benchmarks' matches: those that `euchre.match` knows by name, and some baselines."""

from functools import cache

import numpy as np

from benchmarks.euchre import open_hands
from benchmarks.euchre.hidden import guess_owners
from cards import euchre
from cards.bots.playing import Bot, Chooser
from cards.chance import Chance
from cards.euchre.advisor import ties
from cards.euchre.bots import named
from cards.euchre.engine.moves import Move
from cards.euchre.engine.scoring import TRICKS_TO_MAKE
from cards.euchre.players.regulars import BOOKISH, Level


def sample_and_solve(view: euchre.View, chance: Chance) -> Move:
    """Solve 50 even guesses, playing the rest of the auction with open hands too. Ties go to the cheapest move."""
    totals = open_hands.results(view, guess_owners(view, 50, np.random.default_rng(chance.seed()))).sum(axis=1)
    return min(zip(totals, view.legal_moves(), strict=True), key=lambda it: (-it[0], ties.thrift(view, it[1])))[1]


def _regular(level: Level) -> Chooser:
    return lambda view, chance: BOOKISH.choose(view, level, seed=chance.seed())


PLAYERS: dict[str, Chooser] = {
    **named.PLAYERS,
    "taught": named.PLAYERS["method"],
    "thumb": named.PLAYERS["book"],
    "sample-and-solve": sample_and_solve,
    **{f"regular-{level}": _regular(level) for level in Level},
}


def bot(name: str, seed: int) -> Bot:
    """Return a player that thinks about a position only once, and only if its move can still change the points."""
    chance = Chance(f"{name}/{seed}")

    @cache
    def choose(view: euchre.View) -> Move:
        first, *others = view.legal_moves()
        return PLAYERS[name](view, chance) if others and not _is_decided(view) else first

    return choose


def _is_decided(view: euchre.View) -> bool:
    if view.contract is None:
        return False
    made, lost = (view.tricks_of(seat) for seat in (view.contract.maker, view.contract.maker ^ 1))
    return lost >= TRICKS_TO_MAKE or (made >= TRICKS_TO_MAKE and lost > 0)
