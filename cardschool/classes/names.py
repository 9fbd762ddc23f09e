"""People's and classes' names, as they are kept."""

import unicodedata

from cards.errors import Refusal
from cards.reasons import because

LONGEST_NAME = 100
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in some scripts."""


def tidy(text: str) -> str:
    """NFC, with single spaces and no control or invisible characters. Accents, apostrophes and case stay."""
    spaced = " ".join(text.split())
    kept = (
        c
        for c in spaced
        if c in _JOINERS or (unicodedata.category(c) not in ("Cc", "Cf", "Cs") and c not in "\ufffe\uffff")
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def checked(text: str) -> str:
    if not (name := tidy(text)):
        raise Refusal(because("name-is-empty"))
    if len(name) > LONGEST_NAME:
        raise Refusal(because("name-too-long", text=name[:20], limit=LONGEST_NAME))
    return name
