"""Keeps a class's homework at the server, and tells each student's page what is assigned to them."""

from collections.abc import Sequence
from contextlib import suppress

from cards.errors import Refusal
from cards.reasons import because
from cardschool import saved
from cardschool.classes import homework, homework_results, teachers_positions
from cardschool.classes.homework import Assignment, Homework, Task
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls
from cardschool.serialization import versioned
from cardschool.server.auth.visitors import Visitor, check_teacher
from cardschool.server.services.room import Room


class HomeworkService:
    """Holds one class's assignments and its teacher's saved questions."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.homework = Homework()
        room.router.on(calls.ReadHomework, self._read)
        room.router.on(calls.KeepPosition, self._keep)

    async def save(self) -> None:
        self._room.activity.tell()
        await self._room.storage.save(self._room.group.id, saved.HOMEWORK, versioned(self.homework, homework.VERSION))

    def find(self, key: str) -> Assignment | None:
        return next((each for each in self.homework.assignments if each.id == key), None)

    async def put(self, key: str, assignment: Assignment | None) -> None:
        """Add or replace the assignment with this id, or with None delete it."""
        by_id = {each.id: each for each in self.homework.assignments} | {key: assignment}
        changed = list(filter(None, by_id.values()))
        # Students who move in can take a class past the limit, and its teacher must still be able to delete some.
        if len(changed) > homework.MOST_SET and len(changed) > len(self.homework.assignments):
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
            for task in await self.tasks(learner, self.assigned_to(learner))
            if task.assignment.pupils is not None or task.answered or task.is_done(summary)
        ]

    def assigned_to(self, learner: str) -> list[Assignment]:
        return [each for each in self.homework.assignments if each.is_for(learner)]

    async def _read(self, visitor: Visitor, call: calls.ReadHomework) -> tuple[Task, ...]:
        return await self.tasks(visitor.id, self.assigned_to(visitor.id))

    async def _keep(self, visitor: Visitor, call: calls.KeepPosition) -> int:
        """Save a position as a question for homework, and return its number among the saved questions."""
        check_teacher(visitor)
        text = teachers_positions.read(call.game, call.text).text
        kept = self.homework.kept
        if text not in kept:
            if len(kept) >= homework.MOST_KEPT:
                raise Refusal(because("too-many-kept", limit=homework.MOST_KEPT))
            kept.append(text)
            await self.save()
        return kept.index(text) + 1
