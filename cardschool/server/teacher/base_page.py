"""The base class of a teacher's pages, which checks the sign-in and gives every template the facts they share."""

from datetime import date, datetime, tzinfo
from http import HTTPStatus
from typing import Any

from markupsafe import Markup
from tornado.web import Finish, HTTPError

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course
from cardschool.classes.homework import puzzle_skill
from cardschool.classes.register import SchoolClass
from cardschool.games import SUBJECTS
from cardschool.server import plain_pages
from cardschool.server.services import own_lessons
from cardschool.server.services.classroom import Classroom
from cardschool.words import language, names, say, skill_name


class TeachersPage(plain_pages.Page):
    """A page that only the teacher of a class may open.

    A browser is in one class at a time, so each form and each live part says which class its page was for.
    """

    classroom: Classroom
    group: SchoolClass

    async def prepare(self) -> None:
        sign_in, school = self.settings["sign_in"], self.settings["school"]
        is_poll = "known" in self.request.arguments  # A live part of an open page is asking for changes.
        if self.request.method == "POST":
            await school.classes(fresh=True)
        identify = sign_in.who if is_poll else sign_in.admit
        visitor = await identify(self, teaching=True)
        if visitor is None and not is_poll:
            return
        teaches_this_class = visitor and visitor.teacher and self.get_argument("class", visitor.group) == visitor.group
        if is_poll and not teaches_this_class:
            raise HTTPError(HTTPStatus.CONFLICT)
        if not visitor.teacher:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        super().prepare()
        if not teaches_this_class:
            plain_pages.tell(self, because("in-another-class"), HTTPStatus.CONFLICT, visitor=visitor)
            raise Finish
        self.visitor = visitor
        self.classroom = school.room_of(visitor)
        self.manages = await sign_in.may_manage(self)
        await self.wait_for(self.classroom.activity)
        await own_lessons.take_in_changes(school.storage)
        self.group = self.classroom.group

    @property
    def zone(self) -> tzinfo | None:
        """The time zone of the teacher's browser, if it is known."""
        return names.zone_of(self.get_cookie("cardschool_zone") or "")

    @property
    def today(self) -> date:
        return datetime.now(self.zone).date()

    @property
    def index_url(self) -> str:
        """The address of the folder that has the course's first page, in the current language."""
        return f"{self.settings['course_url']}{language.current()}/"

    def show(self, template: str, status: int = HTTPStatus.OK, **facts: Any) -> None:
        """Render a template with `facts`, and with the facts that all of a teacher's pages have."""
        usual = {
            "xsrf": Markup(self.xsrf_form_html() + '<input type="hidden" name="class" value="{}">').format(
                self.group.id
            ),
            "group": self.group,
            "visitor": self.visitor,
            "manages": self.manages,
            "games": _games(),
            "held": self.classroom.storage.held,
            "index_url": self.index_url,
            "public_url": self.settings["public_url"],
            "lan_listener": self.settings.get("lan_listener"),
            "today": self.today,
        }
        plain_pages.show(self, template, status, **usual | facts)

    def back(self, path: str = "") -> None:
        """Redirect, after a form, to a path below the teacher's first page."""
        self.redirect(f"{self.settings.get('prefix', '/')}teacher{path}", status=HTTPStatus.SEE_OTHER)


def fault_of(refusal: Refusal) -> str:
    """Return the message for a refused form: the reason, and that the class has not been changed."""
    return say(because("both", first=refusal.reason, second=because("class-unchanged")))


def _games() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "title": game.called,
            "lessons": course.lessons(name),
            "skills": {skill: say(skill_name(skill)) for skill in game.skills},
            "puzzles": {puzzle_skill(theme): say(because(f"theme-{theme}")) for theme in game.puzzle_themes},
            "has_method": bool(course.page_named(f"{name}/method")),
        }
        for name, game in SUBJECTS.items()
    ]
