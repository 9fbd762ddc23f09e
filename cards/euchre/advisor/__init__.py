"""Advice from one seat's view. `docs/euchre-advisor.md` gives the method."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from cards.advice import Advice, Option
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.advisor import call_reasons, card_reasons, score_reasons, ties
from cards.euchre.advisor.departures import departures
from cards.euchre.advisor.estimates import estimate
from cards.euchre.moves import Move
from cards.euchre.scoring import Score, check_score
from cards.euchre.view import View
from cards.reasons import Reason, because


def advise(view: View, score: Score | None = None, target: int = 10, seed: Seed = None) -> Advice[Move]:
    """Every legal move with its worth and reasons. With a score, the best is the likeliest to win the game."""
    if not view.legal_moves():
        over = view.turn is None
        raise ImpossiblePosition(
            because("deal-is-over") if over else because("not-this-seats-turn", seat=view.seat, turn=view.turn)
        )
    check_score(score or (0, 0), target)
    options = partial(_options, view, score, target, Chance(seed).seed())
    first, *others = dict.fromkeys(ties.equal_moves(view).values())
    return Advice.of(options()) if others else Advice(first, options)


def _options(view: View, score: Score | None, target: int, seed: int) -> tuple[Option[Move], ...]:
    options = estimate(view, score, target, np.random.default_rng(seed))
    exceptions = list(departures(view, options))

    def reasons(option: Option[Move]) -> Iterator[Reason]:
        if view.contract:
            yield from card_reasons.explain(view, option, options[0])
        else:
            yield from call_reasons.explain(view, option, options)
        if score:
            yield from score_reasons.explain(view, option, options, score, target)
        yield from (reason for move, reason in exceptions if move == option.move)

    return tuple(replace(option, reasons=tuple(reasons(option))) for option in options)
