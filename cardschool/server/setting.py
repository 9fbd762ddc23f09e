"""A class's homework at the server."""

from contextlib import suppress
from typing import TYPE_CHECKING

from cards.errors import Refusal
from cards.reasons import because
from cardschool import calls, saved
from cardschool.classes import homework, marking
from cardschool.classes.homework import Assignment, Homework, Task
from cardschool.converting import versioned
from cardschool.progress.records import Unavailable
from cardschool.server.asking import askable
from cardschool.server.visitors import Visitor, check_teacher

if TYPE_CHECKING:
    from cardschool.server.classroom import Classroom


class Setting:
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
        if len(changed := list(filter(None, by_id.values()))) > homework.MOST_SET:
            raise Refusal(because("too-much-homework", limit=homework.MOST_SET))
        self.homework.assignments = changed
        await self.save()

    async def _read(self, visitor: Visitor, call: calls.ReadHomework) -> tuple[Task, ...]:
        """If the store does not answer, they still see what was set."""
        room, who = self._room, visitor.id
        own = [each for each in self.homework.assignments if each.is_for(who)]

        def tasks() -> tuple[Task, ...]:
            with room.results.together() as results:
                return tuple(marking.handed_in(results, each, [who])[who].whole for each in own)

        with suppress(Unavailable):
            if any(each.practice or each.positions for each in own):
                return await room.storage.do(tasks)
        return tuple(map(Task, own))

    async def _keep(self, visitor: Visitor, call: calls.KeepPosition) -> int:
        check_teacher(visitor)
        if (text := askable(call.text)[0]) not in (kept := self.homework.kept):
            if len(kept) >= homework.MOST_KEPT:
                raise Refusal(because("too-many-kept", limit=homework.MOST_KEPT))
            kept.append(text)
            await self.save()
        return kept.index(text) + 1
