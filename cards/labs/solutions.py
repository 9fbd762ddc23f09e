"""One solution to each lab. They are shown to the learner, without their annotations, and use only what a lab gives."""

import random
from functools import cache

from cards.euchre import Card, Rank, Suit, View
from cards.euchre.deck import DECK
from cards.labs.standing import Cards, draws, is_bust, standing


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
