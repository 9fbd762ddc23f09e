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
    """The base of the pages that need the server's `SignInByCode`."""

    @property
    def sign_in(self) -> SignInByCode:
        return self.settings["sign_in"]  # type: ignore[no-any-return]


class Join(SignInPage):
    """The page where a student types their code. A link or a QR code may also give the code in the address."""

    async def get(self, code: str = "") -> None:
        if code.strip("/"):
            await self._try_code(code)
        else:
            await self._show_form()

    async def post(self, _: str = "") -> None:
        await self._try_code(self.get_argument("code", ""))

    async def _try_code(self, code: str) -> None:
        throttle = self.sign_in.throttle
        address = network_of(self.request.remote_ip or "0.0.0.0")
        if await throttle.turn(address):
            for group in await self.sign_in.classes_for(self):
                learner = group.with_code(code[:40])
                if learner and group.archived:
                    return await self._show_form(HTTPStatus.FORBIDDEN, say(because("class-is-over")))
                if learner:
                    await self.sign_in.let_in(self, group, learner.id)
                    return self.redirect(plain_pages.onward(self))
            throttle.failed(address)
        if throttle.is_slowed(address):
            self.set_header("Retry-After", LONGEST_QUEUE)
            return await self._show_form(HTTPStatus.TOO_MANY_REQUESTS, say(because("too-many-codes")))
        return await self._show_form(HTTPStatus.NOT_FOUND, say(because("wrong-code")))

    async def _show_form(self, status: int = HTTPStatus.OK, fault: str = "") -> None:
        if self.sign_in.is_only_for_friends(self):
            return plain_pages.tell(self, because("open-to-friends-only"), HTTPStatus.FORBIDDEN)
        names = [group.name for group in await self.sign_in.classes_for(self) if not group.archived]
        facts: dict[str, Any] = {
            "visitor": await self.sign_in.who(self),
            "manages": await self.sign_in.may_manage(self),
        }
        return plain_pages.show(
            self,
            "join.html",
            status,
            name=names[0] if len(names) == 1 else "",
            fault=fault,
            onward=plain_pages.onward(self),
            **facts,
        )


class Teach(SignInPage):
    """The teacher's private link. It redirects at once, so that the key is not left on a projector."""

    async def get(self, key: str) -> None:
        for group in await self.sign_in.classes_for(self, fresh=True):
            if secrets.compare_digest(key.encode(), group.teacher_key.encode()):
                await self.sign_in.let_in(self, group, group.id)
                return self.redirect("/teacher")
        return self.send_error(HTTPStatus.FORBIDDEN)


class Trial(SignInPage):
    """Starts or stops the teacher's trial of the course as a new student."""

    async def post(self) -> None:
        visitor = await self.sign_in.who(self, teaching=True)
        if not (visitor and visitor.teacher):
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
    """Signs the browser out."""

    async def post(self) -> None:
        await self.sign_in.sign_out(self)
        self.redirect("/" if self.sign_in.is_open_to(self) else "/join")


class Notices(SignInPage):
    """Tells an open page who is signed in, and whether the teacher has a question or a seat for them. Pages poll it."""

    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        if (visitor := await self.sign_in.who(self)) and visitor.group:
            await self.wait_for(self.sign_in.school.room_of(visitor).activity)
        visitor = await self.sign_in.who(self)
        teacher = await self.sign_in.who(self, teaching=True)
        if not (visitor and teacher):
            return self.write({"session": None, "question": False, "seat": None})
        room = self.sign_in.school.room_of(visitor)
        assigned = [table for table in room.tables.tables_of(visitor.id) if table.by_teacher and not table.over]
        seat = f"{assigned[0].kind}/friends.ipynb?table={assigned[0].id}" if assigned else None
        sessions = {"session": visitor.session, "behind": teacher.session}
        return self.write({**sessions, "question": room.question_service.waits_for(visitor), "seat": seat})


ROUTES = [("/join/?(.*)", Join), ("/teach/(.*)", Teach), ("/trial", Trial), ("/leave", Leave), ("/notices", Notices)]
