"""The 24 cards (E1.2), their suits and ranks, and reading them from text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from cards.errors import BadNotation
from cards.pictures import Face, Hand
from cards.reasons import because
from cards.text import is_text_of, plain, refuse_duplicates

HAND_SIZE = 5
KITTY_SIZE = 4


class Suit(StrEnum):
    """One of the four suits. Its value is the letter used in notation.

    >>> from cards import euchre
    >>> suit = euchre.Suit("H")
    >>> suit.symbol, suit.is_red, suit.same_colour.name
    ('♥', True, 'DIAMONDS')
    """

    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def same_colour(self) -> "Suit":
        return SUITS[SUITS.index(self) ^ 2]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)

    @property
    def symbol(self) -> str:
        return "♠♥♣♦"[SUITS.index(self)]


class Rank(IntEnum):
    """A card's printed rank, from nine up to ace.

    >>> from cards import euchre
    >>> euchre.Rank.ACE > euchre.Rank.KING, euchre.Rank.TEN.letter
    (True, 'T')
    """

    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "9TJQKA"[self - Rank.NINE]


SUITS = tuple(Suit)
_NAMES = tuple(rank.letter + suit for suit in Suit for rank in Rank)


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A card as it is printed, whatever is trump. It is equal to its text, such as "QS".

    >>> from cards import euchre
    >>> card = euchre.Card(euchre.Rank.QUEEN, euchre.Suit.SPADES)
    >>> card, card == "QS", card.suit.symbol
    (QS, True, '♠')
    """

    rank: Rank
    suit: Suit
    index: int = field(init=False, compare=False)
    """The card's position in `DECK`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rank", Rank(self.rank))
        object.__setattr__(self, "suit", Suit(self.suit))
        object.__setattr__(self, "index", SUITS.index(self.suit) * len(Rank) + self.rank - Rank.NINE)

    @property
    def face(self) -> Face:
        """What to print on a picture of the card."""
        return Face(self.rank.letter.replace("T", "10"), "#b51b2a" if self.suit.is_red else "#1d2127", self.suit.symbol)

    def _repr_svg_(self) -> str:
        return Hand([self])._repr_svg_()

    def __eq__(self, other: object) -> bool:
        if type(other) is Card:
            return self.index == other.index
        return is_text_of(self, other, read_card)

    def __hash__(self) -> int:
        return hash(_NAMES[self.index])

    def __repr__(self) -> str:
        return _NAMES[self.index]


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
Cards = str | Iterable[Card | str]

_BY_NAME = {str(card): card for card in DECK}
_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢❤", "SHCDSHCDH")
_RUN_OF_CARDS = re.compile(r"(?:[9TJQKA][SHCD])+")


def tidy(text: str) -> str:
    """Normalize text to the notation: capitals, letters for suit symbols, T for ten, and single spaces."""
    return plain(text).translate(_SYMBOLS).upper().replace("10", "T")


def read_suit(text: Suit | str) -> Suit:
    """Parse a suit from `H`, `h`, `♥` or `hearts`."""
    word = tidy(str(text))
    for suit in Suit:
        if word in (suit, suit.name, suit.name[:-1]):
            return suit
    raise BadNotation(because("not-a-suit", text=str(text)))


def read_card(text: Card | str) -> Card:
    """Parse a card from `TH`, `10h` or `10♥`."""
    if isinstance(text, Card):
        return text
    try:
        return _BY_NAME[tidy(str(text))]
    except KeyError:
        raise BadNotation(because("not-a-card", text=str(text))) from None


def read_cards(text: Cards) -> tuple[Card, ...]:
    """Parse cards written apart or run together, as in `JH JD AH`, `jh, jd, ah` or `J♥J♦A♥`. Refuse duplicates."""
    cards = Hand(map(read_card, _names_in(text) if isinstance(text, str) else text))
    refuse_duplicates(cards)
    return cards


def _names_in(text: str) -> Iterable[str]:
    tidy(text)
    for word in re.split(r"[\s,;]+", text):
        name = tidy(word)
        if _RUN_OF_CARDS.fullmatch(name):
            yield from re.findall("..", name)
        elif name:
            yield word
