"""The race to the target: what a deal's result does to the chance of winning the game."""

from functools import lru_cache

import numpy as np

from cards.euchre.advisor.calling import FOR_POINTS, RESULTS, Callers
from cards.euchre.advisor.network import Array, shipped
from cards.euchre.rules import Rules
from cards.euchre.scoring import Score
from cards.euchre.seats import side_of
from cards.euchre.view import View

_ONE_UP, _VOID, _ONE_DOWN = (RESULTS.tolist().index(result) for result in (1, 0, -1))


def chances_after(table: Array, we_need: int, they_need: int, we_deal: bool) -> Array:
    """Our chance of winning after each of `RESULTS`, from one rule's half of `Weights.race`."""
    ours, theirs = (we_need - RESULTS.clip(0)).clip(0), (they_need + RESULTS.clip(max=0)).clip(0)
    return np.asarray(1 - table[theirs, ours] if we_deal else table[ours, theirs])


def chance_before_deal(rules: Rules, we_need: int, they_need: int, we_deal: bool) -> float:
    """Before the cards are seen."""
    table = shipped().race[int(rules.stick_the_dealer)]
    return float(table[we_need, they_need] if we_deal else 1 - table[they_need, we_need])


def in_points(chances: Array) -> Array:
    """Chances of winning, scaled so that scoring one point and conceding one are two apart, as they are in points."""
    return np.asarray((chances - chances[_VOID]) * 2 / max(chances[_ONE_UP] - chances[_ONE_DOWN], 1e-4))


def worth_of(chances: Array, we_deal: bool) -> Array:
    """Our chances, as `Callers.worth`."""
    ours = in_points(chances)
    return np.array([-ours[::-1], ours] if we_deal else [ours, -ours[::-1]])


def at_score(view: View, score: Score | None, target: int) -> tuple[Callers, Array]:
    """The modelled players, who play for points if there is no score; and the viewer's chance after each result."""
    side = side_of(view.seat)
    ours, theirs = (score[side], score[1 - side]) if score else (0, 0)
    return _at_score(view.rules, target - ours, target - theirs, side_of(view.dealer) == side, bool(score))


@lru_cache(maxsize=16)
def _at_score(rules: Rules, we_need: int, they_need: int, we_deal: bool, for_the_game: bool) -> tuple[Callers, Array]:
    stick = rules.stick_the_dealer
    chances = chances_after(shipped().race[int(stick)], we_need, they_need, we_deal)
    worth = worth_of(chances, we_deal) if for_the_game else FOR_POINTS
    return Callers(shipped(), stick, worth, rules.lead_left_of_loner), chances
