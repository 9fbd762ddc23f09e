"""Advice from one seat's view. `docs/sette-advisor.md` gives the method."""

from functools import lru_cache, partial

import numpy as np

from cards.advice import Advice, Option
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.reasons import because
from cards.sette.advisor import banker, player
from cards.sette.advisor.search import Search
from cards.sette.advisor.shoe import Shoe
from cards.sette.dealers import ENDINGS, Dealer, StandAt
from cards.sette.moves import Move
from cards.sette.rules import CASA_FERRI, Rules
from cards.sette.view import View

USUAL_DEALER = StandAt(5)


def advise(view: View, dealer: Dealer = USUAL_DEALER, seed: Seed = None) -> Advice[Move]:
    """Every legal move with its worth in counters, and reasons.

    A player's advice is against `dealer`. The dealer's own may need `seed`, to guess many covered cards.
    """
    legal = view.legal_moves()
    if not legal:
        over = view.turn is None
        raise ImpossiblePosition(
            because("round-is-over") if over else because("not-this-seats-turn", seat=view.seat, turn=view.turn)
        )
    options = partial(_options, view, dealer, Chance(seed).seed())
    return Advice.of(options()) if len(legal) > 1 else Advice(legal[0], options)


def _options(view: View, dealer: Dealer, seed: int) -> tuple[Option[Move], ...]:
    if view.seat == view.dealer:
        return banker.options(view, np.random.default_rng(seed))
    return player.options(view, dealer)


@lru_cache(maxsize=256)
def value(rules: Rules = CASA_FERRI, dealer: Dealer = USUAL_DEALER) -> float:
    """What best play is worth to one player, as a fraction of a fixed bet, from a fresh deck."""
    return Search(Shoe(), rules, dealer, np.zeros(len(ENDINGS))).new_card((1, 1)).real


@lru_cache(maxsize=256)
def counters_a_round(rules: Rules, dealer: Dealer) -> float:
    """The same in counters, for a player who chooses each bet after seeing their first card."""
    return Search(Shoe(), rules, dealer, np.zeros(len(ENDINGS))).new_card((rules.min_bet, rules.max_bet)).real
