"""The rounds of the day: one player against one dealer, with a deck for each round that no earlier draw can change."""

from dataclasses import replace
from functools import lru_cache
from itertools import count

from cards.sette.engine.deck import MATTA, Rank
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI

ROUNDS = 5
RULES = replace(CASA_FERRI, deck_carries_over=False, bank_moves=False)


@lru_cache(maxsize=8)
def rounds_of(day: str) -> tuple[Round, ...]:
    """No two first cards are of a rank. None is a 5, to sit out on, or the matta, and only one is a 6 or a 7."""
    found: dict[Rank, Round] = {}
    for number in count():
        round = Round.from_seed(f"day/{day}/{number}", 1, RULES)
        if (card := round.deck[0]) != MATTA and card.rank is not Rank.FIVE:
            found.setdefault(Rank.SIX if card.rank is Rank.SEVEN else card.rank, round)
        if len(found) == ROUNDS:
            break
    return tuple(found.values())
