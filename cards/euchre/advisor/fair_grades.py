"""Looks for an ordinary table at which a faulted move deserves a milder grade, for when the table is unknown."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from cards.advice import Excuse, Option
from cards.euchre.advisor.assumptions import Assumptions
from cards.euchre.advisor.estimates import Estimate
from cards.euchre.advisor.simulation.ordinary_tables import OrdinaryTables
from cards.euchre.engine.moves import Move
from cards.euchre.engine.scoring import Score
from cards.grades import LEAST_LOSS, grade_of
from cards.pausing import Steps

BATCHES = (120, 200, 400, 800, 1200)
"""How many more deals a table plays in each round, for as long as some move's grade there is in doubt."""
CLEAR = 2.5
"""A loss is settled once it is this many standard errors from each border between grades that matters."""
CLOSE_ENOUGH, SHARE_OF_LOSS = 0.025, 0.1
"""It is also settled once its standard error is under these points, plus this share of the loss."""


def with_excuses(
    estimate: Estimate, score: Score | None, target: int, seed: int, assumed: Assumptions
) -> Steps[Estimate]:
    """Return the estimate with an `Excuse` on each fault that gets a milder grade at some ordinary table."""
    options = {option.move: option for option in estimate.options if estimate.stands_for[option.move] == option.move}
    faults = {move for move, option in options.items() if grade_of(option).is_fault}
    tables = OrdinaryTables(estimate.view, score, target, np.random.default_rng([seed, 1]), assumed)
    believable = (yield from tables.believable()) if faults else []
    in_play = {style: list(options) for style in believable}
    in_doubt = dict.fromkeys(in_play, faults)
    for count in BATCHES:
        if not in_play:
            break
        yield from tables.play(in_play, count)
        for style, moves in list(in_play.items()):
            losses = _losses(tables, style, moves)
            for move in list(in_doubt[style]):
                if count == BATCHES[-1] or _is_settled(options[move], *losses[move]):
                    options[move] = _milder(options[move], Excuse(style, max(0.0, losses[move][0])))
                    in_doubt[style] = in_doubt[style] - {move}
            may_be_best = {move for move, (loss, error) in losses.items() if loss <= CLEAR * error}
            rival = min(set(moves) - in_doubt[style], key=lambda move: (losses[move], str(move)))
            in_play[style] = [move for move in moves if move in {*in_doubt[style], *may_be_best, rival}]
        still_faults = {move for move in faults if grade_of(options[move]).is_fault}
        in_doubt = {style: moves & still_faults for style, moves in in_doubt.items()}
        in_play = {style: moves for style, moves in in_play.items() if in_doubt[style]}
    excused = [replace(each, excuse=options[estimate.stands_for[each.move]].excuse) for each in estimate.options]
    return replace(estimate, options=excused)


def _losses(tables: OrdinaryTables, style: str, moves: list[Move]) -> Mapping[Move, tuple[float, float]]:
    """Return what each move loses against the best of the others at one table, with the standard error of that.

    The loss of the best move is negative. Its error shows whether it may be ahead only by luck.
    """
    ranked = sorted(moves, key=lambda move: -round(float(tables.results[style][move].mean()), 9))
    best, runner_up = ranked[:2]
    return {move: tables.gap(style, runner_up if move == best else best, move) for move in moves}


def _is_settled(option: Option[Move], loss: float, error: float) -> bool:
    """Say whether more play-outs at a table are unlikely to change the move's grade."""
    borders = [least for least in LEAST_LOSS.values() if least <= option.graded_loss]
    is_clear = all(abs(loss - least) > CLEAR * error for least in borders)
    return is_clear or error < CLOSE_ENOUGH + SHARE_OF_LOSS * abs(loss)


def _milder(option: Option[Move], excuse: Excuse) -> Option[Move]:
    """Return the option with this excuse, if it makes the grade milder."""
    excused = replace(option, excuse=excuse)
    return excused if excuse.loss < option.graded_loss and grade_of(excused) is not grade_of(option) else option
