"""One puzzle, and the line of text that it is kept as."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_letters
from typing import NamedTuple

from cards.euchre.engine.bidding import EVERY_BID
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card
from cards.euchre.engine.moves import Move
from cards.euchre.engine.rules import STANDARD
from cards.euchre.engine.seats import left_of
from cards.euchre.engine.view import View

THEMES = ("calling", "discard", "leading", "following", "against-a-loner", "endgame")
ADVICE_SEED = 1
"""The seed of the advice that explains a puzzle. Mining makes sure that this advice agrees with the answer."""
_MOVES: tuple[Move, ...] = (*DECK, *EVERY_BID)
_LETTERS = dict(zip(_MOVES, ascii_letters, strict=False))


class Step(NamedTuple):
    """One move that a puzzle asks for."""

    view: View
    answer: Move


@dataclass(frozen=True)
class Puzzle:
    """A position from seat 0, under the standard rules and with no score. It holds no hidden card."""

    theme: str
    rating: int
    dealer: int
    upcard: Card
    hand: tuple[Card, ...]
    """The five cards as they were dealt."""
    moves: tuple[Move, ...]
    """Every move that seat 0 sees, up to and including the last answer."""
    start: int
    """How many of the moves have been made when the puzzle begins."""

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        """Read a theme, a rating and a `code`. After the dealer and the start, each letter is a card or a bid."""
        theme, rating, code = line.split()
        upcard, *hand = (DECK[ascii_letters.index(letter)] for letter in code[2 : 3 + HAND_SIZE])
        moves = tuple(_MOVES[ascii_letters.index(letter)] for letter in code[3 + HAND_SIZE :])
        return cls(theme, int(rating), int(code[0]), upcard, tuple(hand), moves, int(code[1], 36))

    @property
    def code(self) -> str:
        """The position and its answer as letters. A learner's record knows the puzzle by this."""
        start = ("0123456789" + ascii_letters)[self.start]
        return f"{self.dealer}{start}" + "".join(_LETTERS[each] for each in (self.upcard, *self.hand, *self.moves))

    def __str__(self) -> str:
        return f"{self.theme} {self.rating} {self.code}"

    def steps(self) -> Iterator[Step]:
        """Yield each move that is asked for. A move that is forced is not."""
        dealt = View(rules=STANDARD, dealer=self.dealer, upcard=self.upcard, turn=left_of(self.dealer), seat=0, hand=())
        view = dealt.holding(self.hand)
        for number, move in enumerate(self.moves):
            legal = view.legal_moves()
            if number >= self.start and len(legal) > 1:
                yield Step(view, legal[legal.index(move)])
            view = view.after(move)
