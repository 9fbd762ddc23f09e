"""Checks the labs' short questions. Each check spots the usual mistakes, and gives no answer away."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import comb, isclose
from typing import Any

from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import left_bower, right_bower, suit_in_play
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card, Suit
from cards.labs import bowers
from cards.labs.finding import Counterexample, Finding, answer, is_number, misfit
from cards.probability.tolerance import Figure, Outcome, judge
from cards.reasons import Reason, because

_HEARTS = tuple(card for card in DECK if card.suit is Suit.HEARTS)
_BOWERS = Diagram(seats=False, hand=(right_bower(Suit.HEARTS), left_bower(Suit.HEARTS)), trump=Suit.HEARTS)


def hearts(given: Any) -> Finding:
    """Check the learner's list of all the hearts in the deck."""
    empty = Diagram(seats=False)
    if not isinstance(given, list | tuple | set) or not all(isinstance(card, Card) for card in given):
        raise Counterexample(empty, because("lab-wants-cards"))
    table = Diagram(seats=False, hand=tuple(dict.fromkeys(given))[:8])
    if stray := next((card for card in given if card not in _HEARTS), None):
        raise Counterexample(table, because("lab-not-a-heart", card=stray), wrong=stray)
    if len(given) != len(set(given)) or len(given) != len(_HEARTS):
        raise Counterexample(table, because("lab-hearts-missing"))
    return Finding(True, (because("lab-all-hearts", count=len(_HEARTS)),), table)


def _chance(given: Any, exact: Fraction, table: Diagram, slips: Mapping[Fraction, Reason]) -> Finding:
    if not is_number(given):
        raise Counterexample(table, because("lab-answer-a-number"))
    outcome, reasons = judge(Figure.of_python(given), exact, list(slips.items()), is_chance=True)
    if reasons == (because("chance-out-of-range"),):  # That sentence asks for a % sign, which Python would not take.
        reasons = (because("lab-out-of-range"),)
    if outcome is not Outcome.RIGHT:
        return Finding(False, reasons, table, is_unclear=outcome is Outcome.UNCLEAR)
    explanation = because("exact-is", numerator=exact.numerator, denominator=exact.denominator, chance=float(exact))
    return Finding(True, (explanation,), table)


def trump_chance(given: Any) -> Finding:
    """Check the chance that one card from the deck is trump."""
    trumps = sum(suit_in_play(card, Suit.HEARTS) is Suit.HEARTS for card in DECK)
    slips = {Fraction(len(_HEARTS), len(DECK)): because("slip-left-bower"), Fraction(trumps): because("lab-now-divide")}
    return _chance(given, Fraction(trumps, len(DECK)), Diagram(seats=False, hand=_HEARTS, trump=Suit.HEARTS), slips)


def bower_chance(given: Any) -> Finding:
    """Check the chance that a hand holds at least one bower."""
    one_bower = Fraction(HAND_SIZE, len(DECK))
    slips = {
        1 - bowers.EXACT: because("slip-opposite"),
        one_bower: because("lab-one-bower"),
        2 * one_bower: because("lab-counted-twice"),
        1 - Fraction(len(DECK) - 2, len(DECK)) ** HAND_SIZE: because("lab-put-back"),
    }
    return _chance(given, bowers.EXACT, _BOWERS, slips)


def both_bowers(given: Any) -> Finding:
    """Check the chance that a hand holds both bowers."""
    slips = {bowers.EXACT: because("lab-at-least-one"), Fraction(HAND_SIZE, len(DECK)) ** 2: because("lab-four-places")}
    return _chance(given, Fraction(comb(len(DECK) - 2, HAND_SIZE - 2), comb(len(DECK), HAND_SIZE)), _BOWERS, slips)


def deals_needed(needed: Callable[[int, float, float], Any]) -> Finding:
    """Check the learner's function for how many hands it takes to shrink a standard error to a wanted size."""
    table = Diagram(kitty=True)
    cases = ((200, 0.08, 0.04), (200, 0.08, 0.025), (50, 0.15, 0.01), (1000, 0.03, 0.06))
    for deals, error, wanted in cases:
        given = answer(table, needed, deals, error, wanted)
        if not is_number(given):
            raise misfit(table, given, because("lab-wants-a-number"))
        if not isclose(float(given), deals * (error / wanted) ** 2, abs_tol=1.01):
            would = error * (deals / float(given)) ** 0.5 if given >= 1 else error
            facts = {"deals": deals, "error": error, "wanted": wanted, "given": f"{float(given):.0f}", "would": would}
            raise Counterexample(table, because("lab-deals-wrong", **facts))
    return Finding(True, (because("lab-deals-right"),), table)
