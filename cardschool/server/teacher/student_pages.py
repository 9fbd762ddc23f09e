"""The teacher's list of learners, their code cards, and each one's own page."""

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
"""On one page."""


class Learners(TeachersPage):
    def get(self) -> None:
        self.show("learners.html", typed={}, saved="saved" in self.request.arguments)

    async def post(self) -> None:
        """Whichever button was pressed, every name that was edited is saved."""
        action, _, who = self.get_argument("action").partition(" ")
        if not who and action in ("rename", "remove", "reissue"):
            who = self.group.learner(self.get_argument("learner")).id
        form = self.request.arguments
        typed = {name.removeprefix("name-"): self.get_argument(name) for name in form if name.startswith("name-")}
        typed = {key: name for key, name in typed.items() if name != self.get_argument(f"was-{key}", None)}
        typed |= {who: self.get_argument("name")} if action == "rename" else {}

        def change(register: Register, group: SchoolClass) -> None:
            names = {each: typed[each.id] for each in group.learners if each.id in typed}
            gone = [each for each in group.learners if action == "remove" and who == each.id]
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
        return self.back("/learners" + "?saved" * bool(typed))

    def _newcomers(self, group: SchoolClass) -> list[str]:
        """For a program that posts a roster here, and so sees no preview."""
        given: list[str | bytes] = [
            self.get_argument("names", "", strip=False),
            *(it.body for it in self.request.files.get("roster", ())),
        ]
        names = [name for content in [each for each in given if each.strip()] or [""] for name in roster.read(content)]
        merge = merging.merge(group.learners, [Entry(row, name, name) for row, name in enumerate(names)])
        return [entry.name for entry in sorted((*merge.new, *(it for it, _ in merge.alike)), key=lambda it: it.row)]

    async def _delete(self) -> None:
        if tidy(self.get_argument("name")) != self.group.name:
            raise Refusal(because("type-the-class-name", name=self.group.name))
        await self.classroom.change(Register.delete)
        school, manages = self.settings["school"], self.manages
        if manages and school.only is not None and (manages := bool(others := await school.served())):
            await self.settings["sign_in"].let_in(self, others[0], others[0].id)  # There, managing takes a sign-in.
        plain_pages.tell(self, because("class-deleted", name=self.group.name), HTTPStatus.OK, manages=manages)


class Cards(TeachersPage):
    def get(self) -> None:
        self.show("cards.html")


class Pupil(TeachersPage):
    async def get(self, key: str) -> None:
        room, before = self.classroom, self.get_argument("before", "9")
        if not (rows := [row for row in await room.rows() if row.learner.id == key]):
            raise HTTPError(HTTPStatus.NOT_FOUND)
        own, set_ = (
            student_activity.StudentActivity(room.results, key, self.zone),
            room.homework_service.homework.assignments[::-1],
        )

        def mistakes() -> list[Decided]:
            return list(deque((it for it in own.answers() if not it.right and it.at < before), MISTAKES + 1))[::-1]

        missed = await asyncio.to_thread(mistakes)
        marks = await asyncio.to_thread(
            lambda: [it for each in set_ for it in homework_results.marks(room.results, each, rows, self.today)]
        )
        others = await self.settings["school"].classes() if self.manages else ()
        self.show(
            "pupil.html",
            row=rows[0],
            finished={page.id for page in course.lessons() if rows[0].summary.has_finished(page)},
            ratings={game: (level.rating_of(rows[0].summary, game), spec.in_bets) for game, spec in GAMES.items()},
            days=list((await asyncio.to_thread(own.days)).items())[::-1],
            marks=[(mark, homework_results.title_of(mark.handed.whole.assignment)) for mark in marks],
            mistakes=[
                (
                    it,
                    own.local(it.at),
                    own.about(it),
                    student_activity.grade_of(it),
                    own.address(it),
                    student_activity.why_left_out(it),
                )
                for it in missed[:MISTAKES]
            ],
            earlier=missed[MISTAKES - 1].at if missed[MISTAKES:] else "",
            others=[group for group in others if group.id != self.group.id and not group.archived],
        )

    async def post(self, key: str) -> None:
        """Move them to another class."""
        to = next((it for it in await self.settings["school"].classes() if it.id == self.get_argument("to")), None)
        if not (self.manages and to):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        if key in self.classroom.labels:  # Or it was tapped twice.
            await self.classroom.move(key, await self.settings["school"].room(to))
        self.back("/learners")


ROUTES = [("teacher/learners", Learners), ("teacher/learners/(.+)", Pupil), ("teacher/cards", Cards)]
