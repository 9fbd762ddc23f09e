"""The teacher's pages for setting work, and for seeing it done."""

import asyncio
import re
import secrets
from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime
from http import HTTPStatus
from typing import Any

from tornado.web import HTTPError

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course
from cardschool.classes import homework, homework_results, student_activity
from cardschool.classes.homework import Assignment
from cardschool.games import SUBJECTS
from cardschool.progress.records import timestamp
from cardschool.server.teacher.base_page import TeachersPage, fault_of
from cardschool.words import say


class _Page(TeachersPage):
    def ticked(self, key: str) -> Assignment:
        """The lessons and skills of a form."""
        lessons, skills = self.get_arguments("lesson"), self.get_arguments("skill")
        return Assignment(
            key,
            timestamp(),
            lessons=tuple(page.id for page in course.lessons() if page.id in lessons),
            practice=tuple(
                (game, skill) for game in SUBJECTS for skill in SUBJECTS[game].skills if f"{game}/{skill}" in skills
            ),
        )

    def due(self) -> date | None:
        try:
            due = date.fromisoformat(text) if (text := self.get_argument("due", "")) else None
        except ValueError:
            raise Refusal(because("not-a-date", text=text[:20])) from None
        if due and due < self.today:
            raise Refusal(because("date-is-past"))
        return due

    async def about(self, assignment: Assignment) -> dict[str, Any]:
        rows = await self.classroom.rows()
        marks = await asyncio.to_thread(homework_results.marks, self.classroom.results, assignment, rows, self.today)
        set_on = datetime.fromisoformat(assignment.set_at).astimezone(self.zone).date()
        students = tuple(mark.row.learner.label for mark in marks)
        who = because("for-the-class") if assignment.pupils is None else because("for-students", names=students)
        title = homework_results.title_of(assignment)
        return {"it": assignment, "title": title, "marks": marks, "set_on": set_on, "assigned_to": say(who)}


class Listing(_Page):
    async def get(self) -> None:
        await self._show(Assignment(secrets.token_hex(6), ""))

    async def post(self) -> None:
        """A form brings its assignment's id, so that a second tap sets nothing more."""
        setting, key = self.classroom.homework_service, self.get_argument("id")
        if not re.fullmatch("[0-9a-f]{12}", key):
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        positions, pupils, answers = (
            self.get_arguments("position"),
            self.get_arguments("learner"),
            self.get_argument("answers", "10"),
        )
        new = replace(
            self.ticked(key),
            positions=tuple(text for text in setting.homework.kept if text in positions),
            pupils=tuple(each for each in self.classroom.labels if each in pupils) if pupils else None,
        )
        try:
            if self.get_argument("action", "") == "discard":
                setting.homework.kept = [text for text in setting.homework.kept if text not in positions]
                await setting.save()
                return await self._show(replace(new, positions=()))
            if not (re.fullmatch("[0-9]{1,3}", answers) and 0 < int(answers) <= homework.MOST_ANSWERS):
                raise Refusal(because("how-many-answers", limit=homework.MOST_ANSWERS))
            new = replace(new, answers=int(answers), due=self.due())
            if not (new.lessons or new.practice or new.positions):
                raise Refusal(because("nothing-to-set"))
            if (twin := setting.find(key)) and replace(twin, set_at=new.set_at) != new:
                new = replace(new, id=secrets.token_hex(6))  # They went back to the form, and changed it.
            await setting.put(new.id, setting.find(new.id) or new)
        except Refusal as refusal:
            return await self._show(new, fault_of(refusal))
        return self.back(f"/homework/{new.id}?set")

    async def _show(self, form: Assignment, fault: str = "") -> None:
        own = self.classroom.homework_service.homework
        self.show(
            "homework.html",
            HTTPStatus.BAD_REQUEST if fault else HTTPStatus.OK,
            form=form,
            fault=fault,
            due=self.get_argument("due", ""),
            most_answers=homework.MOST_ANSWERS,
            kept=list(map(homework_results.TeachersPosition, own.kept)),
            listed=[await self.about(each) for each in own.assignments[::-1]],
        )


class One(_Page):
    async def get(self, key: str, live: str | None = None) -> None:
        if not (assignment := self.classroom.homework_service.find(key)):
            raise HTTPError(HTTPStatus.CONFLICT if live else HTTPStatus.NOT_FOUND)
        facts, positions = await self.about(assignment), []
        for number, posed in enumerate(map(homework_results.TeachersPosition, assignment.positions)):
            chose, waiting = defaultdict[tuple[bool, float, str, str], list[str]](list), list[str]()
            for mark in facts["marks"]:
                answer = mark.handed.chosen.get(number)
                names = (
                    chose[not answer.right, answer.loss, posed.move(answer), student_activity.grade_of(answer)]
                    if answer
                    else waiting
                )
                names.append(mark.row.learner.label)
            positions.append((posed, sorted(chose.items()), waiting))
        self.show(
            "marks.html" if live else "assignment.html",
            positions=positions,
            just_set="set" in self.request.arguments,
            **facts,
        )

    async def post(self, key: str, _: str | None = None) -> None:
        setting = self.classroom.homework_service
        if self.get_argument("action") == "withdraw" or not (assignment := setting.find(key)):
            await setting.put(key, None)
            return self.back("/homework")
        await setting.put(key, replace(assignment, due=self.due()))
        return self.back(f"/homework/{key}?set")


class Assign(_Page):
    """For programs: lessons and skills for the whole class, in the place of those last set this way."""

    async def post(self) -> None:
        new = self.ticked(homework.STANDING)
        await self.classroom.homework_service.put(new.id, new if new.lessons or new.practice else None)
        self.back("/homework")


ROUTES = [("teacher/homework", Listing), (r"teacher/homework/(\w+)(/live)?", One), ("teacher/assign", Assign)]
