"""Turns a position from Sette e Mezzo's analysis board into a teacher's question."""

from functools import lru_cache

from cards.errors import Refusal
from cards.features import PositionQuestion, TeacherQuestions
from cards.reasons import because
from cards.sette.analysis.board import Position
from cards.sette.analysis.position import HEADER, write
from cards.sette.engine.view import View
from cards.sette.exercises.decisions import question_in, skill_in

_position = lru_cache(maxsize=1000)(Position.from_text)


def _read(text: str) -> PositionQuestion:
    position = _position(text)
    view = position.movers_view
    if view is None:
        raise Refusal(because("covered-is-not-given"))
    stored = write(view, position.dealer)
    return PositionQuestion(stored, skill_in(view), question_in(view), tuple(view.pile.cards), view.legal_moves())


def _gives_away(position: str, question: str) -> bool:
    """Say whether the player to move has the question's cards, in any suits, at the same stage of the round."""
    shown, asked = _position(position).movers_view, _position(question).movers_view
    if shown is None or asked is None:
        return False
    return shown.phase is asked.phase and _values(shown) == _values(asked)


def _values(view: View) -> list[int]:
    return sorted(card.value for card in view.pile.known)


QUESTIONS = TeacherQuestions(header=HEADER, read=_read, gives_away=_gives_away)
