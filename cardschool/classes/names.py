"""Tidies and checks the names of students and classes, and sets the limits on a name's length and a class's size."""

import unicodedata

from cards.errors import Refusal
from cards.reasons import because

LONGEST_NAME = 100
MOST_LEARNERS = 500
"""The most students that one class may have."""
_JOINERS = "\u200c\u200d"
"""These characters are invisible, but they are part of the spelling in some scripts."""


def tidy(text: str) -> str:
    """Normalize text to NFC, with single spaces and no control or invisible characters.

    Accents, apostrophes and case stay.
    """
    spaced = " ".join(text.split())
    kept = filter(_belongs_in_a_name, spaced)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def _belongs_in_a_name(character: str) -> bool:
    if character in _JOINERS:
        return True
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") and character not in "\ufffe\uffff"


def checked(text: str) -> str:
    """Return a tidied name. Raise a `Refusal` if it is empty or too long."""
    if not (name := tidy(text)):
        raise Refusal(because("name-is-empty"))
    if len(name) > LONGEST_NAME:
        raise Refusal(because("name-too-long", text=name[:20], limit=LONGEST_NAME))
    return name
