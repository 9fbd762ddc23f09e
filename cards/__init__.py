"""The games themselves, with no user interface: rules, advisors, computer players and exercises.

Start in `euchre` or `sette` (Sette e Mezzo). The modules beside them hold what both games share, such as advice, grades
and exercises. `probability` is the unit on probability, and `labs` checks the learner's code.
"""

from cards import euchre, sette
from cards.errors import BadNotation, IllegalMove, ImpossiblePosition
from cards.grades import Grade, grade

__all__ = ["BadNotation", "Grade", "IllegalMove", "ImpossiblePosition", "euchre", "grade", "sette"]


def __dir__() -> list[str]:
    """List only the public names, for tab completion."""
    return __all__
