"""The order of dealing: who gets which cards from the top of the deck (E1.3)."""

from functools import lru_cache

from cards.euchre.engine.deck import HAND_SIZE
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.seats import left_of

_PACKETS = (3, 2, 3, 2, 2, 3, 2, 3)
_SINGLY = (1,) * 4 * HAND_SIZE


def packets(dealer: int, rules: Rules) -> tuple[tuple[int, int], ...]:
    """Return the dealing order as (seat, number of cards) pairs, starting at the dealer's left."""
    sizes = _PACKETS if rules.deal_in_packets else _SINGLY
    return tuple((left_of(dealer, turn + 1), size) for turn, size in enumerate(sizes))


@lru_cache
def dealing_order(dealer: int, rules: Rules) -> tuple[int, ...]:
    """Return the seat that gets each of the top twenty cards."""
    return tuple(seat for seat, size in packets(dealer, rules) for _ in range(size))
