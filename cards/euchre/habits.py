"""What kind of mistake a move is, from the position, the move and the better one."""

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
"""Each with the skill that practises it."""


def part_of(skill: str, move: str) -> str:
    """The discard counts as play."""
    return "play" if skill in ("discard", "lead", "following play") else "calling"


def habit_of(view: View, move: Move, better: Move) -> str:
    if view.phase in HOUSE_PHASES:
        return ""
    if isinstance(move, Bid) and isinstance(better, Bid):
        return _calling(view, move, better)
    assert isinstance(move, Card) and isinstance(better, Card)
    return (_discarding if view.phase is Phase.DISCARD else _following if view.trick else _leading)(view, move, better)


def _calling(view: View, move: Bid, better: Bid) -> str:
    first = view.phase is Phase.FIRST_ROUND
    if move == PASS:
        return "pass-second" if not first else "turn-down" if view.seat == view.dealer else "pass-first"
    if better == PASS:
        return "call-first" if first else "call-second"
    return "wrong-suit" if move.suit != better.suit else "rash-loner" if move.alone else "miss-loner"


def _is_trump(view: View, card: Card) -> bool:
    return suit_in_play(card, view.trump) == view.trump


def _discarding(view: View, move: Card, better: Card) -> str:
    def strong(card: Card) -> bool:
        return _is_trump(view, card) or card.rank is Rank.ACE

    def voids(card: Card) -> bool:
        return not _is_trump(view, card) and len(of_suit(view.hand, card.suit, view.trump)) == 1

    if strong(move) and not strong(better):
        return "discard-strength"
    return "discard-no-void" if voids(better) and not voids(move) else "discard-other"


def _leading(view: View, move: Card, better: Card) -> str:
    assert view.contract
    if _is_trump(view, move) != _is_trump(view, better):
        side = "making" if side_of(view.contract.maker) == side_of(view.seat) else "defending"
        return f"lead-{'trump' if _is_trump(view, move) else 'side'}-{side}"
    if _is_trump(view, move):
        return "wrong-trump-lead"
    return "hold-ace" if better.rank is Rank.ACE and move.rank is not Rank.ACE else "wrong-side-lead"


def _following(view: View, move: Card, better: Card) -> str:
    assert view.trump and view.lead
    wins, should = (would_win(card, view.trick, view.trump) for card in (move, better))
    if wins and should:
        return "win-too-high" if strength(move, view.trump) > strength(better, view.trump) else "win-too-low"
    if wins == should:
        return "wrong-throw"
    if winning_play(view.trick, view.trump).seat == partner_of(view.seat):
        return "overtake-partner" if wins else "trust-partner"
    if wins:
        return "rash-win"
    return "miss-ruff" if _is_trump(view, better) and not _is_trump(view, view.lead) else "duck"
