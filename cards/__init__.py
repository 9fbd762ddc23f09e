"""The games: rules, advisors, computer players and exercise positions."""

from cards import euchre
from cards.errors import BadNotation, IllegalMove, ImpossiblePosition

__all__ = ["BadNotation", "IllegalMove", "ImpossiblePosition", "euchre"]
