"""Works out the chance of winning the game at each score, and so what each result of a hand is worth."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

import numpy as np

from cards.euchre.advisor.models.calling import Callers
from cards.euchre.advisor.models.network import Array, shipped
from cards.euchre.advisor.simulation.endings import FOR_THE_OTHERS, ONE_DOWN, ONE_UP, USUAL, VOID, points_under
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.seats import side_of
from cards.euchre.engine.view import View


def chances_after(table: Array, we_need: int, they_need: int, we_deal: bool, points: Array = USUAL) -> Array:
    """Return our chance of winning the game after each ending, from a table such as `race_under` gives."""
    ours = (we_need - points.clip(0)).clip(0)
    theirs = (they_need + points.clip(max=0)).clip(0)
    return np.asarray(1 - table[theirs, ours] if we_deal else table[ours, theirs])


def worked_out(size: int, points: Array, endings: Callable[[Array, int, int], Array]) -> Array:
    """Build the table of the dealing team's chance to win, by the points that it needs and that the others need.

    `endings` is given the other side's chances after each ending, and those two needs; it says how often each comes.
    """
    table = np.full((size, size), 0.5)
    table[0, :], table[:, 0] = 1, 0
    for dealers, others in sorted(product(range(1, size), repeat=2), key=sum):
        chances = chances_after(table, others, dealers, False, points)
        # A deal with no score leads back here, with the deal moved on; there are few, and they are left out.
        table[dealers, others] = 1 - np.average(chances, weights=endings(chances, dealers, others) * (points != 0))
    return table


@lru_cache(maxsize=16)
def race_under(rules: Rules) -> Array:
    """Return the table of winning chances, as `worked_out` builds it, for these rules.

    Hands are assumed to end as they do under the standard scoring, at the same score.
    """
    counts = shipped().endings[int(rules.stick_the_dealer)]
    return worked_out(len(counts), points_under(rules)[: counts.shape[-1]], lambda _chances, *needs: counts[needs])


def chance_before_deal(rules: Rules, we_need: int, they_need: int, we_deal: bool) -> float:
    """Return our chance of winning the game, before the next hand's cards are seen."""
    table = race_under(rules)
    return float(table[we_need, they_need] if we_deal else 1 - table[they_need, we_need])


def in_points(chances: Array) -> Array:
    """Rescale chances of winning so that scoring one point and conceding one are two apart, as they are in points."""
    return np.asarray((chances - chances[VOID]) * 2 / max(chances[ONE_UP] - chances[ONE_DOWN], 1e-4))


def worth_of(chances: Array, we_deal: bool) -> Array:
    """Convert our chance of winning after each ending into its worth to both teams, as `Callers.worth` needs it."""
    ours = in_points(chances)
    return np.array([-ours[FOR_THE_OTHERS], ours] if we_deal else [ours, -ours[FOR_THE_OTHERS]])


def at_score(view: View, score: Score | None, target: int) -> tuple[Callers, Array]:
    """Return the modeled players at this score, and the viewer's chance of winning the game after each ending.

    With no score, the players play for points.
    """
    side = side_of(view.seat)
    ours, theirs = (score[side], score[1 - side]) if score else (0, 0)
    return _at_score(view.rules, target - ours, target - theirs, side_of(view.dealer) == side, bool(score))


@lru_cache(maxsize=16)
def _at_score(rules: Rules, we_need: int, they_need: int, we_deal: bool, for_the_game: bool) -> tuple[Callers, Array]:
    points = points_under(rules)
    chances = chances_after(race_under(rules), we_need, they_need, we_deal, points)
    worth = worth_of(chances, we_deal) if for_the_game else np.array([points, points], float)
    return Callers.under(shipped(), rules, worth), chances
