"""Names the bad habit behind a mistake, from the position, the move and the better move."""

from cards.sette.engine.moves import Action, Move
from cards.sette.engine.public_state import Phase
from cards.sette.engine.view import View

PARTS = ("betting", "drawing")
_BY_SKILL = {
    "betting": "bet-low bet-high",
    "draw or stand": "stand-early draw-on",
    "house moves": "wrong-way miss-swap rash-swap miss-sit-out rash-sit-out miss-bluff rash-bluff miss-split rash-split"
    " miss-ace-figure rash-ace-figure",
    "dealing": "dealer-stands-early dealer-draws-on dealer-miss-swap dealer-rash-swap",
}
HABITS = {habit: skill for skill, habits in _BY_SKILL.items() for habit in habits.split()}
"""Each habit, with the skill that practices it."""
_OPTIONAL = (Action.SWAP, Action.SIT_OUT, Action.SPLIT, Action.ACE_FIGURE)


def part_of(skill: str, move: str) -> str:
    """Return whether a move belongs to "betting" or to "drawing".

    Betting is all that a player does with the first card. The dealer's moves count as drawing.
    """
    betting = skill != "dealing" and move.partition(" ")[0] in (Action.BET, Action.SWAP, Action.SIT_OUT)
    return "betting" if betting else "drawing"


def habit_of(view: View, move: Move, better: Move) -> str:
    """Return the habit that `move` shows, or an empty string for the order of split piles, which costs nothing."""
    made, wanted = move.action, better.action
    is_dealer = view.phase is Phase.DEALER
    if made is Action.PILE:
        return ""
    if made in _OPTIONAL or wanted in _OPTIONAL:
        habit = f"miss-{wanted}" if wanted in _OPTIONAL else f"rash-{made}"
        return f"dealer-{habit}" if is_dealer else habit
    if is_dealer:
        return "dealer-stands-early" if made is Action.STAND else "dealer-draws-on"
    if made is Action.BET:
        return "bet-low" if move.number < better.number else "bet-high"
    if Action.BUST in (made, wanted):
        return "miss-bluff" if made is Action.BUST else "rash-bluff"
    if made is Action.STAND:
        return "stand-early"
    return "draw-on" if wanted is Action.STAND else "wrong-way"
