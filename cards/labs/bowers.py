"""Checks lab 2, which simulates how often a Euchre hand holds a bower."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate
from math import comb, sqrt
from typing import Any

from cards.chance import Chance
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import is_bower
from cards.euchre.engine.deck import DECK, HAND_SIZE, SUITS, Card, Rank, Suit
from cards.euchre.explanations import what_it_is
from cards.labs.finding import Counterexample, Finding, answer, misfit
from cards.reasons import because

EXACT = 1 - Fraction(comb(len(DECK) - 2, HAND_SIZE), comb(len(DECK), HAND_SIZE))
"""The exact chance that a hand holds at least one bower."""
HANDS, TOO_FAR = 10_000, 6
"""A fair deal is `TOO_FAR` standard errors out, for any card, in fewer than one run in ten million."""


def check(deal_a_hand: Callable[[], Any], holds_a_bower: Callable[[list[Card], Suit], Any]) -> Finding:
    """Check that the learner deals fairly and spots bowers, and return the running estimate that their code gives."""
    hands = [_dealt(deal_a_hand) for _ in range(HANDS)]
    chance = Chance(1)
    table = Diagram(seats=False, hand=tuple(hands[0]), trump=Suit.HEARTS)
    counts = Counter(card for hand in hands for card in hand)
    share = HAND_SIZE / len(DECK)
    most_uneven = max(DECK, key=lambda card: abs(counts[card] / HANDS - share))
    if abs(counts[most_uneven] / HANDS - share) > TOO_FAR * sqrt(share * (1 - share) / HANDS):
        raise Counterexample(
            table, because("lab-unfair", card=most_uneven, share=counts[most_uneven] / HANDS, fair=share)
        )
    for _ in range(1000):
        _check_one(holds_a_bower, list(chance.shuffled(DECK)[:HAND_SIZE]), chance.pick(SUITS))
    hits = accumulate(bool(holds_a_bower(hand, Suit.HEARTS)) for hand in hands)
    estimates = [hit / count for count, hit in enumerate(hits, 1)]
    reasons = (because("lab-estimate", count=HANDS, share=estimates[-1]),)
    near = abs(estimates[-1] - EXACT) <= TOO_FAR * sqrt(EXACT * (1 - EXACT) / HANDS)
    return Finding(near, reasons, table, estimates=estimates)


def _dealt(deal_a_hand: Callable[[], Any]) -> list[Card]:
    empty = Diagram(seats=False)
    given = answer(empty, deal_a_hand)
    if not isinstance(given, list | tuple | set) or not all(isinstance(card, Card) for card in given):
        raise misfit(empty, given, because("lab-wants-a-hand"))
    hand = list(given)
    table = Diagram(seats=False, hand=tuple(dict.fromkeys(hand))[:8])
    if len(hand) != HAND_SIZE:
        raise misfit(table, given, because("lab-wants-a-hand"))
    if twice := next((card for card in hand if hand.count(card) > 1), None):
        raise Counterexample(table, because("lab-dealt-twice", card=twice), wrong=twice)
    return hand


def _check_one(holds_a_bower: Callable[[list[Card], Suit], Any], hand: list[Card], trump: Suit) -> None:
    table = Diagram(seats=False, hand=tuple(hand), trump=trump)
    bowers = [card for card in hand if is_bower(card, trump)]
    if bool(answer(table, holds_a_bower, list(hand), trump)) == bool(bowers):
        return
    if bowers:
        raise Counterexample(table, because("lab-missed-a-bower"), what_it_is(bowers[0], trump), correct=bowers[0])
    jacks = [card for card in hand if card.rank is Rank.JACK][:1]
    raise Counterexample(table, because("lab-no-bower"), *(what_it_is(jack, trump) for jack in jacks))
