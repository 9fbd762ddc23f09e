"""How the modelled players answer a lone maker, at a table where a defender may go alone."""

import numpy as np

from cards.euchre.advisor.models.network import Array, Network
from cards.euchre.advisor.simulation.batched_deals import laid_out
from cards.euchre.advisor.simulation.endings import OUR_LONE_DEFENCE, RESULTS, THEIR_LONER_EUCHRED
from cards.euchre.engine.moves import DEFEND, PASS

ANSWERS, FEATURE_BYTES = (PASS, DEFEND), 10
STEPS = (1, 3)
"""From the maker to each defender, in the order that they answer."""
_ENDINGS = [*range(len(RESULTS) - 2), THEIR_LONER_EUCHRED, OUR_LONE_DEFENCE]
"""What `RESULTS` are to a defender, who can score 4 only alone."""


def features(hands: Array, upcard: Array, trump: Array, called_at: Array, step: int, left_of_loner: bool) -> Array:
    rows = np.empty((len(hands), FEATURE_BYTES), np.uint8)
    for column, cards in ((0, hands), (4, 1 << upcard)):
        rows[:, column : column + 4] = laid_out(cards, trump).astype("<i4").view(np.uint8).reshape(-1, 4)
    rows[:, 8] = 1 << called_at
    rows[:, 9] = 1 << ((called_at + step) & 3) | 16 << step // 2 | left_of_loner << 6
    return rows


def values(network: Network, seen: Array, worth: Array) -> Array:
    """Of each answer. `worth` is of each ending to the defenders, with a row for each deal."""
    chances = network(seen).reshape(len(seen), len(ANSWERS), len(RESULTS))
    found = (chances * worth[:, None, _ENDINGS]).sum(axis=2)
    found[:, 1] = np.where(pays(worth), found[:, 1], -np.inf)
    return np.asarray(found)


def pays(worth: Array) -> Array:
    """False where a euchre with a partner would do as well."""
    return np.asarray(worth[..., OUR_LONE_DEFENCE] > worth[..., THEIR_LONER_EUCHRED])
