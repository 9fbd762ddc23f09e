"""Moves and their notation: `bet N`, `pile N`, or one word."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from cards.errors import BadNotation
from cards.reasons import because
from cards.text import is_text_of, plain


class Action(StrEnum):
    """A kind of move. `BUST` and `AMBLE` declare one, and `PILE` chooses which split pile to play next."""

    BET = "bet"
    SIT_OUT = "sit-out"
    SWAP = "swap"
    HIT = "hit"
    HIT_COVERED = "hit-covered"
    STAND = "stand"
    BUST = "bust"
    AMBLE = "amble"
    ACE_FIGURE = "ace-figure"
    SPLIT = "split"
    PILE = "pile"


DRAWS = (Action.SWAP, Action.HIT, Action.HIT_COVERED, Action.ACE_FIGURE)
"""The actions that take a card from the deck."""
NUMBERED = (Action.BET, Action.PILE)


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One move, which is an action and, for a bet or a choice of pile, a number.

    >>> from cards import sette
    >>> move = sette.Round.from_deck("3c Fs").legal_moves()[1]
    >>> move, move.number, move == "bet 2"
    (bet 2, 2, True)
    """

    action: Action
    number: int = 0
    """The counters of a bet, or the number of a pile."""

    def __eq__(self, other: object) -> bool:
        if type(other) is Move:
            return self.action == other.action and self.number == other.number
        return is_text_of(self, other, read_move)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"{self.action} {self.number}" if self.action in NUMBERED else str(self.action)


Moves = str | Iterable[Move | str]
_WORDS = re.compile(r"(?:bet|pile) ?-?[0-9]+(?![^ ,;])|sit out|hit covered|ace figure|[^ ,;]+")


def _tidy(text: str) -> str:
    """Return the text in lowercase and without accents, so that "Amblé" reads as "amble"."""
    return unicodedata.normalize("NFD", plain(text).lower()).replace("\u0301", "").replace("\u0300", "")


def read_move(text: Move | str) -> Move:
    """Read one move, such as `bet 2` or `hit-covered`. Raises `BadNotation`."""
    if isinstance(text, Move):
        return text
    words = _tidy(str(text))
    if numbered := re.fullmatch(r"(bet|pile) ?(-?[0-9]{1,9})", words):
        return Move(Action(numbered[1]), int(numbered[2]))
    for action in Action:
        if action == re.sub("[ _]", "-", words) and action not in NUMBERED:
            return Move(action)
    raise BadNotation(because("not-a-sette-move", text=str(text)))


def read_moves(text: Moves) -> tuple[Move, ...]:
    """Read moves in order, with or without commas between them."""
    return tuple(map(read_move, _WORDS.findall(_tidy(text)) if isinstance(text, str) else text))
