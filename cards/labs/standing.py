"""Lab 4: draw or stand in the classic game, against a dealer who stands at 5. A pile is a tuple of cards."""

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
_BY_VALUE = [[card for card in DECK if card.value == each] for each in VALUES]


def is_bust(pile: Cards) -> bool:
    return Count.of(pile).worth(RULES).kind is Kind.BUST


@cache
def draws(pile: Cards) -> tuple[tuple[float, Cards], ...]:
    """Each pile that one more card could make, with its chance. At 7½ or more there are none."""
    if pile and Count.of(pile).worth(RULES).halves >= TOP:
        return ()
    left = ([card for card in alike if card not in pile] for alike in _BY_VALUE)
    return tuple(
        (len(own) / (len(DECK) - len(pile)), Hand(sorted((*pile, own[0]), key=DECK.index))) for own in left if own
    )


@cache
def standing(pile: Cards) -> float:
    """What standing wins on average, in bets. With no cards, or too many, it loses the bet."""
    if not pile or is_bust(pile):
        return -1.0
    count, drawn = Count.of(pile), sum(STEPS[card.value] for card in pile)
    return _search().stop(spot(Shape(count), RULES), Showing(count, None, False, False), drawn).real


def check(worth: Callable[[Cards], Any]) -> Finding:
    """From the fullest piles down, so the counterexample is where the recursion first goes wrong."""
    for pile in sorted(dict.fromkeys(_reachable(())), key=lambda pile: (-Count.of(pile).least, len(pile))):
        table = Diagram.of_pile(Pile(pile, None), RULES)
        if not is_number(given := answer(table, worth, pile)):
            raise misfit(table, given, because("lab-wants-a-number"))
        if not is_close_enough(given, _worth(pile)):
            figures = {"stand": standing(pile), "draw": drawing(pile)}
            why = (
                because("lab-is-bust")
                if is_bust(pile)
                else because("lab-both-ways" if draws(pile) else "lab-must-stand", **figures)
            )
            raise Counterexample(table, because("lab-wrong-worth", given=float(given), right=_worth(pile)), why)
    told = because("lab-value", given=float(given), right=value(RULES, DEALER))
    return Finding(True, (told,), Diagram.of_pile(Pile(draws(())[3][1], None), RULES))


@cache
def _search() -> Search:
    return Search(Shoe(), RULES, DEALER, np.zeros(len(ENDINGS)))


def drawing(pile: Cards) -> float:
    return sum(chance * _worth(bigger) for chance, bigger in draws(pile))


@cache
def _worth(pile: Cards) -> float:
    return max(standing(pile), drawing(pile)) if draws(pile) else standing(pile)


def _reachable(start: Cards) -> Iterator[Cards]:
    piles = [start]
    while piles:
        yield from piles
        piles = list(dict.fromkeys(bigger for pile in piles for _, bigger in draws(pile)))
