"""The teacher's pages about students: the list of them, their code cards, and each one's own page."""

import asyncio
from collections import deque
from http import HTTPStatus

from tornado.web import HTTPError

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course
from cardschool.classes import homework_results, student_activity
from cardschool.classes.names import tidy
from cardschool.classes.register import Register, SchoolClass
from cardschool.games import GAMES
from cardschool.learning import level
from cardschool.progress.records import Decided
from cardschool.rosters import merging, roster
from cardschool.rosters.parsed_roster import Entry
from cardschool.server import plain_pages
from cardschool.server.teacher.base_page import TeachersPage, fault_of

MISTAKES = 30
"""How many of a student's mistakes are listed on one page."""


class Learners(TeachersPage):
    """Lists the students, and adds, renames or removes them, reissues a code, or deletes the class."""

    def get(self) -> None:
        self.show("learners.html", typed={}, saved="saved" in self.request.arguments)

    async def post(self) -> None:
        """Carry out the form's action. Whichever button was pressed, every name that was edited is saved."""
        action, _, who = self.get_argument("action").partition(" ")
        if not who and action in ("rename", "remove", "reissue"):
            who = self.group.learner(self.get_argument("learner")).id
        form = self.request.arguments
        typed = {name.removeprefix("name-"): self.get_argument(name) for name in form if name.startswith("name-")}
        typed = {key: name for key, name in typed.items() if name != self.get_argument(f"was-{key}", None)}
        if action == "rename":
            typed[who] = self.get_argument("name")

        def change(register: Register, group: SchoolClass) -> None:
            names = {learner: typed[learner.id] for learner in group.learners if learner.id in typed}
            gone = [learner for learner in group.learners if action == "remove" and who == learner.id]
            register.merge(group, self._newcomers(group) if action == "add" else (), gone, names)
            if action == "reissue":
                register.reissue(group.learner(who))

        try:
            if action == "delete":
                return await self._delete()
            await self.classroom.change(change)
        except Refusal as refusal:
            pasted = self.get_argument("names", "", strip=False)
            return self.show(
                "learners.html", HTTPStatus.BAD_REQUEST, fault=fault_of(refusal), pasted=pasted, typed=typed
            )
        return self.back("/learners?saved" if typed else "/learners")

    def _newcomers(self, group: SchoolClass) -> list[str]:
        """Return the new names in a roster that a program has posted here, without going through the preview."""
        given: list[str | bytes] = [
            self.get_argument("names", "", strip=False),
            *(file.body for file in self.request.files.get("roster", ())),
        ]
        rosters = [content for content in given if content.strip()] or [""]
        names = [name for content in rosters for name in roster.read(content)]
        merge = merging.merge(group.learners, [Entry(row, name, name) for row, name in enumerate(names)])
        entries = [*merge.new, *(entry for entry, _learner in merge.alike)]
        return [entry.name for entry in sorted(entries, key=lambda entry: entry.row)]

    async def _delete(self) -> None:
        """Delete the class, if the teacher has typed its name to confirm."""
        if tidy(self.get_argument("name")) != self.group.name:
            raise Refusal(because("type-the-class-name", name=self.group.name))
        await self.classroom.change(Register.delete)
        school = self.settings["school"]
        manages = self.manages
        if manages and school.only is not None:  # Under `--class`, managing takes a sign-in to some class.
            others = await school.served()
            manages = bool(others)
            if others:
                await self.settings["sign_in"].let_in(self, others[0], others[0].id)
        plain_pages.tell(self, because("class-deleted", name=self.group.name), HTTPStatus.OK, manages=manages)


class Cards(TeachersPage):
    """Shows a card to print for each student, with their code and its QR code."""

    def get(self) -> None:
        self.show("cards.html")


class Student(TeachersPage):
    """Shows one student's level, homework, mistakes and daily activity."""

    async def get(self, key: str) -> None:
        room = self.classroom
        before = self.get_argument("before", "9")  # The default sorts after every timestamp.
        if not (rows := [row for row in await room.rows() if row.learner.id == key]):
            raise HTTPError(HTTPStatus.NOT_FOUND)
        activity = student_activity.StudentActivity(room.results, key, self.zone)
        assignments = room.homework_service.homework.assignments[::-1]

        def mistakes() -> list[Decided]:
            """Return a page of mistakes, the latest first, and one more if there is an earlier page."""
            wrong = (answer for answer in activity.answers() if not answer.right and answer.at < before)
            return list(deque(wrong, MISTAKES + 1))[::-1]

        missed = await asyncio.to_thread(mistakes)
        marks = await asyncio.to_thread(
            lambda: [
                mark
                for assignment in assignments
                for mark in homework_results.marks(room.results, assignment, rows, self.today)
            ]
        )
        others = await self.settings["school"].classes() if self.manages else ()
        self.show(
            "student.html",
            row=rows[0],
            finished={page.id for page in course.lessons() if rows[0].summary.has_finished(page)},
            ratings={game: (level.rating_of(rows[0].summary, game), spec.in_bets) for game, spec in GAMES.items()},
            days=list((await asyncio.to_thread(activity.days)).items())[::-1],
            marks=[(mark, homework_results.title_of(mark.handed.whole.assignment)) for mark in marks],
            mistakes=[
                (
                    answer,
                    activity.local(answer.at),
                    activity.about(answer),
                    student_activity.grade_of(answer),
                    activity.address(answer),
                    student_activity.why_left_out(answer),
                )
                for answer in missed[:MISTAKES]
            ],
            earlier=missed[MISTAKES - 1].at if missed[MISTAKES:] else "",
            others=[group for group in others if group.id != self.group.id and not group.archived],
        )

    async def post(self, key: str) -> None:
        """Move the student to another class."""
        classes = await self.settings["school"].classes()
        to = next((group for group in classes if group.id == self.get_argument("to")), None)
        if not (self.manages and to):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        if key in self.classroom.labels:  # Or it was tapped twice.
            await self.classroom.move(key, await self.settings["school"].room(to))
        self.back("/learners")


ROUTES = [("teacher/learners", Learners), ("teacher/learners/(.+)", Student), ("teacher/cards", Cards)]
