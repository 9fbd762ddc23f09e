"""Checks lab 3½ and the end of lab 4, on expected values in classic Sette e Mezzo."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from cards.labs import standing
from cards.labs.finding import Counterexample, Finding, answer, is_close_enough, is_number, misfit
from cards.labs.standing import RULES, Cards
from cards.probability import rounds
from cards.reasons import because
from cards.sette.diagram import Diagram
from cards.sette.engine.deck import Card, Rank, Suit, read_cards
from cards.sette.engine.piles import Pile

_PILES = tuple(map(read_cards, ("6c", "3s Fb", "7d Cs", "2b", "5c Fs", "4d 3b")))


def outcomes(pile: Cards) -> dict[int, Fraction]:
    """Return each number of bets that standing on a pile may win, with its chance."""
    return dict(rounds.outcomes(tuple(pile), draws=False))


def _table(pile: Cards) -> Diagram:
    return Diagram.of_pile(Pile(pile, None), RULES)


def _number(pile: Cards, function: Callable[[Any], Any], given: object) -> float:
    """Call the learner's function, and raise a counterexample unless it returns a number."""
    found = answer(_table(pile), function, given)
    if not is_number(found):
        raise misfit(_table(pile), found, because("lab-wants-a-number"))
    return float(found)


def check_expected(expected: Callable[[Mapping[int, Fraction]], Any]) -> Finding:
    """Check the learner's function for the expected value of some outcomes."""
    for pile in _PILES:
        chances = outcomes(pile)
        given = _number(pile, expected, dict(chances))
        if not is_close_enough(given, sum(won * chance for won, chance in chances.items())):
            results = tuple(because("lab-result", won=won, chance=float(chance)) for won, chance in chances.items())
            reasons = [because("lab-wrong-average", given=given, results=results)]
            if given == sum(chances) / len(chances):
                reasons.append(because("slip-unweighted"))
            raise Counterexample(_table(pile), *reasons)
    return Finding(True, (because("lab-all-piles", count=len(_PILES)),), _table(_PILES[0]))


def check_one_card(one_card: Callable[[Cards], Any]) -> Finding:
    """Check the learner's function for the worth of drawing one card and then standing."""
    piles = [pile for pile in _PILES if standing.draws(pile)]
    for pile in piles:
        right = sum(chance * standing.standing(bigger) for chance, bigger in standing.draws(pile))
        given = _number(pile, one_card, pile)
        if not is_close_enough(given, right):
            raise Counterexample(_table(pile), because("lab-wrong-one-card", given=given, right=right))
    return Finding(True, (because("lab-all-piles", count=len(piles)),), _table(piles[0]))


def check_drawing_on(given: Any) -> Finding:
    """Check the learner's list of the numbers on which a lone card should draw."""
    alone = {rank.value: (Card(rank, Suit.CUPS),) for rank in Rank if rank <= Rank.SEVEN}
    if not isinstance(given, list | tuple | set | range) or not all(is_number(n) and n in alone for n in given):
        raise Counterexample(_table(alone[1]), because("lab-wants-numbers"))
    for number, pile in alone.items():
        figures = {"stand": standing.standing(pile), "draw": standing.drawing(pile)}
        if (number in given) != (figures["draw"] > figures["stand"]):
            raise Counterexample(_table(pile), because("lab-both-ways", **figures))
    return Finding(True, (because("lab-draws-right"),), _table(alone[max(given)]))
