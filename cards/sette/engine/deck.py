"""The forty Italian cards (S1.1 to S1.3), and how people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from cards.errors import BadNotation
from cards.pictures import Face, Hand
from cards.reasons import because
from cards.sette.engine.suit_signs import COLORS, PIPS
from cards.text import is_text_of, plain, refuse_duplicates


class Suit(StrEnum):
    """One of the four Italian suits. Its value is its Italian initial: denari, coppe, spade or bastoni.

    >>> from cards import sette
    >>> sette.Suit("d").name
    'COINS'
    """

    COINS = "d"
    CUPS = "c"
    SWORDS = "s"
    CLUBS = "b"


class Rank(IntEnum):
    """A card's rank, numbered in the order that counts when people draw for the bank (S2.1).

    >>> from cards import sette
    >>> sette.Rank.RE > sette.Rank.SEVEN, sette.Rank.FANTE.letter
    (True, 'F')
    """

    ACE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, FANTE, CAVALLO, RE = range(1, 11)

    @property
    def letter(self) -> str:
        return "1234567FCR"[self - 1]


FIGURE, WILD = 0, 8
VALUES = range(9)
"""The values that a card can have in play: `FIGURE` (a face card), a number from 1 to 7, or `WILD` (the matta)."""
HALVES = (1, 2, 4, 6, 8, 10, 12, 14, 1)
"""The least that each value counts, in halves of a point."""
IN_THE_DECK = (11, 4, 4, 4, 4, 4, 4, 4, 1)
"""How many cards of each value the deck has."""


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """One card of the Italian deck. Its text is its rank and its suit's Italian initial, such as `3c`.

    >>> from cards import sette
    >>> card = sette.Card(sette.Rank.THREE, sette.Suit.CUPS)
    >>> card, card == "3c"
    (3c, True)
    """

    rank: Rank
    suit: Suit
    _text: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rank", Rank(self.rank))
        object.__setattr__(self, "suit", Suit(self.suit))
        object.__setattr__(self, "_text", self.rank.letter + self.suit)

    @property
    def value(self) -> int:
        """Return which of the `VALUES` the card has. This is an index, and `HALVES` gives what it counts."""
        if self.rank is Rank.RE and self.suit is Suit.COINS:
            return WILD
        return int(self.rank) if self.rank <= Rank.SEVEN else FIGURE

    @property
    def face(self) -> Face:
        """What to print on a picture of the card."""
        return Face(self.rank.letter, COLORS[self.suit], PIPS[self.suit], golden=self.value == WILD)

    def _repr_svg_(self) -> str:
        return Hand([self])._repr_svg_()

    def __eq__(self, other: object) -> bool:
        if type(other) is Card:
            return self._text == other._text
        return is_text_of(self, other, read_card)

    def __hash__(self) -> int:
        return hash(self._text)

    def __repr__(self) -> str:
        return self._text


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
MATTA = Card(Rank.RE, Suit.COINS)
Cards = str | Iterable[Card | str]

_BY_NAME = {
    **{f"{card.rank.value}{card.suit}": card for card in DECK},
    **{f"a{suit}": Card(Rank.ACE, suit) for suit in Suit},
    **{str(card).lower(): card for card in DECK},
    "matta": MATTA,
}
_NAME = re.compile(r"(?:10|[1-9afcr])[dcsb]", re.IGNORECASE)


def read_card(text: Card | str) -> Card:
    """Read a card such as `3c` or `Fs`, in upper or lower case.

    An ace may be written `A`, the figures 8, 9 and 10, and `Rd` may be `matta`.
    """
    if isinstance(text, Card):
        return text
    try:
        return _BY_NAME[plain(str(text)).lower()]
    except KeyError:
        raise BadNotation(because("not-an-italian-card", text=str(text))) from None


def read_cards(text: Cards) -> tuple[Card, ...]:
    """Read several cards, written apart or run together. No card may appear twice."""
    cards = Hand(map(read_card, names_in(text) if isinstance(text, str) else text))
    refuse_duplicates(cards)
    return cards


def names_in(text: str) -> Iterable[str]:
    """Split text into the names of cards, separating any that are run together."""
    for word in re.findall(r"[^\s,;]+", plain(text)):
        yield from [word] if _NAME.sub("", word) else _NAME.findall(word)


def rest_of_deck(cards: Iterable[Card | None]) -> tuple[Card, ...]:
    gone = set(cards)
    return tuple(card for card in DECK if card not in gone)
