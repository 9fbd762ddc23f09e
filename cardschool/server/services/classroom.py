"""One class at the server: its people and their results, with its own question, homework and tables."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from cardschool import saved
from cardschool.classes import class_question, homework
from cardschool.classes.overview import StudentRow
from cardschool.classes.register import Register, SchoolClass
from cardschool.progress.records import Attempt, Unavailable
from cardschool.progress.summary import Summary
from cardschool.runtime import calls
from cardschool.server.auth.visitors import Visitor, check_teacher
from cardschool.server.services.call_router import CallRouter
from cardschool.server.services.homework_service import HomeworkService
from cardschool.server.services.long_poll import ChangeNotifier
from cardschool.server.services.pool_service import PoolService
from cardschool.server.services.question_service import QuestionService
from cardschool.server.services.storage import Storage
from cardschool.server.services.table_calls import TableCalls
from cardschool.server.services.table_service import TableService
from cardschool.server.services.withholding import WithholdingService
from cardschool.store.results import Results

T = TypeVar("T")


class Classroom:
    def __init__(self, storage: Storage, group: SchoolClass, look_again: Callable[[], Awaitable[object]]) -> None:
        """`look_again` has the school read its register, and `update` its rooms."""
        self.storage, self.register, self.results = storage, Register(storage.store), Results(storage.store)
        self.group, self.deleted, self._look_again = group, False, look_again
        self.activity = ChangeNotifier()
        """Of anything at all, for the pages that browsers follow."""
        self.teachers: set[str] = set()
        """On a Hub, those who have been seen."""
        self.exporting: dict[object, float] = {}
        """How far each export has got."""
        self._summaries, self._current, self._reading = dict[str, tuple[Summary, Summary]](), set[str](), asyncio.Lock()
        self.router, self.tables = CallRouter(storage), TableService(storage, group.id, self.name_of)
        self.question_service, self.homework_service = QuestionService(self), HomeworkService(self)
        self.tables.on_change = self.activity.tell
        TableCalls(self.router, self.tables)
        PoolService(self.router)
        WithholdingService(self)
        self.router.on(calls.ReadNames, self._names)
        self.router.on(calls.ReadAnswer, self._answer)

    async def open(self) -> None:
        """Raises `Unavailable`."""
        asked = await self.storage.saved(self.group.id, saved.CLASS_QUESTION.name)
        set_ = await self.storage.saved(self.group.id, saved.HOMEWORK.name)
        self.question_service.board, self.homework_service.homework = (
            class_question.QuestionState.read(asked),
            homework.Homework.read(set_, asked),
        )
        if set_ is None and self.homework_service.homework.assignments:
            await self.homework_service.save()
        await self._tidy()
        await self.tables.tick()

    async def update(self, group: SchoolClass | None) -> set[str]:
        """Returns those whose pages must close. A deleted class has nobody in it."""
        before, self.deleted = self.group, group is None
        self.group = group or replace(before, learners=())
        if self.group != before:
            self._current &= self.labels.keys()
            await self._tidy()
            self.question_service.news.tell()
            self.activity.tell()
        codes = {(each.id, each.code) for each in self.group.learners if not self.group.archived}
        gone = {each.id for each in before.learners if (each.id, each.code) not in codes and not before.archived}
        return gone | ({before.id, before.trial} if self.deleted else set())

    async def change(self, job: Callable[[Register, SchoolClass], T]) -> T:
        """The job has the store to itself, and the class as it now is."""
        await self.storage.catch_up()
        done = await self.storage.do(lambda: job(self.register, self.register.again(self.group)))
        await self._look_again()
        return done

    async def move(self, learner: str, to: "Classroom") -> None:
        """Move a student to another class, with their own homework and any that they have results for."""
        following = await self.homework_service.homework_to_take(learner)
        # The homework goes first, so that a stop halfway loses nothing.
        to.homework_service.homework.take_in(following, learner)
        await to.homework_service.save()
        try:
            await self.change(lambda register, group: register.move(group.learner(learner), to.group))
        finally:
            await to._tidy()  # If the move was refused, this takes the homework back.

    @property
    def labels(self) -> dict[str, str]:
        return {learner.id: learner.label for learner in self.group.learners}

    def name_of(self, who: str) -> str | None:
        """Empty for a teacher, and None for someone who is no longer in the class."""
        teacher = not self.deleted and who in (self.group.id, self.group.trial, *self.teachers)
        return next((learner.label for learner in self.group.learners if learner.id == who), "" if teacher else None)

    async def rows(self) -> list[StudentRow]:
        """Each as it was last read, if the store does not answer."""
        learners = self.group.learners
        async with self._reading:
            for learner in [each for each in learners if each.id not in self._current]:
                self._current.add(learner.id)
                try:
                    whole = await self.storage.summary(learner.id)
                    earned = await self.storage.summary(learner.id, earned=True) if whole.has_imports else whole
                    self._summaries[learner.id] = earned, whole
                except Unavailable:
                    self._current.discard(learner.id)
                    if learner.id not in self._summaries:
                        raise
        return [StudentRow(learner, *self._summaries[learner.id]) for learner in learners]

    def progressed(self, learner: str) -> None:
        if self.name_of(learner):
            self._current.discard(learner)
            self.activity.tell()

    async def _tidy(self) -> None:
        """Nothing is kept of someone who has left."""
        present = {*self.group.everyone, *self.teachers}
        await self.question_service.keep_only(present)
        if self.homework_service.homework.keep_only(present):
            await self.homework_service.save()

    def _names(self, visitor: Visitor, call: calls.ReadNames) -> list[tuple[int, str]]:
        check_teacher(visitor)
        return [(learner.place, learner.label) for learner in self.group.learners]

    async def _answer(self, visitor: Visitor, call: calls.ReadAnswer) -> tuple[str, Attempt] | None:
        check_teacher(visitor)
        found = await self.storage.attempts(call.learner, (call.at,)) if (name := self.labels.get(call.learner)) else ()
        return (name, found[0]) if name and found else None
