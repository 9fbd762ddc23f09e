"""Reads and writes games in Euchre Game Notation (EGN), a JSON format shared with other programs.

Start with `read` and `write`, which convert between parsed JSON and a `Transcript`. `docs/reference/notation.md` says
which parts of the format are supported.
"""

from cards.euchre.egn.match import read
from cards.euchre.egn.writing import write

__all__ = ["read", "write"]
