"""A learner's level: what their moves in games lose a decision, beside players whose losses have been measured."""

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
"""The weakest first. Each gives a level its name."""
FEWEST, UNMET, HABITS = 20, 0.6, 3
"""Decisions before any level is named; a loss that the interval allows for, though it has not come; habits shown."""
_Z = 1.96


class Anchor(NamedTuple):
    loss: float
    error: float
    decisions: int


@dataclass(frozen=True)
class Rating:
    decisions: int
    loss: float
    low: float
    high: float
    """The true loss a decision is between these two, 19 times in 20."""
    anchors: Mapping[str, float]

    @classmethod
    def of(cls, spell: LossBucket, anchors: Mapping[str, float]) -> "Rating":
        """Losses are mostly 0 and now and then large, so their sum is taken to have a gamma distribution.

        As in Fay and Feuer's interval for a weighted sum of rare events, the upper end allows for one more large one.
        """
        count, lost = spell.decisions, spell.lost
        spread = max(0.0, spell.squares - lost**2 / (count + 1))
        low, high = _gamma(lost, spread, -_Z), _gamma(lost + UNMET, spread + UNMET**2, _Z)
        return cls(count, lost / count, low / count, high / count, anchors)

    @property
    def borders(self) -> list[float]:
        """Between each level and the next: halfway, on a scale of square roots."""
        return [((sqrt(one) + sqrt(other)) / 2) ** 2 for one, other in pairwise(self.anchors.values())]

    @property
    def levels(self) -> tuple[str, ...]:
        """Those that the interval reaches, the lowest first."""
        worst, best = (sum(loss < border for border in self.borders) for loss in (self.high, self.low))
        return tuple(self.anchors)[worst : best + 1]

    @property
    def name(self) -> Reason | None:
        """One level, or two that are neighbours. None while it might be any of three."""
        names = [level_name(player) for player in self.levels]
        if self.decisions < FEWEST or len(names) not in (1, 2):
            return None
        return because("level-between", low=names[0], high=names[1]) if names[1:] else names[0]


def level_name(player: str) -> Reason:
    return because(f"level-of-{player}")


def level_of(summary: Summary, game: str) -> Reason | None:
    """The name of the learner's level, or None if it cannot be told."""
    return rating.name if (rating := rating_of(summary, game)) else None


def rating_of(summary: Summary, game: str, only: str = "") -> Rating | None:
    """For one part, or for all: then the measured players are given the learner's own mix of decisions."""
    parts = {part: latest(own) for part, own in summary.form(game).spells.items() if only in ("", part)}
    if not parts:
        return None
    whole = reduce(LossBucket.joined, parts.values())
    mixed = {
        player: sum(own.decisions * anchors(game)[part][player].loss for part, own in parts.items()) / whole.decisions
        for player in (PLAYERS if anchors(game) else ())
    }
    return Rating.of(whole, mixed)


def course_of(summary: Summary, game: str, part: str) -> list[tuple[int, str, Rating]]:
    """The rating as it stood after each spell, with the number of decisions by then, and the day."""
    spells = summary.form(game).spells.get(part, ())
    own = {player: anchor.loss for player, anchor in anchors(game).get(part, {}).items()}
    so_far = (spells[: n + 1] for n in range(len(spells)))
    return [(sum(each.decisions for each in some), some[-1].day, Rating.of(latest(some), own)) for some in so_far]


def costliest(slips: Sequence[Slip]) -> dict[str, list[Slip]]:
    """The habits that have cost most in all, each with its mistakes, the costliest first."""
    habits: dict[str, list[Slip]] = {}
    for slip in sorted(slips, key=lambda slip: -slip.loss):
        habits.setdefault(slip.habit, []).append(slip)
    return dict(sorted(habits.items(), key=lambda item: -sum(slip.loss for slip in item[1]))[:HABITS])


@cache
def anchors(game: str) -> dict[str, dict[str, Anchor]]:
    """By part and player, from `python -m benchmarks.learning.anchors`. Empty for a game that has not been measured."""
    measured = json.loads((files("cardschool.progress") / "anchors.json").read_bytes()).get(game, {})
    return {part: {player: Anchor(**own[player]) for player in PLAYERS} for part, own in measured.items()}


def _gamma(mean: float, variance: float, z: float) -> float:
    """A quantile, by Wilson and Hilferty's cube."""
    if not mean:
        return 0
    ninth = variance / mean**2 / 9
    return mean * max(0.0, 1 - ninth + z * sqrt(ninth)) ** 3
