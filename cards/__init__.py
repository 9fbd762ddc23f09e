"""The games: rules, advisors, computer players and exercise positions."""

from cards import euchre, sette
from cards.errors import BadNotation, IllegalMove, ImpossiblePosition
from cards.grades import Grade, grade

__all__ = ["BadNotation", "Grade", "IllegalMove", "ImpossiblePosition", "euchre", "grade", "sette"]
