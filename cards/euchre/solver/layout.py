"""Maps each card to its bit in the layout that `search.py` describes."""

from cards.euchre.engine.bowers import whole_suit
from cards.euchre.engine.deck import DECK, SUITS, Suit


def _bits(trump: Suit) -> tuple[int, ...]:
    suits = (*(suit for suit in SUITS if suit.is_red != trump.is_red), trump.same_colour, trump)
    bits = {
        card: 1 << (8 * byte + height)
        for byte, suit in enumerate(suits)
        for height, card in enumerate(reversed(whole_suit(suit, trump)))
    }
    return tuple(bits[card] for card in DECK)


BITS = {trump: _bits(trump) for trump in SUITS}
"""For each trump suit, the bit of each card, in the order of `DECK`."""
