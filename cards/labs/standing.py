"""Checks lab 4: draw or stand in classic Sette e Mezzo, against a dealer who stands at 5.

In this lab a pile is a tuple of cards.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import numpy as np

from cards.labs.finding import Counterexample, Finding, answer, is_close_enough, is_number, misfit
from cards.pictures import Hand
from cards.reasons import because
from cards.sette import Card, Rules, StandAt, value
from cards.sette.advisor.search import Search, spot
from cards.sette.advisor.shoe import STEPS, Shoe
from cards.sette.diagram import Diagram
from cards.sette.engine.counting import TOP, Count, Kind
from cards.sette.engine.deck import DECK, VALUES
from cards.sette.engine.piles import Pile, Shape
from cards.sette.players.dealers import ENDINGS
from cards.sette.players.pile_reading import Showing

Cards = tuple[Card, ...]
RULES, DEALER = Rules.classic(), StandAt(5)
_BY_VALUE = [[card for card in DECK if card.value == card_value] for card_value in VALUES]


def is_bust(pile: Cards) -> bool:
    return Count.of(pile).worth(RULES).kind is Kind.BUST


@cache
def draws(pile: Cards) -> tuple[tuple[float, Cards], ...]:
    """Return each pile that one more card could make, with its chance. At 7½ or more there are none."""
    if pile and Count.of(pile).worth(RULES).halves >= TOP:
        return ()
    left = ([card for card in alike if card not in pile] for alike in _BY_VALUE)
    return tuple(
        (len(cards) / (len(DECK) - len(pile)), Hand(sorted((*pile, cards[0]), key=DECK.index)))
        for cards in left
        if cards
    )


@cache
def standing(pile: Cards) -> float:
    """Return what standing wins on average, in bets. With no cards, or too many, it loses the bet."""
    if not pile or is_bust(pile):
        return -1.0
    count = Count.of(pile)
    drawn = sum(STEPS[card.value] for card in pile)
    return _search().stop(spot(Shape(count), RULES), Showing(count, None, False, False), drawn).real


def check(worth: Callable[[Cards], Any]) -> Finding:
    """Check the learner's function for the worth of a pile with best play.

    It tries the fullest piles first, so the counterexample is where the recursion first goes wrong.
    """
    for pile in sorted(dict.fromkeys(_reachable(())), key=lambda pile: (-Count.of(pile).least, len(pile))):
        table = Diagram.of_pile(Pile(pile, None), RULES)
        given = answer(table, worth, pile)
        if not is_number(given):
            raise misfit(table, given, because("lab-wants-a-number"))
        if not is_close_enough(given, _worth(pile)):
            figures = {"stand": standing(pile), "draw": drawing(pile)}
            if is_bust(pile):
                why = because("lab-is-bust")
            else:
                why = because("lab-both-ways" if draws(pile) else "lab-must-stand", **figures)
            raise Counterexample(table, because("lab-wrong-worth", given=float(given), right=_worth(pile)), why)
    explanation = because("lab-value", given=float(given), right=value(RULES, DEALER))
    return Finding(True, (explanation,), Diagram.of_pile(Pile(draws(())[3][1], None), RULES))


@cache
def _search() -> Search:
    return Search(Shoe(), RULES, DEALER, np.zeros(len(ENDINGS)))


def drawing(pile: Cards) -> float:
    """Return what drawing a card wins on average, in bets, with best play afterward."""
    return sum(chance * _worth(bigger) for chance, bigger in draws(pile))


@cache
def _worth(pile: Cards) -> float:
    return max(standing(pile), drawing(pile)) if draws(pile) else standing(pile)


def _reachable(start: Cards) -> Iterator[Cards]:
    piles = [start]
    while piles:
        yield from piles
        piles = list(dict.fromkeys(bigger for pile in piles for _, bigger in draws(pile)))
