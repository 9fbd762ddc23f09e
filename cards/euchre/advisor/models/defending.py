"""How the modeled players answer a lone maker, at a table where a defender may go alone."""

import numpy as np

from cards.euchre.advisor.models.network import Array, Network
from cards.euchre.advisor.simulation.batched_deals import laid_out
from cards.euchre.advisor.simulation.endings import OUR_LONE_DEFENCE, RESULTS, THEIR_LONER_EUCHRED
from cards.euchre.engine.moves import DEFEND, PASS

ANSWERS, FEATURE_BYTES = (PASS, DEFEND), 10
STEPS = (1, 3)
"""How many seats to the maker's left each defender sits, in the order that they answer."""
_ENDINGS = [*range(len(RESULTS) - 2), THEIR_LONER_EUCHRED, OUR_LONE_DEFENCE]
"""The ending that each of `RESULTS` is to a defender, who can score 4 only alone."""


def features(hands: Array, upcard: Array, trump: Array, called_at: Array, step: int, left_of_loner: bool) -> Array:
    """Encode each defender's hand and seat, the upcard and the call as the answering network's input."""
    rows = np.empty((len(hands), FEATURE_BYTES), np.uint8)
    for column, cards in ((0, hands), (4, 1 << upcard)):
        rows[:, column : column + 4] = laid_out(cards, trump).astype("<i4").view(np.uint8).reshape(-1, 4)
    rows[:, 8] = 1 << called_at
    rows[:, 9] = 1 << ((called_at + step) & 3) | 16 << step // 2 | left_of_loner << 6
    return rows


def values(network: Network, seen: Array, worth: Array) -> Array:
    """Return what each of `ANSWERS` is worth. `worth` gives each ending's worth to the defenders, in a row per deal."""
    chances = network(seen).reshape(len(seen), len(ANSWERS), len(RESULTS))
    by_answer = (chances * worth[:, None, _ENDINGS]).sum(axis=2)
    by_answer[:, 1] = np.where(pays(worth), by_answer[:, 1], -np.inf)
    return np.asarray(by_answer)


def pays(worth: Array) -> Array:
    """Return whether defending alone can gain anything. It cannot where a euchre with a partner would do as well."""
    return np.asarray(worth[..., OUR_LONE_DEFENCE] > worth[..., THEIR_LONER_EUCHRED])
