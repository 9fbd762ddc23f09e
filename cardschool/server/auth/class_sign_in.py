"""Signs people in to a class by a student's code or the teacher's key, and remembers them with signed cookies."""

import hashlib
import secrets
from dataclasses import replace
from urllib.parse import urlencode

from tornado.web import RequestHandler, create_signed_value, decode_signed_value

from cards.reasons import because
from cardschool.classes.register import SchoolClass
from cardschool.server import plain_pages
from cardschool.server.auth import local_request
from cardschool.server.auth.throttle import Throttle
from cardschool.server.auth.visitors import SignIn, Visitor, cookie_flags
from cardschool.server.services.school import School
from cardschool.words import say
from cardschool.words.language import _

COOKIE, COOKIE_DAYS = "cardschool_class", 90
TRYING = "cardschool_trying"
"""The cookie that names the student whom a teacher is trying the course as."""


class SignInByCode(SignIn):
    """The sign-in of `cardschool serve`, which lets in the members of classes and, where allowed, anyone else."""

    def __init__(self, school: School) -> None:
        self.school, self.throttle = school, Throttle()

    def is_open_to(self, handler: RequestHandler) -> bool:
        """Say whether a request may use the course without a code.

        When the teacher's page opens the server to the network, it is opened to classes alone.
        """
        if self.school.only is not None:
            return False
        return "lan_listener" not in handler.settings or local_request.is_direct(handler)

    async def may_manage(self, handler: RequestHandler) -> bool:
        """Say whether a request may manage every class, which is only for the person at the computer.

        Under `--class` the computer may be a shared one, so it takes the teacher's key too.
        """
        if not local_request.at_the_computer(handler):
            return False
        visitor = await self._visitor_in_cookie(handler, COOKIE)
        return visitor.teacher if visitor else self.school.only is None

    async def who(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        if (visitor := await self._visitor_in_cookie(handler, COOKIE)) is None:
            return await super().who(handler) if self.is_open_to(handler) and not teaching else None
        student = await self._visitor_in_cookie(handler, TRYING) if visitor.teacher and not teaching else None
        return replace(student, trying=True) if student and student.group == visitor.group else visitor

    async def admit(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        if (visitor := await self.who(handler, teaching)) and visitor.group:
            return visitor
        if self.is_open_to(handler) and not teaching and (visitor := await super().admit(handler)):
            at_home = handler.request.path.endswith("/index.ipynb")
            return replace(visitor, offers=await self._offers(handler) if at_home else ())
        wanted = handler.request.uri or plain_pages.home()
        query = "" if wanted == plain_pages.home() else "?" + urlencode({"next": wanted})
        handler.redirect("/join" + query)
        return None

    async def let_in(self, handler: RequestHandler, group: SchoolClass, key: str) -> None:
        """Sign a browser in to a class. `key` is a student's id, or the class's own id for its teacher.

        A teacher who uses the code of one of their students stays signed in, and tries the course as that student.
        """
        await self.school.room(group)
        signed_in = await self._visitor_in_cookie(handler, COOKIE)
        teaches = key == group.id or bool(signed_in and (signed_in.id == group.id or await self.may_manage(handler)))
        if signed_in and signed_in.id == group.id:
            await self.stop_trying(handler)
        else:
            await self.sign_out(handler)
            await self._set_cookie(handler, COOKIE, group, group.id if teaches else key)
        if teaches and key != group.id:
            await self._set_cookie(handler, TRYING, group, key)

    async def sign_out(self, handler: RequestHandler) -> None:
        """Sign a browser out and close its pages, so that the next person at a shared computer cannot use them."""
        for name in (TRYING, COOKIE):
            await self._drop_cookie(handler, name)

    async def stop_trying(self, handler: RequestHandler) -> None:
        """End a teacher's trial of the course as a student."""
        await self._drop_cookie(handler, TRYING)

    async def _offers(self, handler: RequestHandler) -> tuple[str, ...]:
        """Return what the home page offers to a visitor who is in no class."""
        has_a_class = any(not group.archived for group in await self.school.served())
        offers = []
        if await self.may_manage(handler):
            offers.append("teach")
        if has_a_class:
            offers.append("join")
        return tuple(offers)

    async def _drop_cookie(self, handler: RequestHandler, name: str) -> None:
        if leaving := await self._visitor_in_cookie(handler, name):
            await handler.settings["kernel_manager"].free(lambda owner: owner.session == leaving.session)
            self.school.room_of(leaving).activity.tell()
        if handler.get_cookie(name):
            handler.clear_cookie(name)

    async def _set_cookie(self, handler: RequestHandler, name: str, group: SchoolClass, key: str) -> None:
        value = create_signed_value(
            await self.school.secret(), name, f"{key} {_seal(group, key)} {secrets.token_hex(8)}"
        )
        handler.set_cookie(name, value, expires_days=COOKIE_DAYS, **cookie_flags(handler))

    async def _visitor_in_cookie(self, handler: RequestHandler, name: str) -> Visitor | None:
        """Return the member of a class that a signed cookie names, or None if it is missing or no longer valid."""
        given = handler.get_cookie(name)
        if not (given and (cookie := decode_signed_value(await self.school.secret(), name, given, COOKIE_DAYS))):
            return None
        key, seal, session = cookie.decode().split()
        group = next((group for group in await self.school.served() if key in group.everyone), None)
        if not group or seal != _seal(group, key) or (group.archived and key != group.id):
            return None
        shown_name = (await self.school.room(group)).name_of(key)
        if not shown_name:
            shown_name = say(because("the-teacher")) if key == group.id else _("a new student")
        return Visitor(key, shown_name, key == group.id, session, group.id)


def _seal(group: SchoolClass, key: str) -> str:
    """Return a hash of someone's code or key. Their cookie holds it, and so stops working when the code is reissued."""
    secret = next((learner.code for learner in group.learners if learner.id == key), group.teacher_key)
    return hashlib.sha256(secret.encode()).hexdigest()[:16]
