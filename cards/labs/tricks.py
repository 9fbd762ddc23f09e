"""Checks lab 1, which asks which card wins a Euchre trick."""

from collections.abc import Callable
from typing import Any

from cards.chance import Chance
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import is_bower, suit_in_play
from cards.euchre.engine.deck import DECK, SUITS, Card, Suit
from cards.euchre.engine.seats import Place
from cards.euchre.engine.tricks import winning_card
from cards.euchre.explanations import why_it_wins
from cards.labs.finding import Counterexample, Finding, answer, misfit
from cards.reasons import because

TRICKS = 5000


def check(winner: Callable[[list[Card], Suit], Any]) -> Finding:
    """Check the learner's function on many tricks, the plainest first, so that a counterexample is a simple one."""
    chance = Chance(1)
    cases = [(list(chance.shuffled(DECK)[:4]), chance.pick(SUITS)) for _ in range(TRICKS)]
    for trick, trump in sorted(cases, key=_difficulty):
        table = Diagram(trump=trump, trick=tuple(zip(Place, trick, strict=True)))
        given = answer(table, winner, list(trick), trump)
        right = winning_card(trick, trump)
        card = next((card for card in trick if str(card) == str(given)), None)
        if card is None:
            raise misfit(table, given, because("lab-wants-a-card"))
        if card != right:
            reasons = because("lab-wrong-winner", card=card), why_it_wins(trick, trump)
            raise Counterexample(table, *reasons, wrong=card, correct=right)
    return Finding(True, (because("lab-all-tricks", count=TRICKS),), table, correct=right)


def _difficulty(case: tuple[list[Card], Suit]) -> tuple[int, int]:
    trick, trump = case
    return sum(is_bower(card, trump) for card in trick), len({suit_in_play(card, trump) for card in trick})
