"""Euchre Game Notation, as parsed JSON. `docs/reference/notation.md` says what is read and written."""

from cards.euchre.egn.match import read
from cards.euchre.egn.writing import write

__all__ = ["read", "write"]
