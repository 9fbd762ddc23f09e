"""Cleans, checks and writes the text of cards, for both games' notations."""

import unicodedata
from collections.abc import Callable, Hashable, Iterable
from enum import Enum

from cards.errors import BadNotation, ImpossiblePosition, Refusal
from cards.reasons import because

LONGEST_TEXT = 2000
"""The most characters allowed in a list of cards or a hand's text. A whole hand takes about 250."""
_INVISIBLE = str.maketrans("", "", "\ufe0e\ufe0f\ufeff\u200b")


def plain(text: str) -> str:
    """Return the text with single spaces, and without the invisible and wide characters that come with pasting."""
    if len(text) > LONGEST_TEXT:
        raise BadNotation(because("text-too-long", limit=LONGEST_TEXT))
    return " ".join(unicodedata.normalize("NFKC", text).translate(_INVISIBLE).split())


def refuse_duplicates(cards: Iterable[Hashable]) -> None:
    """Raise `ImpossiblePosition` if any card appears twice."""
    seen = set()
    for card in cards:
        if card in seen:
            raise ImpossiblePosition(because("duplicate-card", card=card))
        seen.add(card)


def is_text_of(thing: object, other: object, read: Callable[[str], object]) -> bool:
    """Return whether `other` is text that `read` understands as this card or move, as in `card == "QS"`.

    Any other text is simply not equal, so cards and strings can share a list. A member of an enum is not text.
    """
    if not isinstance(other, str) or isinstance(other, Enum):
        return NotImplemented  # type: ignore[no-any-return]
    try:
        return read(other) == thing
    except Refusal:
        return False


def write_cards(cards: Iterable[object]) -> str:
    return " ".join(map(str, cards))
