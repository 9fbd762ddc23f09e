"""Plays classic Sette e Mezzo between one player and the dealer, exactly and by simulation. Both draw below 5."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import perm, prod

from cards.probability.packs import Cards
from cards.sette.engine.counting import Count, Kind, Worth
from cards.sette.engine.deck import DECK, IN_THE_DECK, VALUES, Card
from cards.sette.engine.rules import Rules
from cards.sette.engine.settling import bets_won

RULES = Rules.classic()
ENOUGH = 10
"""The total, in halves, at which both stop drawing."""
_Taken = tuple[int, ...]
"""How many cards of each value."""


def played_out(pile: Cards, deck: Iterator[Card]) -> Cards:
    """Return the pile after it draws from the deck until it has at least 5."""
    while Count.of(pile).worth(RULES).halves < ENOUGH:
        pile = (*pile, next(deck))
    return pile


def play(pile: Cards, deck: Iterator[Card], draws: bool = True) -> tuple[Cards, Cards, int]:
    """Play one round, and return the player's cards, the dealer's, and the bets that the player wins.

    Unless the player `draws`, they stand on the pile as it is.
    """
    pile = played_out(pile, deck) if draws else pile
    player = Count.of(pile).worth(RULES)
    if player.kind is Kind.BUST:
        return pile, (), -1
    dealer = played_out((), deck)
    return pile, dealer, bets_won(player, Count.of(dealer).worth(RULES), RULES)


@lru_cache(maxsize=256)
def outcomes(pile: Cards, draws: bool = True) -> dict[int, Fraction]:
    """Return the player's exact chance of winning each number of bets."""
    left = [count - sum(card.value == value for card in pile) for value, count in enumerate(IN_THE_DECK)]
    nothing = (0,) * len(VALUES)
    endings = _endings(Count.of(pile)) if draws else ((nothing, 1, Count.of(pile).worth(RULES)),)
    ways = Counter[tuple[int, int]]()  # By the bets won, and the number of cards drawn.
    for taken, orders, player in endings:
        first = orders * prod(map(perm, left, taken))
        if not first:
            continue
        rest = [count - drawn for count, drawn in zip(left, taken, strict=True)]
        if player.kind is Kind.BUST:
            ways[-1, sum(taken)] += first
            continue
        for more, others, dealer in _endings(Count()):
            ways[bets_won(player, dealer, RULES), sum(taken) + sum(more)] += (
                first * others * prod(map(perm, rest, more))
            )
    chances: dict[int, Fraction] = {}
    for (won, cards), count in sorted((+ways).items()):
        chances[won] = chances.get(won, 0) + Fraction(count, perm(len(DECK) - len(pile), cards))
    return chances


@lru_cache(maxsize=64)
def _endings(start: Count) -> tuple[tuple[_Taken, int, Worth], ...]:
    """Return each set of values that can be drawn, with the number of orders it can come in and the final worth."""
    found = []
    piles = Counter({((0,) * len(VALUES), start): 1})
    while piles:
        drawing, piles = piles, Counter()
        for (taken, count), orders in drawing.items():
            player = count.worth(RULES)
            if player.halves >= ENOUGH:
                found.append((taken, orders, player))
                continue
            for value in (each for each in VALUES if taken[each] < IN_THE_DECK[each]):
                piles[(*taken[:value], taken[value] + 1, *taken[value + 1 :]), count.plus(value)] += orders
    return tuple(found)
