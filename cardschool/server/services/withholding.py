"""Decides which positions a student may not ask the advisor about yet, because the teacher is waiting for an answer."""

from dataclasses import dataclass

from cardschool.classes.class_question import Stage
from cardschool.classes.teachers_positions import gives_away
from cardschool.runtime import calls
from cardschool.server.auth.visitors import Visitor
from cardschool.server.services.homework_service import HomeworkService
from cardschool.server.services.question_service import QuestionService


@dataclass(frozen=True)
class WithholdingService:
    """Compares a position with the class's open question and with a student's unanswered homework."""

    question_service: QuestionService
    homework_service: HomeworkService

    async def is_withheld(self, visitor: Visitor, call: calls.IsWithheld) -> bool:
        if visitor.teacher:
            return False
        return self._is_being_asked(call) or await self._is_unanswered_homework(visitor.id, call)

    def _is_being_asked(self, call: calls.IsWithheld) -> bool:
        state = self.question_service.board
        if state.question is None or state.stage == Stage.REVEALED:
            return False
        return gives_away(call.game, call.position, state.question.source)

    async def _is_unanswered_homework(self, student: str, call: calls.IsWithheld) -> bool:
        for assignment in self.homework_service.assigned_to(student):
            positions = enumerate(assignment.positions)
            given_away = {number for number, text in positions if gives_away(call.game, call.position, text)}
            if given_away:
                (task,) = await self.homework_service.tasks(student, [assignment])
                if not given_away <= set(task.answered):
                    return True
        return False
