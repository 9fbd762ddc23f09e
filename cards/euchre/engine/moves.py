"""The kinds of move, and reading them from text.

A move is written `pass`, `call H`, `alone H` or as a card. House rules add `defend` and `exchange 9S 9H TC`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from cards.errors import BadNotation
from cards.euchre.engine.deck import Card, Suit, read_card, read_cards, read_suit, tidy
from cards.reasons import because
from cards.text import is_text_of, write_cards


@dataclass(frozen=True, slots=True, repr=False)
class Bid:
    """A call of `suit` as trump, or a pass when there is no suit. Alone and with no suit, it is `defend`.

    >>> from cards import euchre
    >>> bid = euchre.Bid(euchre.Suit.HEARTS, alone=True)
    >>> bid, bid == "alone H", euchre.Bid()
    (alone H, True, pass)
    """

    suit: Suit | None = None
    alone: bool = False
    turn: int | None = field(default=None, compare=False)
    """The turn of the calling, 0 to 7, at which this bid is offered or was made, if it came from a deal.

    It only decides the words: the same bid is "Order it up" from most players and "Pick it up" from the dealer.
    """

    def __eq__(self, other: object) -> bool:
        if type(other) is Bid:
            return self.suit == other.suit and self.alone == other.alone
        return is_text_of(self, other, read_move)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        if self.suit is None:
            return "defend" if self.alone else "pass"
        return f"{'alone' if self.alone else 'call'} {self.suit}"


@dataclass(frozen=True, slots=True, repr=False)
class Exchange:
    """The move in which a farmer gives up these cards for those in the kitty."""

    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards, key=lambda card: card.index)))

    def __eq__(self, other: object) -> bool:
        if type(other) is Exchange:
            return self.cards == other.cards
        return is_text_of(self, other, read_move)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"exchange {write_cards(self.cards)}"


PASS, DEFEND = Bid(), Bid(alone=True)
Move = Bid | Card | Exchange


def read_move(text: Move | str) -> Move:
    """Parse one move, or raise `BadNotation`."""
    if isinstance(text, Move):
        return text
    match tidy(str(text)).split():
        case ["PASS"]:
            return PASS
        case ["DEFEND"]:
            return DEFEND
        case ["EXCHANGE", *cards] if cards:
            return Exchange(read_cards(cards))
        case ["CALL" | "ALONE" as verb, suit]:
            return Bid(read_suit(suit), alone=verb == "ALONE")
        case [word] if len(word) <= 3:
            return read_card(text)
    raise BadNotation(because("not-a-move", text=str(text)))


def read_moves(text: str | Iterable[Move | str]) -> tuple[Move, ...]:
    """Parse a sequence of moves, with or without commas between them."""
    if not isinstance(text, str):
        return tuple(map(read_move, text))
    tidy(text)
    words = re.findall(r"(?:call|alone)\s+[^\s,;]+|exchange(?:\s+[^\s,;]+){1,3}|[^\s,;]+", text, flags=re.IGNORECASE)
    return tuple(move for word in words for move in _moves_in(word))


def _moves_in(word: str) -> tuple[Move, ...]:
    try:
        return read_cards(word)
    except BadNotation:
        return (read_move(word),)
