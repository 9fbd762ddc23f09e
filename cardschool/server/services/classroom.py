"""Holds one class at the server: its people and their results, with its own question, homework and tables."""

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
    """Everything that the server keeps in memory for one class, and the services that answer its pages."""

    def __init__(self, storage: Storage, group: SchoolClass, look_again: Callable[[], Awaitable[object]]) -> None:
        """`look_again` makes the school read its class lists again, and call `update` on each of its classrooms."""
        self.storage = storage
        self.register = Register(storage.store)
        self.results = Results(storage.store)
        self.group = group
        self.deleted = False
        self._look_again = look_again
        self.activity = ChangeNotifier()
        """Tells the teacher's open pages that something has changed, whatever it is."""
        self.teachers: set[str] = set()
        """The teachers who have been seen on a Hub."""
        self.exporting: dict[object, float] = {}
        """The share of each running export that is done."""
        self._summaries: dict[str, tuple[Summary, Summary]] = {}
        """Each student's summary, without and with their imported work."""
        self._current: set[str] = set()
        """The students whose summaries are up to date."""
        self._reading = asyncio.Lock()

        self.router = CallRouter(storage)
        self.tables = TableService(storage, group.id, self.name_of)
        self.tables.on_change = self.activity.tell
        self.question_service = QuestionService(self)
        self.homework_service = HomeworkService(self)
        TableCalls(self.router, self.tables)
        PoolService(self.router)
        withholding = WithholdingService(self.question_service, self.homework_service)
        self.router.on(calls.IsWithheld, withholding.is_withheld)
        self.router.on(calls.ReadNames, self._names)
        self.router.on(calls.ReadAnswer, self._answer)

    async def open(self) -> None:
        """Load the class's question, homework and tables. Raise `Unavailable` if the store does not answer."""
        stored_question = await self.storage.saved(self.group.id, saved.CLASS_QUESTION.name)
        stored_homework = await self.storage.saved(self.group.id, saved.HOMEWORK.name)
        self.question_service.board = class_question.QuestionState.read(stored_question)
        self.homework_service.homework = homework.Homework.read(stored_homework, stored_question)
        if stored_homework is None and self.homework_service.homework.assignments:
            await self.homework_service.save()
        await self._tidy()
        await self.tables.tick()

    async def update(self, group: SchoolClass | None) -> set[str]:
        """Take the latest class list, or None if the class is deleted. Return the people whose pages must close."""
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
        """Run a job that changes the class list. It has the store to itself, and is given the class as it is now."""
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
        """Return a student's name, an empty string for a teacher, or None for someone who is not in the class."""
        teacher = not self.deleted and who in (self.group.id, self.group.trial, *self.teachers)
        return next((learner.label for learner in self.group.learners if learner.id == who), "" if teacher else None)

    async def rows(self) -> list[StudentRow]:
        """Return each student with their results. If the store does not answer, use the results last read."""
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
        """Note that a student's record has changed."""
        if self.name_of(learner):
            self._current.discard(learner)
            self.activity.tell()

    async def _tidy(self) -> None:
        """Drop the votes, points and homework of everyone who has left the class."""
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
