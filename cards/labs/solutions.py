"""One solution to each lab. They are shown to the learner, without their annotations, and use only what a lab gives.

One that takes no arguments and is named `the_…` stands for a value, and is shown as an assignment.
"""

import random
from fractions import Fraction
from functools import cache
from math import comb

from cards.euchre import Card, Rank, Suit, View
from cards.euchre.engine.deck import DECK
from cards.labs.standing import Cards, draws, is_bust, standing
from cards.sette.engine.deck import read_cards as pile_of


def winner(trick: list[Card], trump: Suit) -> Card:
    def strength(card: Card) -> tuple[int, int]:
        if card.rank == Rank.JACK and card.suit in (trump, trump.same_colour):
            return 3, card.suit == trump
        return 2 if card.suit == trump else card.suit == trick[0].suit, card.rank

    return max(trick, key=strength)


def deal_a_hand() -> list[Card]:
    return random.sample(DECK, 5)


def holds_a_bower(hand: list[Card], trump: Suit) -> bool:
    return any(card.rank == Rank.JACK and card.suit in (trump, trump.same_colour) for card in hand)


def my_bid(view: View) -> str:
    def strength(trump: Suit) -> int:
        total = 0
        for card in view.hand:
            if card.rank == Rank.JACK and card.suit in (trump, trump.same_colour):
                total += 3
            else:
                total += 2 if card.suit == trump else card.rank == Rank.ACE
        if trump == view.upcard.suit:
            total += 2 if view.seat == view.dealer else 1 if view.seat % 2 == view.dealer % 2 else -1
        return total

    moves = [str(move) for move in view.legal_moves()]
    best = max((suit for suit in Suit if f"call {suit}" in moves), key=strength)
    if strength(best) >= 10:
        return f"alone {best}"
    return f"call {best}" if strength(best) >= 7 or "pass" not in moves else "pass"


@cache
def worth(pile: Cards) -> float:
    if is_bust(pile):
        return -1
    drawing = sum(chance * worth(bigger) for chance, bigger in draws(pile))
    return max(standing(pile), drawing)


def the_hearts() -> list[Card]:
    return [card for card in DECK if card.suit == Suit.HEARTS]


def the_trump_chance() -> Fraction:
    return Fraction(6 + 1, len(DECK))


def the_exact() -> Fraction:
    return 1 - Fraction(comb(22, 5), comb(24, 5))


def the_both() -> Fraction:
    return Fraction(comb(22, 3), comb(24, 5))


def deals_needed(deals: int, error: float, wanted: float) -> float:
    return deals * (error / wanted) ** 2


def expected(outcomes: dict[int, Fraction]) -> Fraction | int:
    return sum(result * chance for result, chance in outcomes.items())


def one_card(pile: Cards) -> float:
    return sum(chance * standing(bigger) for chance, bigger in draws(pile))


def the_drawing_on() -> list[int]:
    return [n for n in range(1, 8) if worth(pile_of(f"{n}c")) > standing(pile_of(f"{n}c"))]
