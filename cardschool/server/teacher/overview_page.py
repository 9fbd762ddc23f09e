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
from cardschool.course import labs, overlay
from cardschool.exports import export
from cardschool.games import SUBJECTS
from cardschool.progress.ratings import link_of
from cardschool.progress.summary import Topic
from cardschool.server.teacher.base_page import TeachersPage
from cardschool.words import PHRASES, say, skill_name

PROJECTOR = "class/projector.ipynb"


def title_of(topic: Topic) -> str:
    """Return a topic's title for the teacher: its lesson and exercise number, or its skill and idea."""
    if topic.source in course.exercises():
        page, exercise = course.exercises()[topic.source]
        translated = next((lesson for lesson in course.lessons() if lesson.id == page.id), page)
        title = re.sub(r"^\d+\. ", "", translated.title)
        return say(because("topic-in-lesson", game=SUBJECTS[exercise.game].called, title=title, number=exercise.number))
    if not can_be_shown(topic):
        return topic.skill
    skill_title = because("topic-skill", game=SUBJECTS[topic.game].called, skill=skill_name(topic.skill))
    idea = f"maxim-{topic.idea.removeprefix('E7.')}"
    return say(because("topic-idea", topic=skill_title, idea=because(idea)) if idea in PHRASES else skill_title)


class Overview(TeachersPage):
    """Shows the class at a glance: each student's progress, who is stuck, and the most common mistakes."""

    async def get(self, live: str | None = None) -> None:
        rows = await self.classroom.rows()
        now = datetime.now(UTC)
        misses = ((row.learner, miss) for row in rows if (miss := row.stuck_on(now)))
        assignments = self.classroom.homework_service.homework.assignments
        current = [assignment for assignment in assignments if (assignment.due or self.today) >= self.today]
        self.show(
            "live.html" if live else "teacher.html",
            rows=rows,
            labs=[(page, len(labs.checks(page))) for page in labs.pages_with_checks()],
            passed=labs.passed,
            faults=list(map(say, overlay.faults())),
            board=self.classroom.question_service.board,
            assigned={name for assignment in current for name in (*assignment.lessons, *assignment.practice)},
            working={row.learner.id for row in rows if row.lately(now)},
            stuck=[(learner, title_of(Topic.of(miss))) for learner, miss in misses],
            mistakes=[(asdict(topic), title_of(topic), *counts) for topic, *counts in commonest_mistakes(rows)],
        )


class Held(TeachersPage):
    """The live warning that some work is still waiting to be stored."""

    def get(self) -> None:
        self.show("held.html")


class Project(TeachersPage):
    """Puts a question on the projector, begins a scored quiz, or takes the question down."""

    async def post(self) -> None:
        room = self.classroom
        action = self.get_argument("action", "")
        if action == "close":
            await room.question_service.ask(None)
            return self.back()
        game, _, skill = self.get_argument("topic").partition("/")
        topic = Topic(game, skill, self.get_argument("idea", "")[:40], self.get_argument("source", "")[:200])
        is_whole_game = not (skill or topic.source)
        if game not in SUBJECTS or not (can_be_shown(topic) or is_whole_game):
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        if action == "round":
            await room.question_service.begin(ScoredQuiz(game, skill, hidden=bool(self.get_argument("hidden", ""))))
        else:
            missed = None
            if "source" in self.request.arguments:  # The teacher chose it from the list of common mistakes.
                missed = await room.storage.do(room.results.most_missed, list(room.labels), topic)
            await room.question_service.ask(Question(**vars(topic), link=link_of(missed) if missed else ""))
        return self.redirect(self.index_url + PROJECTOR, status=HTTPStatus.SEE_OTHER)


class Results(TeachersPage):
    """Downloads the class's results as a workbook or a CSV file."""

    async def get(self, suffix: str) -> None:
        room = self.classroom
        loop = asyncio.get_running_loop()
        ticket = object()  # It stands for this export among those that are running.

        def note_progress(share: float) -> None:
            if int(20 * share) != int(20 * room.exporting.get(ticket, share)):
                room.activity.tell()
            room.exporting[ticket] = share

        def on_progress(share: float) -> None:
            loop.call_soon_threadsafe(note_progress, share)  # The export runs on another thread.

        await room.storage.catch_up()
        course_url = urljoin(self.request.full_url(), self.settings["course_url"])
        assignments = list(room.homework_service.homework.assignments)
        rows = await room.rows()
        job = export.Export(room.results, rows, assignments, course_url, self.zone, on_progress)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, f"results{suffix}")
            try:
                await asyncio.to_thread(job.write, file, suffix)
            finally:
                room.exporting.pop(ticket, None)
                room.activity.tell()
            await self.send_file(file, self.group.name + suffix, export.TYPES[suffix])


class Exporting(TeachersPage):
    """The live part of the page that shows how far each export has gotten."""

    def get(self) -> None:
        self.show("exporting.html", shares=self.classroom.exporting.values())


ROUTES = [
    ("teacher(/live)?", Overview),
    ("teacher/held", Held),
    ("teacher/project", Project),
    (r"teacher/results(\.xlsx|\.csv)", Results),
    ("teacher/exporting", Exporting),
]
"""The routes of these pages, relative to the site's prefix."""
