"""From the results of the trials to one option for each legal move, without its reasons."""

import numpy as np

from cards.advice import Option
from cards.euchre.advisor import race, ties
from cards.euchre.advisor.calling import FOR_POINTS, RESULTS, Callers
from cards.euchre.advisor.network import Array, shipped
from cards.euchre.advisor.trials import try_moves
from cards.euchre.moves import Bid, Move
from cards.euchre.scoring import Score
from cards.euchre.seats import side_of
from cards.euchre.view import View


def estimate(view: View, score: Score | None, target: int, rng: np.random.Generator) -> list[Option[Move]]:
    """The options, the best first."""
    side, stick, weights = side_of(view.seat), view.rules.stick_the_dealer, shipped()
    ours, theirs = (score[side], score[1 - side]) if score else (0, 0)
    we_deal = side_of(view.dealer) == side
    chances = race.chances_after(weights.race[int(stick)], target - ours, target - theirs, we_deal)
    callers = Callers(weights, stick, race.worth_of(chances, we_deal) if score else FOR_POINTS)
    worth = callers.worth[int(we_deal)]

    stands_for = ties.equal_moves(view)
    distinct = list(dict.fromkeys(stands_for.values()))
    tried = dict(zip(distinct, try_moves(view, distinct, callers, worth, rng), strict=True))
    results = _levelled({move: tried[stands_for[move]] for move in stands_for})

    def rank(move: Move) -> tuple[float, ...]:
        pointless = isinstance(move, Bid) and move.alone and not callers.gains_alone(len(view.bids))
        figures = (-round(float(results[move] @ scale), 9) for scale in (worth, RESULTS))
        return pointless, *figures, move != stands_for[move], ties.thrift(view, move)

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
