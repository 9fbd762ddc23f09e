"""From the results of the trials to one option for each legal move, without its reasons."""

import numpy as np

from cards.advice import Option
from cards.euchre.advisor import race, ties
from cards.euchre.advisor.calling import RESULTS
from cards.euchre.advisor.network import Array
from cards.euchre.advisor.trials import try_moves
from cards.euchre.moves import PASS, Bid, Move
from cards.euchre.scoring import Score
from cards.euchre.seats import side_of
from cards.euchre.view import View


def estimate(view: View, score: Score | None, target: int, rng: np.random.Generator) -> list[Option[Move]]:
    """The options, the best first."""
    callers, chances = race.at_score(view, score, target)
    worth = callers.worth[int(side_of(view.dealer) == side_of(view.seat))]

    stands_for = ties.equal_moves(view)
    distinct = list(dict.fromkeys(stands_for.values()))
    tried = dict(zip(distinct, try_moves(view, distinct, callers, worth, rng), strict=True))
    results = _levelled({move: tried[stands_for[move]] for move in stands_for})

    def rank(move: Move) -> tuple[float, ...]:
        pointless = isinstance(move, Bid) and move.alone and not callers.gains_alone(len(view.bids))
        chance, points = (-round(float(results[move] @ scale), 9) for scale in (worth, RESULTS))
        # A call that wins the game in every guess is surer than a pass that does: that one needs the others' help.
        return (
            pointless,
            chance,
            score is not None and move == PASS,
            points,
            move != stands_for[move],
            ties.thrift(view, move),
        )

    ranked = sorted(stands_for, key=rank)
    best = tried[stands_for[ranked[0]]]
    return [
        Option(
            move=move,
            points=float(results[move] @ RESULTS),
            error=_standard_error(RESULTS[own := tried[stands_for[move]]]),
            loss=max(0.0, round(float((results[ranked[0]] - results[move]) @ worth), 9)),
            loss_error=_standard_error(worth[best[: len(own)]] - worth[own[: len(best)]]),
            win_chance=float(np.clip(results[move] @ chances, 0, 1)),
            outcomes={
                int(result): float(chance) for result, chance in zip(RESULTS, results[move], strict=True) if chance
            },
            by_score=score is not None,
            reasons=(),
        )
        for move in ranked
    ]


def _levelled(tried: dict[Move, Array]) -> dict[Move, Array]:
    """Each move's chance of each result.

    A move that was dropped early met only the first guesses, which may have been kind or cruel to every move. So its
    trials are weighted to make the longest-tried move's results among them as common as they proved to be in all.
    """
    longest = max(tried.values(), key=len)
    overall = np.bincount(longest, minlength=len(RESULTS))
    chances = {}
    for move, results in tried.items():
        seen = longest[: len(results)]
        weights = overall[seen] / np.bincount(seen)[seen]
        chances[move] = np.bincount(results, weights, len(RESULTS)) / weights.sum()
    return chances


def _standard_error(values: Array) -> float:
    return round(float(values.std() / len(values) ** 0.5), 9)
