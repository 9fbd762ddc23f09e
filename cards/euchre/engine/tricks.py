"""The rules for following suit and winning a trick (E4)."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.errors import IllegalMove
from cards.euchre.engine.bowers import STRENGTHS, SUITS_IN_PLAY, left_bower, of_suit, suit_in_play
from cards.euchre.engine.deck import Card, Suit
from cards.reasons import because

TRICKS_IN_A_DEAL = 5


class Play(NamedTuple):
    """A card played to a trick, and the seat that played it."""

    seat: int
    card: Card


Trick = tuple[Play, ...]


def playable(hand: Sequence[Card], lead: Card | None, trump: Suit) -> tuple[Card, ...]:
    """Return the cards in the hand that may be played: those that follow suit, or any card if none does (E4.2)."""
    if lead is None:
        return tuple(hand)
    suits = SUITS_IN_PLAY[trump]
    led = suits[lead.index]
    return tuple([card for card in hand if suits[card.index] is led] or hand)


def refuse_play(card: Card, hand: Sequence[Card], lead: Card | None, trump: Suit) -> IllegalMove | None:
    """Return the error that says why a card may not be played to the lead, or None if it may."""
    if card in playable(hand, lead, trump):
        return None
    if lead is None or card not in hand:
        return IllegalMove("E4.2", because("card-not-held", card=card), (card,))
    led = suit_in_play(lead, trump)
    followers = of_suit(hand, led, trump)
    left = left_bower(trump)
    clause, kind = "E3.3", "must-follow-suit"
    if card == left and card.suit == led:
        kind = "left-bower-cannot-follow"
    elif lead == left:
        kind = "left-bower-leads-trump"
    elif followers == (left,):
        kind = "left-bower-must-follow"
    else:
        clause = "E4.2"
    reason = because(kind, card=card, lead=lead, led=led, trump=trump, followers=followers)
    return IllegalMove(clause, reason, (card, *followers))


def winning_card(cards: Sequence[Card], trump: Suit) -> Card:
    """Return the card that wins: the highest trump, or else the highest card of the suit led (E4.3)."""
    suits, strengths = SUITS_IN_PLAY[trump], STRENGTHS[trump]
    best = cards[0]
    can_win = (suits[best.index], trump)
    for card in cards:
        if strengths[card.index] > strengths[best.index] and suits[card.index] in can_win:
            best = card
    return best


def winning_play(trick: Trick, trump: Suit) -> Play:
    cards = [play.card for play in trick]
    return trick[cards.index(winning_card(cards, trump))]


def would_win(card: Card, trick: Trick, trump: Suit) -> bool:
    """Return whether the card beats everything played to the trick so far."""
    return winning_card([*(play.card for play in trick), card], trump) == card
