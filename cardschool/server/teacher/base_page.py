"""What all of a teacher's pages share."""

from datetime import date, datetime, tzinfo
from http import HTTPStatus
from typing import Any

from markupsafe import Markup
from tornado.web import Finish, HTTPError

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course
from cardschool.classes.register import SchoolClass
from cardschool.games import SUBJECTS
from cardschool.server import plain_pages
from cardschool.server.services.classroom import Classroom
from cardschool.words import language, names, say, skill_name


class TeachersPage(plain_pages.Page):
    """A browser is in one class at a time, so each form and each live part says which class its page was for."""

    classroom: Classroom
    group: SchoolClass

    async def prepare(self) -> None:
        sign_in, school, followed = self.settings["sign_in"], self.settings["school"], "known" in self.request.arguments
        if self.request.method == "POST":
            await school.classes(fresh=True)
        visitor = await (sign_in.who if followed else sign_in.admit)(self, teaching=True)
        if visitor is None and not followed:
            return
        ours = visitor and visitor.teacher and self.get_argument("class", visitor.group) == visitor.group
        if followed and not ours:
            raise HTTPError(HTTPStatus.CONFLICT)
        if not visitor.teacher:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        super().prepare()
        if not ours:
            plain_pages.tell(self, because("in-another-class"), HTTPStatus.CONFLICT, visitor=visitor)
            raise Finish
        self.visitor, self.classroom, self.manages = visitor, school.room_of(visitor), await sign_in.may_manage(self)
        await self.wait_for(self.classroom.activity)
        self.group = self.classroom.group

    @property
    def zone(self) -> tzinfo | None:
        return names.zone_of(self.get_cookie("cardschool_zone") or "")

    @property
    def today(self) -> date:
        return datetime.now(self.zone).date()

    @property
    def index_url(self) -> str:
        """Of the folder that has the course's first page."""
        return f"{self.settings['course_url']}{language.current()}/"

    def show(self, template: str, status: int = HTTPStatus.OK, **facts: Any) -> None:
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
            "door": self.settings.get("door"),
            "today": self.today,
        }
        plain_pages.show(self, template, status, **usual | facts)

    def back(self, path: str = "") -> None:
        self.redirect(f"{self.settings.get('prefix', '/')}teacher{path}", status=HTTPStatus.SEE_OTHER)


def fault_of(refusal: Refusal) -> str:
    return say(because("both", first=refusal.reason, second=because("class-unchanged")))


def _games() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "title": game.called,
            "lessons": course.lessons(name),
            "skills": {skill: say(skill_name(skill)) for skill in game.skills},
            "has_method": bool(course.page_named(f"{name}/method")),
        }
        for name, game in SUBJECTS.items()
    ]
