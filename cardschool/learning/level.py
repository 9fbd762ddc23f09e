"""Rates a learner by what their moves in games lose per decision, compared with measured computer players."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from importlib.resources import files
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from cards.reasons import Reason, because
from cardschool.progress.ratings import LossBucket, Slip, latest
from cardschool.progress.summary import Summary

PLAYERS = ("random", "book", "method", "advisor")
"""These are the measured players, weakest first. Each gives its name to a level."""
FEWEST = 20
"""No level is named until the learner has made this many decisions."""
UNMET = 0.6
"""The interval allows for one more loss of this size, which has not happened yet."""
HABITS = 3
"""This many of the costliest habits are shown."""
_Z = 1.96


class Anchor(NamedTuple):
    """An anchor is a computer player's measured loss per decision, which a learner is compared with."""

    loss: float
    error: float
    decisions: int


@dataclass(frozen=True)
class Rating:
    """A rating is a learner's average loss per decision, with its interval and the losses of the measured players."""

    decisions: int
    loss: float
    low: float
    high: float
    """The true loss per decision is between `low` and `high`, 19 times in 20."""
    anchors: Mapping[str, float]

    @classmethod
    def of(cls, bucket: LossBucket, anchors: Mapping[str, float]) -> "Rating":
        """Rate a bucket of decisions.

        Losses are mostly 0 and now and then large, so their sum is taken to have a gamma distribution. As in Fay and
        Feuer's interval for a weighted sum of rare events, the upper end allows for one more large one.
        """
        count, lost = bucket.decisions, bucket.lost
        spread = max(0.0, bucket.squares - lost**2 / (count + 1))
        low = _gamma_quantile(lost, spread, -_Z)
        high = _gamma_quantile(lost + UNMET, spread + UNMET**2, _Z)
        return cls(count, lost / count, low / count, high / count, anchors)

    @property
    def borders(self) -> list[float]:
        """Return the loss that divides each level from the next, which is halfway on a scale of square roots."""
        return [((sqrt(one) + sqrt(other)) / 2) ** 2 for one, other in pairwise(self.anchors.values())]

    @property
    def levels(self) -> tuple[str, ...]:
        """Return the levels that the interval reaches, lowest first."""
        worst, best = (sum(loss < border for border in self.borders) for loss in (self.high, self.low))
        return tuple(self.anchors)[worst : best + 1]

    @property
    def name(self) -> Reason | None:
        """Name the level, or two neighboring ones.

        Return None if there are too few decisions, or it might be any of three.
        """
        names = [level_name(player) for player in self.levels]
        if self.decisions < FEWEST or len(names) not in (1, 2):
            return None
        return because("level-between", low=names[0], high=names[1]) if names[1:] else names[0]


def level_name(player: str) -> Reason:
    return because(f"level-of-{player}")


def level_of(summary: Summary, game: str) -> Reason | None:
    """Return the name of the learner's level, or None if it cannot be told yet."""
    rating = rating_of(summary, game)
    return rating.name if rating else None


def rating_of(summary: Summary, game: str, only: str = "") -> Rating | None:
    """Rate the learner on `only` one part of a game, or on all of it. Return None if they have no rated decisions.

    The measured players are given the learner's own mix of decisions from each part.
    """
    parts = {part: latest(losses) for part, losses in summary.form(game).spells.items() if only in ("", part)}
    if not parts:
        return None
    whole = reduce(LossBucket.joined, parts.values())
    mixed = {
        player: sum(losses.decisions * anchors(game)[part][player].loss for part, losses in parts.items())
        / whole.decisions
        for player in (PLAYERS if anchors(game) else ())
    }
    return Rating.of(whole, mixed)


def course_of(summary: Summary, game: str, part: str) -> list[tuple[int, str, Rating]]:
    """Return the rating's history: after each bucket, the number of decisions so far, the day and the rating."""
    buckets = summary.form(game).spells.get(part, ())
    anchor_losses = {player: anchor.loss for player, anchor in anchors(game).get(part, {}).items()}
    history = []
    for count in range(1, len(buckets) + 1):
        so_far = buckets[:count]
        decisions = sum(bucket.decisions for bucket in so_far)
        history.append((decisions, so_far[-1].day, Rating.of(latest(so_far), anchor_losses)))
    return history


def costliest(slips: Sequence[Slip]) -> dict[str, list[Slip]]:
    """Return the habits that have cost the most in total, each with its mistakes, costliest first."""
    habits: dict[str, list[Slip]] = {}
    for slip in sorted(slips, key=lambda slip: -slip.loss):
        habits.setdefault(slip.habit, []).append(slip)
    return dict(sorted(habits.items(), key=lambda item: -sum(slip.loss for slip in item[1]))[:HABITS])


@cache
def anchors(game: str) -> dict[str, dict[str, Anchor]]:
    """Return a game's anchors by part and player, or nothing if the game has not been measured.

    They come from `python -m benchmarks.learning.anchors`.
    """
    measured = json.loads((files("cardschool.progress") / "anchors.json").read_bytes()).get(game, {})
    return {part: {player: Anchor(**by_player[player]) for player in PLAYERS} for part, by_player in measured.items()}


def _gamma_quantile(mean: float, variance: float, z: float) -> float:
    """Approximate a quantile of a gamma distribution, by Wilson and Hilferty's cube."""
    if not mean:
        return 0
    ninth = variance / mean**2 / 9
    return mean * max(0.0, 1 - ninth + z * sqrt(ninth)) ** 3
