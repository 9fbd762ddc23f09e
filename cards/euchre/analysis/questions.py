"""Turns a position from Euchre's analysis board into a teacher's question."""

from functools import lru_cache

from cards.errors import Refusal
from cards.euchre.analysis.position import Position
from cards.euchre.exercises.decisions import question_in, skill_in
from cards.features import PositionQuestion, TeacherQuestions
from cards.reasons import because

_position = lru_cache(maxsize=1000)(Position.from_text)


def _read(text: str) -> PositionQuestion:
    position = _position(text)
    view = position.movers_view
    if view is None:
        raise Refusal(because("hand-is-not-given"))
    return PositionQuestion(str(position), skill_in(view), question_in(view), tuple(view.hand), view.legal_moves())


def _gives_away(position: str, question: str) -> bool:
    """Say whether a position has the question's upcard and hand. Another seat or score would give the answer too."""
    shown, asked = _position(position), _position(question)
    if asked.deal.turn is None or shown.upcard != asked.upcard:
        return False
    return set(asked.hands[asked.deal.turn]) in map(set, shown.hands)


QUESTIONS = TeacherQuestions(header="position/", read=_read, gives_away=_gives_away)
