"""Sorts a Euchre mistake into a named habit, such as trumping a partner's winner, from the move and a better one."""

from cards.euchre.engine.bowers import of_suit, strength, suit_in_play
from cards.euchre.engine.deck import Card, Rank
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.public_state import HOUSE_PHASES, Phase
from cards.euchre.engine.seats import partner_of, side_of
from cards.euchre.engine.tricks import winning_play, would_win
from cards.euchre.engine.view import View

PARTS = ("calling", "play")
_BY_SKILL = {
    "first round": "pass-first turn-down call-first",
    "second round": "pass-second call-second wrong-suit",
    "going alone": "miss-loner rash-loner",
    "discard": "discard-strength discard-no-void discard-other",
    "lead": "lead-trump-defending lead-side-defending lead-trump-making lead-side-making hold-ace wrong-side-lead"
    " wrong-trump-lead",
    "following play": "overtake-partner trust-partner miss-ruff duck rash-win win-too-high win-too-low wrong-throw",
}
HABITS = {habit: skill for skill, habits in _BY_SKILL.items() for habit in habits.split()}
"""The name of each habit, mapped to the practice skill that works on it."""


def part_of(skill: str, move: str) -> str:
    """Return the part of the game that a skill belongs to, "calling" or "play". The discard counts as play."""
    return "play" if skill in ("discard", "lead", "following play") else "calling"


def habit_of(view: View, move: Move, better: Move) -> str:
    """Name the habit shown by making `move` instead of `better`. House-rule decisions have none, and give ""."""
    if view.phase in HOUSE_PHASES:
        return ""
    if isinstance(move, Bid) and isinstance(better, Bid):
        return _calling_habit(view, move, better)
    assert isinstance(move, Card) and isinstance(better, Card)
    if view.phase is Phase.DISCARD:
        return _discard_habit(view, move, better)
    if view.trick:
        return _following_habit(view, move, better)
    return _lead_habit(view, move, better)


def _calling_habit(view: View, move: Bid, better: Bid) -> str:
    first_round = view.phase is Phase.FIRST_ROUND
    if move == PASS:
        if not first_round:
            return "pass-second"
        return "turn-down" if view.seat == view.dealer else "pass-first"
    if better == PASS:
        return "call-first" if first_round else "call-second"
    if move.suit != better.suit:
        return "wrong-suit"
    return "rash-loner" if move.alone else "miss-loner"


def _is_trump(view: View, card: Card) -> bool:
    return suit_in_play(card, view.trump) == view.trump


def _discard_habit(view: View, move: Card, better: Card) -> str:
    def strong(card: Card) -> bool:
        return _is_trump(view, card) or card.rank is Rank.ACE

    def voids(card: Card) -> bool:
        return not _is_trump(view, card) and len(of_suit(view.hand, card.suit, view.trump)) == 1

    if strong(move) and not strong(better):
        return "discard-strength"
    return "discard-no-void" if voids(better) and not voids(move) else "discard-other"


def _lead_habit(view: View, move: Card, better: Card) -> str:
    assert view.contract
    if _is_trump(view, move) != _is_trump(view, better):
        side = "making" if side_of(view.contract.maker) == side_of(view.seat) else "defending"
        return f"lead-{'trump' if _is_trump(view, move) else 'side'}-{side}"
    if _is_trump(view, move):
        return "wrong-trump-lead"
    return "hold-ace" if better.rank is Rank.ACE and move.rank is not Rank.ACE else "wrong-side-lead"


def _following_habit(view: View, move: Card, better: Card) -> str:
    assert view.trump and view.lead
    move_wins, better_wins = (would_win(card, view.trick, view.trump) for card in (move, better))
    if move_wins and better_wins:
        return "win-too-high" if strength(move, view.trump) > strength(better, view.trump) else "win-too-low"
    if move_wins == better_wins:
        return "wrong-throw"
    if winning_play(view.trick, view.trump).seat == partner_of(view.seat):
        return "overtake-partner" if move_wins else "trust-partner"
    if move_wins:
        return "rash-win"
    return "miss-ruff" if _is_trump(view, better) and not _is_trump(view, view.lead) else "duck"
