"""Sette e Mezzo by the Casa Ferri rules, with an exact advisor.

Start with `engine`, which holds the rules; a mark such as S3.5 is a clause of the rule book. `advisor` values and
explains moves, `players` has the computer players, `exercises` makes questions, and `analysis` rebuilds positions for
study.
"""

from cards.errors import BadNotation, IllegalMove, ImpossiblePosition
from cards.grades import Grade, grade
from cards.sette.advisor import advise, explain, value
from cards.sette.analysis.partial_view import view_from
from cards.sette.bots import match, player, simulate
from cards.sette.engine.deck import Card, Rank, Suit
from cards.sette.engine.game import Game
from cards.sette.engine.moves import Move
from cards.sette.engine.public_state import Phase
from cards.sette.engine.round import Round
from cards.sette.engine.rules import Rules
from cards.sette.engine.view import View
from cards.sette.method import taught
from cards.sette.players.dealers import Reader, StandAt

__all__ = [
    "BadNotation",
    "Card",
    "Game",
    "Grade",
    "IllegalMove",
    "ImpossiblePosition",
    "Move",
    "Phase",
    "Rank",
    "Reader",
    "Round",
    "Rules",
    "StandAt",
    "Suit",
    "View",
    "advise",
    "explain",
    "grade",
    "match",
    "player",
    "simulate",
    "taught",
    "value",
    "view_from",
]


def __dir__() -> list[str]:
    """List only the public names, for tab completion."""
    return __all__
