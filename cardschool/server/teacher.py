"""The teacher's pages."""

import asyncio
import re
from dataclasses import asdict
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from tornado.web import HTTPError

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course
from cardschool.classes import export, roster
from cardschool.classes.board import Stage
from cardschool.classes.names import tidy
from cardschool.classes.overview import can_be_shown, commonest_mistakes
from cardschool.classes.register import SchoolClass
from cardschool.games import GAMES
from cardschool.progress.summary import Topic
from cardschool.server import site
from cardschool.server.classroom import Classroom
from cardschool.words import PHRASES, language, say, skill_name

PROJECTOR = "class/projector.ipynb"


def title_of(topic: Topic) -> str:
    if topic.source in course.exercises():
        page, exercise = course.exercises()[topic.source]
        title = re.sub(r"^\d+\. ", "", next((each for each in course.lessons() if each.id == page.id), page).title)
        return say(because("topic-in-lesson", game=GAMES[exercise.game].title, title=title, number=exercise.number))
    if not can_be_shown(topic):
        return topic.skill
    told = because("topic-skill", game=GAMES[topic.game].title, skill=skill_name(topic.skill))
    idea = f"maxim-{topic.idea.removeprefix('E7.')}"
    return say(because("topic-idea", topic=told, idea=because(idea)) if idea in PHRASES else told)


def _games() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "title": game.title,
            "lessons": course.lessons(name),
            "skills": {skill: say(skill_name(skill)) for skill in game.skills},
        }
        for name, game in GAMES.items()
    ]


class TeachersPage(site.Page):
    classroom: Classroom
    group: SchoolClass

    async def prepare(self) -> None:
        if (visitor := await self.settings["sign_in"].admit(self)) is None:
            return
        if not visitor.teacher:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        super().prepare()
        self.visitor, self.classroom = visitor, self.settings["classroom"]
        await self.wait_for(self.classroom.activity)
        self.group = await self.classroom.group(fresh=self.request.method == "POST")

    def show(self, template: str, status: int = HTTPStatus.OK, **facts: Any) -> None:
        places = {name: self.settings[name] for name in ("public_url", "course_url")}
        places["held"] = self.classroom.storage.held
        site.show(self, template, status, group=self.group, visitor=self.visitor, games=_games(), **places, **facts)

    def back(self, path: str = "") -> None:
        self.redirect(f"{self.settings.get('prefix', '/')}teacher{path}", status=HTTPStatus.SEE_OTHER)


class Overview(TeachersPage):
    async def get(self, live: str | None = None) -> None:
        rows, now = await self.classroom.rows(), datetime.now(UTC)
        misses = ((row.learner, miss) for row in rows if (miss := row.stuck_on(now)))
        self.show(
            "live.html" if live else "teacher.html",
            rows=rows,
            faults=list(map(say, course.faults())),
            board=self.classroom.board,
            working={row.learner.id for row in rows if row.lately(now)},
            stuck=[(learner, title_of(Topic.of(miss))) for learner, miss in misses],
            mistakes=[(asdict(topic), title_of(topic), *counts) for topic, *counts in commonest_mistakes(rows)],
        )


class Held(TeachersPage):
    def get(self) -> None:
        self.show("held.html")


class Assign(TeachersPage):
    async def post(self) -> None:
        lessons, skills, board = self.get_arguments("lesson"), self.get_arguments("skill"), self.classroom.board
        board.lessons = [page.id for page in course.lessons() if page.id in lessons]
        board.practice = [
            (game, skill) for game in GAMES for skill in GAMES[game].skills if f"{game}/{skill}" in skills
        ]
        await self.classroom.publish()
        self.back("#assign")


class Project(TeachersPage):
    """Put a position on the projector."""

    async def post(self) -> None:
        game, _, skill = self.get_argument("topic").partition("/")
        topic = Topic(game, skill, self.get_argument("idea", "")[:40], self.get_argument("source", "")[:200])
        if game not in GAMES or not can_be_shown(topic):
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        await self.classroom.ask(topic, Stage.SHOWN)
        self.redirect(f"{self.settings['course_url']}{language.current()}/{PROJECTOR}", status=HTTPStatus.SEE_OTHER)


class Learners(TeachersPage):
    def get(self) -> None:
        self.show("learners.html")

    async def post(self) -> None:
        try:
            await self._change(self.get_argument("action"))
        except Refusal as refusal:
            fault = say(because("both", first=refusal.reason, second=because("class-unchanged")))
            return self.show("learners.html", HTTPStatus.BAD_REQUEST, fault=fault, pasted=self._pasted())
        await self.classroom.group(fresh=True)
        if self.classroom.deleted:
            return site.tell(self, because("class-deleted", name=self.group.name), HTTPStatus.OK)
        return self.back("/learners")

    def _pasted(self) -> str:
        return self.get_argument("names", "", strip=False)

    async def _change(self, action: str) -> None:
        register, do = self.classroom.register, self.classroom.storage.do
        await self.classroom.storage.catch_up()  # Or held work would come back after its learner was removed.
        if action == "add":
            given = [self._pasted().encode(), *(file.body for file in self.request.files.get("roster", ()))]
            rosters = [await do(roster.read, content) for content in [each for each in given if each.strip()] or [b""]]
            await do(register.add, self.group, [name for names in rosters for name in names])
        elif action == "delete":
            if tidy(self.get_argument("name")) != self.group.name:
                raise Refusal(because("type-the-class-name", name=self.group.name))
            await self._close_pages({self.group.id, *(learner.id for learner in self.group.learners)})
            await do(register.delete, self.group)
        else:
            learner = self.group.learner(self.get_argument("learner"))
            if action == "rename":
                await do(register.rename, learner, self.get_argument("name"))
            else:
                await self._close_pages({learner.id})
                await do({"reissue": register.reissue, "remove": register.remove}[action], learner)

    async def _close_pages(self, of: set[str]) -> None:
        if kernels := self.settings.get("kernel_manager"):
            await kernels.free(lambda owner: owner.id in of)


class Cards(TeachersPage):
    def get(self) -> None:
        self.show("cards.html")


class Results(TeachersPage):
    async def get(self, suffix: str) -> None:
        rows, storage = await self.classroom.rows(), self.classroom.storage
        histories = {row.learner: await storage.history(row.learner.id) for row in rows if suffix == ".xlsx"}
        content = await asyncio.to_thread(export.export, rows, suffix, lambda row: histories[row.learner])
        name = quote(self.group.name + suffix, safe="")
        self.set_header("Content-Type", export.TYPES[suffix])
        self.set_header("Content-Disposition", f"attachment; filename=results{suffix}; filename*=UTF-8''{name}")
        self.set_header("Cache-Control", "no-store")
        self.write(content)


ROUTES = [
    ("teacher(/live)?", Overview),
    ("teacher/held", Held),
    ("teacher/assign", Assign),
    ("teacher/project", Project),
    ("teacher/learners", Learners),
    ("teacher/cards", Cards),
    (r"teacher/results(\.xlsx|\.csv)", Results),
]
"""Below the site's prefix."""
