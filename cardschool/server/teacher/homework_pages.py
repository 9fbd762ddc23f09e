"""Serves the teacher's pages for assigning homework and seeing who has done it."""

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
from cardschool.classes.teachers_positions import TeachersPosition
from cardschool.games import GAMES, SUBJECTS
from cardschool.progress.records import timestamp
from cardschool.server.teacher.base_page import TeachersPage, fault_of
from cardschool.words import say


class _HomeworkPage(TeachersPage):
    def ticked(self, key: str) -> Assignment:
        """Return a new assignment with the lessons and skills that are checked in the form."""
        lessons, skills = self.get_arguments("lesson"), self.get_arguments("skill")
        return Assignment(
            key,
            timestamp(),
            lessons=tuple(page.id for page in course.lessons() if page.id in lessons),
            practice=tuple(
                (game, skill)
                for game, spec in SUBJECTS.items()
                for skill in (*spec.skills, *map(homework.puzzle_skill, spec.puzzle_themes))
                if f"{game}/{skill}" in skills
            ),
        )

    def due(self) -> date | None:
        """Return the form's due date, if it has one. Raise a `Refusal` for one that is past or unreadable."""
        try:
            due = date.fromisoformat(text) if (text := self.get_argument("due", "")) else None
        except ValueError:
            raise Refusal(because("not-a-date", text=text[:20])) from None
        if due and due < self.today:
            raise Refusal(because("date-is-past"))
        return due

    async def about(self, assignment: Assignment) -> dict[str, Any]:
        """Return what the templates show about an assignment."""
        rows = await self.classroom.rows()
        marks = await asyncio.to_thread(homework_results.marks, self.classroom.results, assignment, rows, self.today)
        set_on = datetime.fromisoformat(assignment.set_at).astimezone(self.zone).date()
        students = tuple(mark.row.learner.label for mark in marks)
        who = because("for-the-class") if assignment.pupils is None else because("for-students", names=students)
        title = homework_results.title_of(assignment)
        return {"it": assignment, "title": title, "marks": marks, "set_on": set_on, "assigned_to": say(who)}


class HomeworkList(_HomeworkPage):
    """The Homework tab: the form for a new assignment, and the list of earlier ones."""

    async def get(self) -> None:
        await self._show(Assignment(secrets.token_hex(6), ""))

    async def post(self) -> None:
        """Assign homework. The form brings the new assignment's id, so that a second tap assigns nothing more."""
        service, key = self.classroom.homework_service, self.get_argument("id")
        if not re.fullmatch("[0-9a-f]{12}", key):
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        positions = self.get_arguments("position")
        pupils = self.get_arguments("learner")
        answers = self.get_argument("answers", "10")
        new = replace(
            self.ticked(key),
            positions=tuple(text for text in service.homework.kept if text in positions),
            pupils=tuple(each for each in self.classroom.labels if each in pupils) if pupils else None,
        )
        try:
            if self.get_argument("action", "") == "discard":
                service.homework.kept = [text for text in service.homework.kept if text not in positions]
                await service.save()
                return await self._show(replace(new, positions=()))
            if not (re.fullmatch("[0-9]{1,3}", answers) and 0 < int(answers) <= homework.MOST_ANSWERS):
                raise Refusal(because("how-many-answers", limit=homework.MOST_ANSWERS))
            new = replace(new, answers=int(answers), due=self.due())
            if not (new.lessons or new.practice or new.positions):
                raise Refusal(because("nothing-to-set"))
            if (twin := service.find(key)) and replace(twin, set_at=new.set_at) != new:
                new = replace(new, id=secrets.token_hex(6))  # They went back to the form, and changed it.
            await service.put(new.id, service.find(new.id) or new)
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
            boards=[spec for spec in GAMES.values() if spec.teacher_questions],
            kept=list(map(TeachersPosition, own.kept)),
            listed=[await self.about(each) for each in own.assignments[::-1]],
        )


class AssignmentPage(_HomeworkPage):
    """One assignment: who has finished it, and how each student answered the teacher's questions."""

    async def get(self, key: str, live: str | None = None) -> None:
        if not (assignment := self.classroom.homework_service.find(key)):
            raise HTTPError(HTTPStatus.CONFLICT if live else HTTPStatus.NOT_FOUND)
        facts, positions = await self.about(assignment), []
        for number, posed in enumerate(map(TeachersPosition, assignment.positions)):
            chose, waiting = defaultdict[tuple[bool, float, str, str], list[str]](list), list[str]()
            for mark in facts["marks"]:
                answer = mark.handed.chosen.get(number)
                student = mark.row.learner.label
                if answer is None:
                    waiting.append(student)
                else:
                    grade = student_activity.grade_of(answer)
                    chose[not answer.right, answer.loss, posed.move(answer), grade].append(student)
            positions.append((posed, sorted(chose.items()), waiting))
        self.show(
            "marks.html" if live else "assignment.html",
            positions=positions,
            just_set="set" in self.request.arguments,
            **facts,
        )

    async def post(self, key: str, _: str | None = None) -> None:
        service = self.classroom.homework_service
        if self.get_argument("action") == "withdraw" or not (assignment := service.find(key)):
            await service.put(key, None)
            return self.back("/homework")
        await service.put(key, replace(assignment, due=self.due()))
        return self.back(f"/homework/{key}?set")


ROUTES = [("teacher/homework", HomeworkList), (r"teacher/homework/(\w+)(/live)?", AssignmentPage)]
