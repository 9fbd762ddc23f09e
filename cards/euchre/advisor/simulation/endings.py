"""Numbers the ways in which a hand can end for one team, and gives each one's points under a table's rules.

The first endings are `RESULTS`. A euchred loner has two more, ours and then theirs, since some tables score it apart.
So has a loner who is euchred by a lone defender.
"""

import numpy as np

from cards.euchre.advisor.models.network import Array
from cards.euchre.engine.rules import LONE_DEFENCE_POINTS, Rules

RESULTS = np.array([-4, -2, -1, 0, 1, 2, 4])
"""The results that the calling network tells apart, in standard points."""
USUAL = np.array([*RESULTS, -2, 2, -2, 2])
"""Each ending's standard points, which tell which row of the scoring table it is."""
WE_ARE_EUCHRED, ONE_DOWN, VOID, ONE_UP, MARCH, LONE_MARCH, OUR_LONER_EUCHRED, THEIR_LONER_EUCHRED = range(1, 9)
THEIR_LONE_DEFENCE, OUR_LONE_DEFENCE = 9, 10
FOR_THE_OTHERS = np.array([6, 5, 4, 3, 2, 1, 0, 8, 7, 10, 9])
"""For each ending, the number that the same ending has for the other team."""


def ending_of(points: Array, alone: Array, duel: Array | bool = False) -> Array:
    """Return the ending's number, from a team's standard points and whether the maker and a defender were alone."""
    euchre = OUR_LONER_EUCHRED + (points > 0) + 2 * duel
    return np.where(alone & (abs(points) == 2), euchre, RESULTS.searchsorted(points))


def points_under(rules: Rules) -> Array:
    """Return the points that each ending scores under these rules."""
    march, euchre = rules.lone_march_points, rules.lone_euchre_points
    return np.array([-march, *RESULTS[1:-1], march, -euchre, euchre, -LONE_DEFENCE_POINTS, LONE_DEFENCE_POINTS])


def told_apart(rules: Rules) -> Array:
    """Map each ending to the first one that these rules score in the same way."""
    kinds = list(zip(USUAL.tolist(), points_under(rules).tolist(), strict=True))
    return np.array(list(map(kinds.index, kinds)))
