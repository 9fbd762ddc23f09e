"""The method that the course teaches: a point count for the calling, and one-line rules for the cards.

It uses no search and no network, and nothing that its printed page does not say. `python -m training.method` fits it.
"""

from cards.errors import ImpossiblePosition
from cards.euchre.method import count, play
from cards.euchre.moves import Move
from cards.euchre.view import View
from cards.reasons import Reason, because

__all__ = ["cited", "taught"]


def taught(view: View) -> Move:
    """The move that the course's printed method makes."""
    return cited(view)[0]


def cited(view: View) -> tuple[Move, Reason]:
    """The method's move, and a sentence that names the count or the rule behind it."""
    if not view.legal_moves():
        over = view.turn is None
        raise ImpossiblePosition(
            because("deal-is-over") if over else because("not-this-seats-turn", seat=view.seat, turn=view.turn)
        )
    return count.cited(view) if view.trump is None else play.cited(view)
