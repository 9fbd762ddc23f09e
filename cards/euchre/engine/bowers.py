"""The bowers, and how they change the suits and ranks of cards once trump is named (E3)."""

from collections.abc import Iterable
from functools import cache

from cards.euchre.engine.deck import DECK, SUITS, Card, Rank, Suit


@cache
def right_bower(trump: Suit) -> Card:
    return Card(Rank.JACK, trump)


@cache
def left_bower(trump: Suit) -> Card:
    return Card(Rank.JACK, trump.same_colour)


def is_bower(card: Card, trump: Suit | None) -> bool:
    return card.rank == Rank.JACK and trump is not None and card.suit.is_red == trump.is_red


def _suit_in_play(card: Card, trump: Suit | None) -> Suit:
    return trump if trump and is_bower(card, trump) else card.suit


def _strength(card: Card, trump: Suit | None) -> int:
    if is_bower(card, trump):
        return 200 if card.suit == trump else 199
    return card.rank + (100 if card.suit == trump else 0)


# Every move needs these two rules, so they are worked out once for each trump, and looked up by `Card.index`.
SUITS_IN_PLAY = {trump: tuple(_suit_in_play(card, trump) for card in DECK) for trump in (None, *SUITS)}
STRENGTHS = {trump: tuple(_strength(card, trump) for card in DECK) for trump in (None, *SUITS)}


def suit_in_play(card: Card, trump: Suit | None) -> Suit:
    """Return the suit that a card counts as. A bower is trump, whatever is printed on it (E3.3)."""
    return SUITS_IN_PLAY[trump][card.index]


def strength(card: Card, trump: Suit | None) -> int:
    """Return a number that ranks a card: right, left, the other trump, then off-suit cards by rank (E1.5, E3.2).

    A higher number is a stronger card.
    """
    return STRENGTHS[trump][card.index]


def of_suit(cards: Iterable[Card], suit: Suit, trump: Suit | None) -> tuple[Card, ...]:
    """Return the cards that count as this suit, highest first."""
    found = (card for card in cards if suit_in_play(card, trump) == suit)
    return tuple(sorted(found, key=lambda card: -strength(card, trump)))


def trumps_in(cards: Iterable[Card], trump: Suit) -> tuple[Card, ...]:
    """Return the trump among these cards, highest first."""
    return of_suit(cards, trump, trump)


def whole_suit(suit: Suit, trump: Suit | None) -> tuple[Card, ...]:
    """Return every card in the deck that counts as this suit, highest first."""
    return of_suit(DECK, suit, trump)


def sort_hand(cards: Iterable[Card], trump: Suit | None) -> tuple[Card, ...]:
    """Sort a hand for display: trump first, with the left bower (E3.5), then the other suits in alternating colors."""
    first = SUITS.index(trump) if trump else 0
    held = tuple(cards)
    return tuple(card for suit in SUITS[first:] + SUITS[:first] for card in of_suit(held, suit, trump))
