"""The Sette e Mezzo advisor values every legal move from one seat's view, and says why the best one is best.

Start at `advise` below: `player.py` (with `search.py`) values a player's moves, `banker.py` values the dealer's, and
`why/` chooses the reasons. `docs/reference/sette-advisor.md` gives the method.

Those parts need numpy, so they are imported when advice is first asked for. A lesson on the rules never loads them.
"""

from collections.abc import Collection
from functools import lru_cache

from cards.advice import Advice
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.explanation import Explanation
from cards.pausing import Steps, run_steps
from cards.sette.engine.moves import Move
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.engine.view import View
from cards.sette.players.dealers import ENDINGS, Dealer, StandAt

USUAL_DEALER = StandAt(5)


def advise(view: View, dealer: Dealer = USUAL_DEALER, seed: Seed = None) -> Advice[Move]:
    """Return every legal move with its worth in counters, and reasons.

    A player's advice is against `dealer`. The dealer's own may need `seed`, to guess many covered cards.

    >>> from cards import sette
    >>> advice = sette.advise(sette.view_from("3c", "bet 2"))
    >>> advice.best, round(advice.option("stand").points, 2)
    (hit, -1.11)
    """
    legal = view.legal_moves()
    seed = Chance(seed).seed()
    if not legal:
        raise ImpossiblePosition(view.not_to_move())
    if len(legal) == 1:
        return Advice(legal[0], lambda: advise_among(legal, view, dealer, seed).options)
    return advise_among(legal, view, dealer, seed)


def advise_among(moves: Collection[Move], view: View, dealer: Dealer, seed: int) -> Advice[Move]:
    """Return advice on only some of the legal moves. The best is one of them, and each is compared with another."""
    return run_steps((advise_among, tuple(moves), view, dealer, seed), _advice(moves, view, dealer, seed))


def _advice(moves: Collection[Move], view: View, dealer: Dealer, seed: int) -> Steps[Advice[Move]]:
    import numpy as np

    from cards.sette.advisor import banker, player
    from cards.sette.advisor.why.examples import Contrast
    from cards.sette.advisor.why.ideas import Case
    from cards.sette.advisor.why.option_reasons import explained

    yield
    case: Case
    if view.seat == view.dealer:
        every_option, case = banker.options(view, np.random.default_rng(seed))
    else:
        every_option, case = yield from player.options(view, dealer)
    yield
    options, stories = explained(view, dealer, [option for option in every_option if option.move in moves], case)
    return Advice.of(options, Contrast(view, dealer, seed, stories, advise))


def explain(view: View, move: Move | str, dealer: Dealer = USUAL_DEALER, seed: Seed = None) -> Explanation[Move]:
    """Explain why a move is worse than the best or, for the best, why it beats the runner-up.

    >>> from cards import sette
    >>> sette.explain(sette.view_from("3c", "bet 2"), "stand").other
    hit
    """
    return Explanation.of(advise(view, dealer, seed), move)


@lru_cache(maxsize=256)
def value(rules: Rules = CASA_FERRI, dealer: Dealer = USUAL_DEALER) -> float:
    """Return what best play is worth to one player, as a fraction of a fixed bet, from a fresh deck.

    >>> from cards import sette
    >>> round(sette.value(sette.Rules.classic(), sette.StandAt(5)), 4)
    -0.1145
    """
    return _worth_of_a_round(rules, dealer, (1, 1))


@lru_cache(maxsize=256)
def counters_a_round(rules: Rules, dealer: Dealer) -> float:
    """Return what best play wins in counters a round, for a player who bets after seeing their first card."""
    return _worth_of_a_round(rules, dealer, (rules.min_bet, rules.max_bet))


def _worth_of_a_round(rules: Rules, dealer: Dealer, bets: tuple[int, int]) -> float:
    """Return what best play wins from a fresh deck, given the smallest and the largest bet."""
    import numpy as np

    from cards.sette.advisor.search import Search
    from cards.sette.advisor.shoe import Shoe

    search = Search(Shoe(), rules, dealer, np.zeros(len(ENDINGS)))
    return run_steps((_worth_of_a_round, rules, dealer, bets), search.new_card(bets)).real
