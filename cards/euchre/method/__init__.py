"""The one-page method that the course teaches: a point count for bidding, and one-line rules for card play.

Start with `taught`, which asks `count.py` for a bid and `play.py` for a card. The method uses no search, no network and
nothing that its printed page does not say. `python -m training.method` fits it.
"""

from cards.euchre.engine.moves import Move
from cards.euchre.engine.public_state import HOUSE_PHASES
from cards.euchre.engine.view import View, check_turn
from cards.euchre.method import count, play
from cards.euchre.players.book_player import house_move
from cards.reasons import Reason

__all__ = ["cited", "taught"]


def taught(view: View) -> Move:
    """Return the move that the course's printed method makes.

    The method says nothing about house rules, so those decisions follow the rules of thumb.

    >>> from cards import euchre
    >>> euchre.taught(euchre.view_from("JH AH KH 9S TC", upcard="9H", seat=1, moves="pass"))
    call H
    """
    check_turn(view)
    return house_move(view) if view.phase in HOUSE_PHASES else cited(view)[0]


def cited(view: View) -> tuple[Move, Reason]:
    """Return the method's move, and a sentence that names the count or the rule behind it."""
    check_turn(view)
    return count.cited(view) if view.trump is None else play.cited(view)
