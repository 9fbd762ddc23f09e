"""Turns the play-outs of each legal move into its figures: points, loss, error and chance of winning."""

from dataclasses import dataclass
from math import hypot

import numpy as np

from cards.advice import Option
from cards.euchre.advisor import race, ties
from cards.euchre.advisor.assumptions import USUAL, Assumptions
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
from cards.pausing import Steps, to_the_end

FOR_A_TWIN = 400
"""The most play-outs for a card that shares the figures of a touching card. They are only used to explain it."""


@dataclass(frozen=True)
class Estimate:
    """The figures for every legal move, still without reasons, and the play-outs that they came from."""

    view: View
    options: list[Option[Move]]
    """One option for each legal move, the best first."""
    guesses: Guesses
    worth: Array
    """What each ending is worth to the player who is to move."""
    stands_for: dict[Move, Move]
    """For each legal move, the equal move that was tried in its place. See `ties.equal_moves`."""
    lines: dict[Move, Lines]
    """Each move's play-outs. A touching card has its stand-in's figures, but its own play-outs to explain it."""
    chances: dict[Move, Array]
    """For each move, the chance of each ending."""


def estimate(view: View, score: Score | None, target: int, seed: int, assumed: Assumptions = USUAL) -> Estimate:
    """Play out the legal moves in guessed deals, and rank them by points or, with a score, by the chance of winning."""
    return to_the_end(estimate_in_steps(view, score, target, seed, assumed))


def estimate_in_steps(view: View, score: Score | None, target: int, seed: int, assumed: Assumptions) -> Steps[Estimate]:
    """Do the work of `estimate`, with a chance to pause between batches of play-outs."""
    callers, chances = race.at_score(view, score, target)
    worth = callers.worth[int(side_of(view.dealer) == side_of(view.seat))]

    stands_for = ties.equal_moves(view)
    distinct = list(dict.fromkeys(stands_for.values()))
    guesses, lines = yield from try_moves(view, distinct, callers, worth, np.random.default_rng(seed), assumed)
    points, kinds = points_under(view.rules), told_apart(view.rules)
    tried = {move: kinds[play_outs.result] for move, play_outs in lines.items()}
    longest = max(tried.values(), key=lambda results: (len(results), worth[results].mean()))
    results = {move: levelled(tried[stands_for[move]], longest) for move in stands_for}

    def needless(move: Move) -> bool:
        """Return whether the move goes alone where that cannot gain anything."""
        if move == DEFEND:
            return not defending.pays(worth)
        return isinstance(move, Bid) and move.alone and not callers.gains_alone(len(view.bids))

    def value(move: Move, scale: Array) -> float:
        """Return the move's average on the scale. A needless loner is worth no more than the call with a partner."""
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

    def option_for(move: Move) -> Option[Move]:
        endings = tried[stands_for[move]]
        outcomes = {int(result): float(results[move][points == result].sum()) for result in np.unique(points)}
        return Option(
            move=move,
            points=float(results[move] @ points),
            error=_standard_error(points[endings]),
            loss=round(value(ranked[0], worth) - value(move, worth), 9),
            loss_error=_loss_error(worth[best], worth[endings], worth[longest]),
            win_chance=float(np.clip(value(move, chances), 0, 1)),
            outcomes={result: chance for result, chance in outcomes.items() if chance},
            by_score=score is not None,
            reasons=(),
        )

    options = [option_for(move) for move in ranked]
    twins = {move: len(lines[stand_in]) for move, stand_in in stands_for.items() if move != stand_in}
    if twins and len(distinct) > 1:
        yield
        count = min(FOR_A_TWIN, *twins.values())
        lines |= zip(twins, (yield from try_once(view, list(twins), count, guesses, callers)), strict=True)
    return Estimate(view, options, guesses, worth, stands_for, lines, results)


def _loss_error(best: Array, results: Array, longest: Array) -> float:
    """Return the standard error of the gap between the best move's results and another move's.

    The best may have been tried only a little, as the equal of the move tried longest. That one then measures the gap.
    """

    def between(one: Array, other: Array) -> float:
        return _standard_error(one[: len(other)] - other[: len(one)])

    return min(between(best, results), round(hypot(between(best, longest), between(longest, results)), 9))


def _standard_error(values: Array) -> float:
    return round(float(values.std() / len(values) ** 0.5), 9)
