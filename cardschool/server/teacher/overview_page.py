"""The teacher's first page, and what starts from it: the class's question, and the exports."""

import asyncio
import re
import tempfile
from dataclasses import asdict
from datetime import UTC, datetime
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urljoin

from tornado.web import HTTPError

from cards.reasons import because
from cardschool import course
from cardschool.classes.class_question import Question, ScoredQuiz
from cardschool.classes.overview import can_be_shown, commonest_mistakes
from cardschool.course import labs
from cardschool.exports import export
from cardschool.games import SUBJECTS
from cardschool.progress.ratings import link_of
from cardschool.progress.summary import Topic
from cardschool.server.teacher.base_page import TeachersPage
from cardschool.words import PHRASES, say, skill_name

PROJECTOR = "class/projector.ipynb"


def title_of(topic: Topic) -> str:
    if topic.source in course.exercises():
        page, exercise = course.exercises()[topic.source]
        title = re.sub(r"^\d+\. ", "", next((each for each in course.lessons() if each.id == page.id), page).title)
        return say(because("topic-in-lesson", game=SUBJECTS[exercise.game].called, title=title, number=exercise.number))
    if not can_be_shown(topic):
        return topic.skill
    told = because("topic-skill", game=SUBJECTS[topic.game].called, skill=skill_name(topic.skill))
    idea = f"maxim-{topic.idea.removeprefix('E7.')}"
    return say(because("topic-idea", topic=told, idea=because(idea)) if idea in PHRASES else told)


class Overview(TeachersPage):
    async def get(self, live: str | None = None) -> None:
        rows, now = await self.classroom.rows(), datetime.now(UTC)
        misses = ((row.learner, miss) for row in rows if (miss := row.stuck_on(now)))
        current = [
            each
            for each in self.classroom.homework_service.homework.assignments
            if (each.due or self.today) >= self.today
        ]
        self.show(
            "live.html" if live else "teacher.html",
            rows=rows,
            labs=[(page, len(labs.checks(page))) for page in labs.pages() if labs.checks(page)],
            passed=labs.passed,
            faults=list(map(say, course.faults())),
            board=self.classroom.question_service.board,
            assigned={name for each in current for name in (*each.lessons, *each.practice)},
            working={row.learner.id for row in rows if row.lately(now)},
            stuck=[(learner, title_of(Topic.of(miss))) for learner, miss in misses],
            mistakes=[(asdict(topic), title_of(topic), *counts) for topic, *counts in commonest_mistakes(rows)],
        )


class Held(TeachersPage):
    def get(self) -> None:
        self.show("held.html")


class Project(TeachersPage):
    """Put a position on the projector, begin a round, or take the question down."""

    async def post(self) -> None:
        room, action = self.classroom, self.get_argument("action", "")
        if action == "close":
            await room.question_service.ask(None)
            return self.back()
        game, _, skill = self.get_argument("topic").partition("/")
        topic = Topic(game, skill, self.get_argument("idea", "")[:40], self.get_argument("source", "")[:200])
        if game not in SUBJECTS or not (can_be_shown(topic) or not (skill or topic.source)):
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        if action == "round":
            await room.question_service.begin(ScoredQuiz(game, skill, hidden=bool(self.get_argument("hidden", ""))))
        else:
            from_a_mistake = "source" in self.request.arguments
            missed = (
                await room.storage.do(room.results.most_missed, list(room.labels), topic) if from_a_mistake else None
            )
            await room.question_service.ask(Question(**vars(topic), link=link_of(missed) if missed else ""))
        return self.redirect(self.index_url + PROJECTOR, status=HTTPStatus.SEE_OTHER)


class Results(TeachersPage):
    async def get(self, suffix: str) -> None:
        room, loop, ticket = self.classroom, asyncio.get_running_loop(), object()

        def note(share: float) -> None:
            if int(20 * share) != int(20 * room.exporting.get(ticket, share)):
                room.activity.tell()
            room.exporting[ticket] = share

        await room.storage.catch_up()
        where, set_ = (
            urljoin(self.request.full_url(), self.settings["course_url"]),
            list(room.homework_service.homework.assignments),
        )
        job = export.Export(
            room.results, await room.rows(), set_, where, self.zone, lambda it: loop.call_soon_threadsafe(note, it)
        )
        with tempfile.TemporaryDirectory() as folder:
            try:
                await asyncio.to_thread(job.write, file := Path(folder, f"results{suffix}"), suffix)
            finally:
                room.exporting.pop(ticket, None)
                room.activity.tell()
            await self.send_file(file, self.group.name + suffix, export.TYPES[suffix])


class Exporting(TeachersPage):
    def get(self) -> None:
        self.show("exporting.html", shares=self.classroom.exporting.values())


ROUTES = [
    ("teacher(/live)?", Overview),
    ("teacher/held", Held),
    ("teacher/project", Project),
    (r"teacher/results(\.xlsx|\.csv)", Results),
    ("teacher/exporting", Exporting),
]
"""Below the site's prefix."""
