"""The method that the course teaches: a point count for the calling, and one-line rules for the cards.

It uses no search and no network, and nothing that its printed page does not say. `python -m training.method` fits it.
"""

from cards.euchre.engine.moves import Move
from cards.euchre.engine.public_state import HOUSE_PHASES
from cards.euchre.engine.view import View, check_turn
from cards.euchre.method import count, play
from cards.euchre.players.book_player import house_move
from cards.reasons import Reason

__all__ = ["cited", "taught"]


def taught(view: View) -> Move:
    """The move that the course's printed method makes. It has no lines for house rules, which go by rule of thumb."""
    check_turn(view)
    return house_move(view) if view.phase in HOUSE_PHASES else cited(view)[0]


def cited(view: View) -> tuple[Move, Reason]:
    """The method's move, and a sentence that names the count or the rule behind it."""
    check_turn(view)
    return count.cited(view) if view.trump is None else play.cited(view)
