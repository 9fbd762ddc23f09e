"""Euchre: the rules, an exact solver, an advisor, computer players and exercises.

Start with `engine`, which holds the rules; `Deal` and `View` are the states that everything else works on. Tags such as
E3.2 and H6 name clauses of the rule book and of its house rules.
"""

from cards.errors import BadNotation, IllegalMove, ImpossiblePosition
from cards.euchre.advisor import advise, explain
from cards.euchre.analysis.partial_view import view_from
from cards.euchre.bots import match, player, simulate
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.euchre.engine.game import Game
from cards.euchre.engine.moves import Bid
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.view import View
from cards.euchre.method import taught
from cards.euchre.night.seating import rotation
from cards.euchre.solver import solve
from cards.grades import Grade, grade

__all__ = [
    "BadNotation",
    "Bid",
    "Card",
    "Deal",
    "Game",
    "Grade",
    "IllegalMove",
    "ImpossiblePosition",
    "Phase",
    "Rank",
    "Rules",
    "Suit",
    "View",
    "advise",
    "explain",
    "grade",
    "match",
    "player",
    "rotation",
    "simulate",
    "solve",
    "taught",
    "view_from",
]


def __dir__() -> list[str]:
    """List only the public names, for tab completion."""
    return __all__
