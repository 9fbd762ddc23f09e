"""Who is signed in to a class, by a pupil's code or the teacher's key."""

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

COOKIE, TRYING, COOKIE_DAYS = "cardschool_class", "cardschool_trying", 90
"""The second names the pupil that a teacher is playing."""


class SignInByCode(SignIn):
    def __init__(self, school: School) -> None:
        self.school, self.throttle = school, Throttle()

    def is_open_to(self, handler: RequestHandler) -> bool:
        """Without a code. What is opened to the network from the teacher's page is opened to classes alone."""
        return self.school.only is None and ("door" not in handler.settings or local_request.is_direct(handler))

    async def may_manage(self, handler: RequestHandler) -> bool:
        """Every class, that is. Under `--class` the computer may be a shared one, so it takes the teacher's key too."""
        if not local_request.at_the_computer(handler):
            return False
        visitor = await self._named(handler, COOKIE)
        return visitor.teacher if visitor else self.school.only is None

    async def who(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        if (visitor := await self._named(handler, COOKIE)) is None:
            return await super().who(handler) if self.is_open_to(handler) and not teaching else None
        pupil = await self._named(handler, TRYING) if visitor.teacher and not teaching else None
        return replace(pupil, trying=True) if pupil and pupil.group == visitor.group else visitor

    async def admit(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        if (visitor := await self.who(handler, teaching)) and visitor.group:
            return visitor
        if self.is_open_to(handler) and not teaching and (visitor := await super().admit(handler)):
            at_home = handler.request.path.endswith("/index.ipynb")
            classes = at_home and any(not group.archived for group in await self.school.served())
            offers = ("teach",) * (at_home and await self.may_manage(handler)) + ("join",) * classes
            return replace(visitor, offers=offers)
        wanted = handler.request.uri or plain_pages.home()
        handler.redirect("/join" + (f"?{urlencode({'next': wanted})}" if wanted != plain_pages.home() else ""))
        return None

    async def let_in(self, handler: RequestHandler, group: SchoolClass, key: str) -> None:
        """A teacher who uses the code of a pupil of theirs stays signed in, and tries the course as that pupil."""
        await self.school.room(group)
        now = await self._named(handler, COOKIE)
        teaches = key == group.id or bool(now and (now.id == group.id or await self.may_manage(handler)))
        if now and now.id == group.id:
            await self.stop_trying(handler)
        else:
            await self.sign_out(handler)
            await self._set(handler, COOKIE, group, group.id if teaches else key)
        if teaches and key != group.id:
            await self._set(handler, TRYING, group, key)

    async def sign_out(self, handler: RequestHandler) -> None:
        """On a shared computer, nobody is left at the last person's tables."""
        for name in (TRYING, COOKIE):
            await self._drop(handler, name)

    async def stop_trying(self, handler: RequestHandler) -> None:
        await self._drop(handler, TRYING)

    async def _drop(self, handler: RequestHandler, name: str) -> None:
        if leaving := await self._named(handler, name):
            await handler.settings["kernel_manager"].free(lambda owner: owner.session == leaving.session)
            self.school.room_of(leaving).activity.tell()
        if handler.get_cookie(name):
            handler.clear_cookie(name)

    async def _set(self, handler: RequestHandler, name: str, group: SchoolClass, key: str) -> None:
        value = create_signed_value(
            await self.school.secret(), name, f"{key} {_seal(group, key)} {secrets.token_hex(8)}"
        )
        handler.set_cookie(name, value, expires_days=COOKIE_DAYS, **cookie_flags(handler))

    async def _named(self, handler: RequestHandler, name: str) -> Visitor | None:
        given = handler.get_cookie(name)
        if not (given and (cookie := decode_signed_value(await self.school.secret(), name, given, COOKIE_DAYS))):
            return None
        key, seal, session = cookie.decode().split()
        group = next((each for each in await self.school.served() if key in each.everyone), None)
        if not group or seal != _seal(group, key) or (group.archived and key != group.id):
            return None
        called = (await self.school.room(group)).name_of(key)
        called = called or (say(because("the-teacher")) if key == group.id else _("a new student"))
        return Visitor(key, called, key == group.id, session, group.id)


def _seal(group: SchoolClass, key: str) -> str:
    """A cookie holds this of the code or key that it was given for, and so stops working when that is reissued."""
    secret = next((learner.code for learner in group.learners if learner.id == key), group.teacher_key)
    return hashlib.sha256(secret.encode()).hexdigest()[:16]
