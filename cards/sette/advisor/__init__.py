"""Advice from one seat's view. `docs/reference/sette-advisor.md` gives the method."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from cards.advice import Advice
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.explanation import Explanation
from cards.sette.advisor import banker, player
from cards.sette.advisor.search import Search
from cards.sette.advisor.shoe import Shoe
from cards.sette.advisor.why.examples import Contrast
from cards.sette.advisor.why.option_reasons import explained
from cards.sette.engine.moves import Move
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.engine.view import View
from cards.sette.players.dealers import ENDINGS, Dealer, StandAt

USUAL_DEALER = StandAt(5)


def advise(view: View, dealer: Dealer = USUAL_DEALER, seed: Seed = None) -> Advice[Move]:
    """Every legal move with its worth in counters, and reasons.

    A player's advice is against `dealer`. The dealer's own may need `seed`, to guess many covered cards.
    """
    legal, seed = view.legal_moves(), Chance(seed).seed()
    if not legal:
        raise ImpossiblePosition(view.not_to_move())
    if len(legal) == 1:
        return Advice(legal[0], lambda: advise_among(legal, view, dealer, seed).options)
    return advise_among(legal, view, dealer, seed)


def advise_among(moves: Collection[Move], view: View, dealer: Dealer, seed: int) -> Advice[Move]:
    """On some of the legal moves, the best among them, each set against another of the same."""
    deals = view.seat == view.dealer
    each, case = banker.options(view, np.random.default_rng(seed)) if deals else player.options(view, dealer)
    options, stories = explained(view, dealer, [option for option in each if option.move in moves], case)
    return Advice.of(options, Contrast(view, dealer, seed, stories, advise))


def explain(view: View, move: Move | str, dealer: Dealer = USUAL_DEALER, seed: Seed = None) -> Explanation[Move]:
    """Why a move is worse than the best or, for the best, better than the runner-up."""
    return Explanation.of(advise(view, dealer, seed), move)


@lru_cache(maxsize=256)
def value(rules: Rules = CASA_FERRI, dealer: Dealer = USUAL_DEALER) -> float:
    """What best play is worth to one player, as a fraction of a fixed bet, from a fresh deck."""
    return Search(Shoe(), rules, dealer, np.zeros(len(ENDINGS))).new_card((1, 1)).real


@lru_cache(maxsize=256)
def counters_a_round(rules: Rules, dealer: Dealer) -> float:
    """The same in counters, for a player who chooses each bet after seeing their first card."""
    return Search(Shoe(), rules, dealer, np.zeros(len(ENDINGS))).new_card((rules.min_bet, rules.max_bet)).real
