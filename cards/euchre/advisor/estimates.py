"""From the results of the trials to one option for each legal move, without its reasons."""

from dataclasses import dataclass
from math import hypot

import numpy as np

from cards.advice import Option
from cards.euchre.advisor import race, ties
from cards.euchre.advisor.models import defending
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.endings import points_under, told_apart
from cards.euchre.advisor.simulation.guesses import Guesses
from cards.euchre.advisor.simulation.lines import Lines
from cards.euchre.advisor.simulation.trials import levelled, try_moves, try_once
from cards.euchre.engine.moves import DEFEND, PASS, Bid, Move
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.seats import side_of
from cards.euchre.engine.view import View

FOR_A_TWIN = 400


@dataclass(frozen=True)
class Estimate:
    view: View
    options: list[Option[Move]]
    """The best first."""
    guesses: Guesses
    worth: Array
    """Of each ending, to the mover."""
    stands_for: dict[Move, Move]
    lines: dict[Move, Lines]
    """A touching card has its stand-in's figures, but play-outs of its own to be explained by."""
    chances: dict[Move, Array]
    """Of each ending."""


def estimate(view: View, score: Score | None, target: int, seed: int) -> Estimate:
    callers, chances = race.at_score(view, score, target)
    worth = callers.worth[int(side_of(view.dealer) == side_of(view.seat))]

    stands_for = ties.equal_moves(view)
    distinct = list(dict.fromkeys(stands_for.values()))
    guesses, lines = try_moves(view, distinct, callers, worth, np.random.default_rng(seed))
    points, kinds = points_under(view.rules), told_apart(view.rules)
    tried = {move: kinds[own.result] for move, own in lines.items()}
    longest = max(tried.values(), key=lambda results: (len(results), worth[results].mean()))
    results = {move: levelled(tried[stands_for[move]], longest) for move in stands_for}

    def needless(move: Move) -> bool:
        if move == DEFEND:
            return not defending.pays(worth)
        return isinstance(move, Bid) and move.alone and not callers.gains_alone(len(view.bids))

    def value(move: Move, scale: Array) -> float:
        """Where a plain march wins the game, a partner is taken to do no harm."""
        twins = (move, Bid(move.suit)) if isinstance(move, Bid) and needless(move) else (move,)
        return min(round(float(results[twin] @ scale), 9) for twin in twins if twin in results)

    def rank(move: Move) -> tuple[float, ...]:
        # A call that wins the game in every guess is surer than a pass that does: that one needs the others' help.
        return (
            -value(move, worth),
            score is not None and move == PASS and view.contract is None,
            needless(move),
            -round(float(results[move] @ points), 9),
            move != stands_for[move],
            ties.thrift(view, move),
        )

    ranked = sorted(stands_for, key=rank)
    best = tried[stands_for[ranked[0]]]
    options = [
        Option(
            move=move,
            points=float(results[move] @ points),
            error=_standard_error(points[own := tried[stands_for[move]]]),
            loss=round(value(ranked[0], worth) - value(move, worth), 9),
            loss_error=_loss_error(worth[best], worth[own], worth[longest]),
            win_chance=float(np.clip(value(move, chances), 0, 1)),
            outcomes={
                int(each): float(own) for each in np.unique(points) if (own := results[move][points == each].sum())
            },
            by_score=score is not None,
            reasons=(),
        )
        for move in ranked
    ]
    if twins := {move: len(lines[other]) for move, other in stands_for.items() if move != other and len(distinct) > 1}:
        lines |= zip(
            twins, try_once(view, list(twins), min(FOR_A_TWIN, *twins.values()), guesses, callers), strict=True
        )
    return Estimate(view, options, guesses, worth, stands_for, lines, results)


def _loss_error(best: Array, own: Array, longest: Array) -> float:
    """The best may have been tried only a little, as the equal of the longest tried. That one then measures the gap."""

    def between(one: Array, other: Array) -> float:
        return _standard_error(one[: len(other)] - other[: len(one)])

    return min(between(best, own), round(hypot(between(best, longest), between(longest, own)), 9))


def _standard_error(values: Array) -> float:
    return round(float(values.std() / len(values) ** 0.5), 9)
