"""A class's homework at the server."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from cards.errors import Refusal
from cards.reasons import because
from cardschool import saved
from cardschool.classes import homework, homework_results
from cardschool.classes.homework import Assignment, Homework, Task
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls
from cardschool.serialization import versioned
from cardschool.server.auth.visitors import Visitor, check_teacher
from cardschool.server.services.question_service import askable

if TYPE_CHECKING:
    from cardschool.server.services.classroom import Classroom


class HomeworkService:
    def __init__(self, room: "Classroom") -> None:
        self._room, self.homework = room, Homework()
        room.router.on(calls.ReadHomework, self._read)
        room.router.on(calls.KeepPosition, self._keep)

    async def save(self) -> None:
        self._room.activity.tell()
        await self._room.storage.save(self._room.group.id, saved.HOMEWORK, versioned(self.homework, homework.VERSION))

    def find(self, key: str) -> Assignment | None:
        return next((each for each in self.homework.assignments if each.id == key), None)

    async def put(self, key: str, assignment: Assignment | None) -> None:
        """In the place of any with that id."""
        by_id = {each.id: each for each in self.homework.assignments} | {key: assignment}
        changed = list(filter(None, by_id.values()))
        if len(changed) > max(
            homework.MOST_SET, len(self.homework.assignments)
        ):  # A student's move may have added some.
            raise Refusal(because("too-much-homework", limit=homework.MOST_SET))
        self.homework.assignments = changed
        await self.save()

    async def tasks(self, learner: str, assignments: Sequence[Assignment]) -> tuple[Task, ...]:
        """Return assignments with a student's progress on each. If the store does not answer, they show none."""
        room = self._room

        def read() -> tuple[Task, ...]:
            with room.results.together() as results:
                return tuple(
                    homework_results.handed_in(results, each, [learner])[learner].whole for each in assignments
                )

        with suppress(Unavailable):
            if any(each.practice or each.positions for each in assignments):
                return await room.storage.do(read)
        return tuple(map(Task, assignments))

    async def homework_to_take(self, learner: str) -> list[Assignment]:
        """Return what follows a student to another class: homework that names them, or that they have results for."""
        await self._room.storage.catch_up()
        summary = await self._room.storage.summary(learner)
        return [
            task.assignment
            for task in await self.tasks(learner, self._assigned_to(learner))
            if task.assignment.pupils is not None or task.answered or task.is_done(summary)
        ]

    def _assigned_to(self, learner: str) -> list[Assignment]:
        return [each for each in self.homework.assignments if each.is_for(learner)]

    async def _read(self, visitor: Visitor, call: calls.ReadHomework) -> tuple[Task, ...]:
        return await self.tasks(visitor.id, self._assigned_to(visitor.id))

    async def _keep(self, visitor: Visitor, call: calls.KeepPosition) -> int:
        check_teacher(visitor)
        if (text := askable(call.text)[0]) not in (kept := self.homework.kept):
            if len(kept) >= homework.MOST_KEPT:
                raise Refusal(because("too-many-kept", limit=homework.MOST_KEPT))
            kept.append(text)
            await self.save()
        return kept.index(text) + 1
