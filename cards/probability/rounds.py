"""A round of the classic game between one player and the dealer, exactly and by simulation. Both draw below 5."""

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

RULES, ENOUGH = Rules.classic(), 10
"""The second is in halves."""
_Taken = tuple[int, ...]
"""How many cards of each value."""


def played_out(pile: Cards, deck: Iterator[Card]) -> Cards:
    while Count.of(pile).worth(RULES).halves < ENOUGH:
        pile = (*pile, next(deck))
    return pile


def play(pile: Cards, deck: Iterator[Card], draws: bool = True) -> tuple[Cards, Cards, int]:
    """The player's cards, the dealer's, and the bets that the player wins. Unless the player `draws`, they stand."""
    pile = played_out(pile, deck) if draws else pile
    if (own := Count.of(pile).worth(RULES)).kind is Kind.BUST:
        return pile, (), -1
    dealer = played_out((), deck)
    return pile, dealer, bets_won(own, Count.of(dealer).worth(RULES), RULES)


@lru_cache(maxsize=256)
def outcomes(pile: Cards, draws: bool = True) -> dict[int, Fraction]:
    """The chance of winning each number of bets."""
    left = [count - sum(card.value == value for card in pile) for value, count in enumerate(IN_THE_DECK)]
    nothing, ways = (0,) * len(VALUES), Counter[tuple[int, int]]()
    for taken, orders, own in _endings(Count.of(pile)) if draws else ((nothing, 1, Count.of(pile).worth(RULES)),):
        if not (first := orders * prod(map(perm, left, taken))):
            continue
        rest = [count - each for count, each in zip(left, taken, strict=True)]
        if own.kind is Kind.BUST:
            ways[-1, sum(taken)] += first
            continue
        for more, others, dealer in _endings(Count()):
            ways[bets_won(own, dealer, RULES), sum(taken) + sum(more)] += first * others * prod(map(perm, rest, more))
    chances: dict[int, Fraction] = {}
    for (won, cards), count in sorted((+ways).items()):
        chances[won] = chances.get(won, 0) + Fraction(count, perm(len(DECK) - len(pile), cards))
    return chances


@lru_cache(maxsize=64)
def _endings(start: Count) -> tuple[tuple[_Taken, int, Worth], ...]:
    """Each set of values that can be drawn, with the number of orders in which it can come."""
    found, piles = [], Counter({((0,) * len(VALUES), start): 1})
    while piles:
        drawing, piles = piles, Counter()
        for (taken, count), orders in drawing.items():
            if (own := count.worth(RULES)).halves >= ENOUGH:
                found.append((taken, orders, own))
                continue
            for value in (each for each in VALUES if taken[each] < IN_THE_DECK[each]):
                piles[(*taken[:value], taken[value] + 1, *taken[value + 1 :]), count.plus(value)] += orders
    return tuple(found)
