"""Signs people in to a class by a student's code or the teacher's key, and remembers them with signed cookies."""

import hashlib
import secrets
from dataclasses import replace
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from tornado.web import RequestHandler, create_signed_value, decode_signed_value

from cards.reasons import because
from cardschool.classes.register import SchoolClass
from cardschool.server import plain_pages
from cardschool.server.auth import local_request, visitors
from cardschool.server.auth.throttle import Throttle, network_of
from cardschool.server.auth.visitors import Audience, SignIn, Visitor, cookie_flags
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

        When a button has opened the server to the network, only a table's guests may do so from another device.
        """
        if self.school.only is not None:
            return False
        listener = _listener_behind(handler)
        return listener is None or handler.get_cookie(visitors.COOKIE) in listener.guests

    def is_only_for_friends(self, handler: RequestHandler) -> bool:
        """Say whether a request came over a network that has not been opened to classes, and so may reach none."""
        listener = _listener_behind(handler)
        return listener is not None and listener.open_to == {Audience.FRIENDS}

    async def classes_for(self, handler: RequestHandler, fresh: bool = False) -> list[SchoolClass]:
        """Return the classes that a request may sign in to."""
        return [] if self.is_only_for_friends(handler) else await self.school.served(fresh)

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
        may_enter = not teaching and (self.is_open_to(handler) or await self._is_invited(handler))
        if may_enter and (visitor := await super().admit(handler)):
            if listener := _listener_behind(handler):
                listener.guests.add(visitor.id)
            at_home = handler.request.path.endswith("/index.ipynb")
            offers = await self._offers(handler) if at_home else ()
            return replace(visitor, offers=offers, at_the_computer=await self.may_manage(handler))
        if self.is_only_for_friends(handler):
            plain_pages.tell(handler, because("open-to-friends-only"), HTTPStatus.FORBIDDEN)
            return None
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

    async def _is_invited(self, handler: RequestHandler) -> bool:
        """Say whether a request has the link to a table that is open to the network. Guessing at links is slowed."""
        listener, table = _listener_behind(handler), handler.get_argument("table", "")
        address = network_of(handler.request.remote_ip or "0.0.0.0")
        if not (table and listener and Audience.FRIENDS in listener.open_to and await self.throttle.turn(address)):
            return False
        if table not in self.school.tables.tables:
            self.throttle.failed(address)
        return table in self.school.tables.tables

    async def _offers(self, handler: RequestHandler) -> tuple[str, ...]:
        """Return what the home page offers to a visitor who is in no class."""
        has_a_class = any(not group.archived for group in await self.classes_for(handler))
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
        group = next((group for group in await self.classes_for(handler) if key in group.everyone), None)
        if not group or seal != _seal(group, key) or (group.archived and key != group.id):
            return None
        shown_name = (await self.school.room(group)).name_of(key)
        if not shown_name:
            shown_name = say(because("the-teacher")) if key == group.id else _("a new student")
        return Visitor(key, shown_name, key == group.id, session, group.id)


def _listener_behind(handler: RequestHandler) -> Any:
    """Return the server's `LanListener` if it has one and the request is from another device, or else None."""
    return None if local_request.is_direct(handler) else handler.settings.get("lan_listener")


def _seal(group: SchoolClass, key: str) -> str:
    """Return a hash of someone's code or key. Their cookie holds it, and so stops working when the code is reissued."""
    secret = next((learner.code for learner in group.learners if learner.id == key), group.teacher_key)
    return hashlib.sha256(secret.encode()).hexdigest()[:16]
