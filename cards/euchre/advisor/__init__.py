"""Advice from one seat's view: guess the hidden cards many times, try every move in each guess, and average."""

from dataclasses import replace

import numpy as np

from cards.advice import Advice, Option
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.advisor import call_reasons, card_reasons, open_hands, race
from cards.euchre.advisor.hidden import guess_owners
from cards.euchre.moves import Move
from cards.euchre.scoring import Score, check_score
from cards.euchre.seats import side_of
from cards.euchre.view import View
from cards.reasons import because

GUESSES = 200


def advise(view: View, score: Score | None = None, target: int = 10, seed: Seed = None) -> Advice[Move]:
    """Every legal move with its worth and reasons. With a score, the best is the likeliest to win the game."""
    moves = view.legal_moves()
    if not moves:
        raise ImpossiblePosition(because("not-this-seats-turn", seat=view.seat))
    check_score(score or (0, 0), target)
    side = side_of(view.seat)
    ours, theirs = (score[side], score[1 - side]) if score else (0, 0)
    points = open_hands.results(view, guess_owners(view, GUESSES, np.random.default_rng(Chance(seed).seed())))
    chances = np.array([race.chance_after(r, ours, theirs, target, side_of(view.dealer) == side) for r in range(-4, 5)])
    worth = chances[points + 4] * 2 / (chances[5] - chances[3]) if score else points
    order = np.argsort(-worth.mean(axis=1), kind="stable")
    options = [
        Option(
            move=moves[row],
            points=float(points[row].mean()),
            error=float(points[row].std() / GUESSES**0.5),
            loss=float((worth[order[0]] - worth[row]).mean()),
            loss_error=float((worth[order[0]] - worth[row]).std() / GUESSES**0.5),
            win_chance=float(chances[points[row] + 4].mean()),
            outcomes={result: float((points[row] == result).mean()) for result in race.RESULTS},
            reasons=(),
        )
        for row in order
    ]
    return Advice(tuple(_explained(view, option, options) for option in options))


def _explained(view: View, option: Option[Move], options: list[Option[Move]]) -> Option[Move]:
    reasons = card_reasons.explain(view, option) if view.contract else call_reasons.explain(view, option, options)
    return replace(option, reasons=tuple(reasons))
