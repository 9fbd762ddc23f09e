"""The pages that sign someone in to a class, and out."""

import secrets
from http import HTTPStatus
from typing import Any

from tornado.web import HTTPError

from cards.reasons import because
from cardschool.server import plain_pages
from cardschool.server.auth.class_sign_in import SignInByCode
from cardschool.server.auth.throttle import LONGEST_QUEUE, network_of
from cardschool.words import say


class SignInPage(plain_pages.Page):
    @property
    def sign_in(self) -> SignInByCode:
        return self.settings["sign_in"]  # type: ignore[no-any-return]


class Join(SignInPage):
    async def get(self, code: str = "") -> None:
        await (self._try(code) if code.strip("/") else self._form())

    async def post(self, _: str = "") -> None:
        await self._try(self.get_argument("code", ""))

    async def _try(self, code: str) -> None:
        throttle, address = self.sign_in.throttle, network_of(self.request.remote_ip or "0.0.0.0")
        if await throttle.turn(address):
            for group in await self.sign_in.school.served():
                if (learner := group.with_code(code[:40])) and group.archived:
                    return await self._form(HTTPStatus.FORBIDDEN, say(because("class-is-over")))
                if learner:
                    await self.sign_in.let_in(self, group, learner.id)
                    return self.redirect(plain_pages.onward(self))
            throttle.failed(address)
        if throttle.is_slowed(address):
            self.set_header("Retry-After", LONGEST_QUEUE)
            return await self._form(HTTPStatus.TOO_MANY_REQUESTS, say(because("too-many-codes")))
        return await self._form(HTTPStatus.NOT_FOUND, say(because("wrong-code")))

    async def _form(self, status: int = HTTPStatus.OK, fault: str = "") -> None:
        names = [group.name for group in await self.sign_in.school.served() if not group.archived]
        facts: dict[str, Any] = {
            "visitor": await self.sign_in.who(self),
            "manages": await self.sign_in.may_manage(self),
        }
        plain_pages.show(
            self,
            "join.html",
            status,
            name=names[0] if len(names) == 1 else "",
            fault=fault,
            onward=plain_pages.onward(self),
            **facts,
        )


class Teach(SignInPage):
    """The teacher's private link. It leads straight on, so that the key is not left on a projector."""

    async def get(self, key: str) -> None:
        for group in await self.sign_in.school.served(fresh=True):
            if secrets.compare_digest(key.encode(), group.teacher_key.encode()):
                await self.sign_in.let_in(self, group, group.id)
                return self.redirect("/teacher")
        return self.send_error(HTTPStatus.FORBIDDEN)


class Trial(SignInPage):
    """The teacher starts, or stops, trying the course as a new pupil."""

    async def post(self) -> None:
        if not ((visitor := await self.sign_in.who(self, teaching=True)) and visitor.teacher):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        await self.sign_in.stop_trying(self)
        if self.get_argument("stop", ""):
            return self.redirect("/teacher", status=HTTPStatus.SEE_OTHER)
        room = self.sign_in.school.room_of(visitor)
        await room.change(lambda register, group: register.clear_trial(group))
        room.question_service.board.votes.pop(room.group.trial, None)
        await self.sign_in.let_in(self, room.group, room.group.trial)
        return self.redirect(plain_pages.home(), status=HTTPStatus.SEE_OTHER)


class Leave(SignInPage):
    async def post(self) -> None:
        await self.sign_in.sign_out(self)
        self.redirect("/" if self.sign_in.is_open_to(self) else "/join")


class Notices(SignInPage):
    """An open page follows this: is the same person signed in, and has the teacher a question or a seat?"""

    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        if (visitor := await self.sign_in.who(self)) and visitor.group:
            await self.wait_for(self.sign_in.school.room_of(visitor).activity)
        visitor, teacher = await self.sign_in.who(self), await self.sign_in.who(self, teaching=True)
        if not (visitor and teacher):
            return self.write({"session": None, "question": False, "seat": None})
        room = self.sign_in.school.room_of(visitor)
        tables = room.tables.tables_of(visitor.id)
        seat = next((f"{at.kind}/friends.ipynb?table={at.id}" for at in tables if at.by_teacher and not at.over), None)
        sessions = {"session": visitor.session, "behind": teacher.session}
        return self.write({**sessions, "question": room.question_service.waits_for(visitor), "seat": seat})


ROUTES = [("/join/?(.*)", Join), ("/teach/(.*)", Teach), ("/trial", Trial), ("/leave", Leave), ("/notices", Notices)]
