"""Decide which positions a student may not ask the advisor about yet, because the teacher is waiting for an answer."""

from functools import lru_cache
from typing import TYPE_CHECKING

from cards.errors import Refusal
from cards.euchre.analysis.position import Position
from cards.euchre.engine.deck import Card
from cardschool.classes.class_question import Stage
from cardschool.runtime import calls
from cardschool.server.auth.visitors import Visitor

if TYPE_CHECKING:
    from cardschool.server.services.classroom import Classroom


class WithholdingService:
    def __init__(self, room: "Classroom") -> None:
        self._room = room
        room.router.on(calls.IsWithheld, self._is_withheld)

    async def _is_withheld(self, visitor: Visitor, call: calls.IsWithheld) -> bool:
        if visitor.teacher or call.game != "euchre":  # A teacher's own positions are all from Euchre.
            return False
        board, setting = self._room.question_service.board, self._room.homework_service
        if board.question and board.stage != Stage.REVEALED and _gives_away(call.position, board.question.source):
            return True
        for assignment in setting.homework.assignments:
            numbers = {number for number, text in enumerate(assignment.positions) if _gives_away(call.position, text)}
            if numbers and assignment.is_for(visitor.id):
                (task,) = await setting.tasks(visitor.id, [assignment])
                if not numbers <= set(task.answered):
                    return True
        return False


def _gives_away(position: str, question: str) -> bool:
    """Say whether a position has the question's upcard and hand. Another seat or score would give the answer too."""
    shown, asked = _read(position), _read(question)
    if shown is None or asked is None or asked.deal.turn is None or shown.upcard != asked.upcard:
        return False
    hand: set[Card] = set(asked.hands[asked.deal.turn])
    return hand in map(set, shown.hands)


@lru_cache(maxsize=1000)
def _read(text: str) -> Position | None:
    try:
        return Position.from_text(text)
    except Refusal:
        return None
