"""Signing in to a class with a code, and signing out."""

import asyncio
import hashlib
import ipaddress
import secrets
import time
from collections import deque
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from tornado.web import RequestHandler

from cards.reasons import because
from cardschool.classes.board import Stage
from cardschool.server import site
from cardschool.server.classroom import Classroom
from cardschool.server.visitors import SignIn, Visitor, cookie_flags
from cardschool.words import say

COOKIE, COOKIE_DAYS = "cardschool_class", 90
FREE_TRIES, WINDOW = 20, 60
"""Wrong codes from one address in so many seconds, before its tries are slowed."""
SLOW_RATE, LONGEST_QUEUE = 5, 8
"""Tries a second from then on, and the seconds that one may wait for its turn."""


@dataclass
class _Address:
    wrong: deque[float] = field(default_factory=lambda: deque(maxlen=FREE_TRIES))
    next_turn: float = 0


class Throttle:
    """Slows guessing without locking anyone out: a whole class may share one address, and a right code still works."""

    def __init__(self) -> None:
        self._addresses: dict[str, _Address] = {}

    def is_slowed(self, address: str) -> bool:
        wrong = self._addresses.get(address, _Address()).wrong
        return len(wrong) == FREE_TRIES and time.monotonic() - wrong[0] < WINDOW

    async def turn(self, address: str) -> bool:
        """False if too many tries are waiting already."""
        if self.is_slowed(address):
            own, now = self._addresses[address], time.monotonic()
            if (wait := max(0, own.next_turn - now)) > LONGEST_QUEUE:
                return False
            own.next_turn = now + wait + 1 / SLOW_RATE
            await asyncio.sleep(wait)
        return True

    def failed(self, address: str) -> None:
        now = time.monotonic()
        self._addresses = {key: own for key, own in self._addresses.items() if now - own.wrong[-1] < WINDOW}
        self._addresses.setdefault(address, _Address()).wrong.append(now)


def _network(address: str) -> str:
    """One IPv6 device has a whole /64 of addresses to choose from."""
    return str(ipaddress.ip_network((address.partition("%")[0], 64), strict=False)) if ":" in address else address


def _seal(secret: str) -> str:
    """A cookie holds this of the code or key that it was given for, and so stops working when that is reissued."""
    return hashlib.sha256(secret.encode()).hexdigest()[:16]


class SignInByCode(SignIn):
    def __init__(self, classroom: Classroom) -> None:
        self.classroom, self.throttle = classroom, Throttle()

    async def who(self, handler: RequestHandler) -> Visitor | None:
        if not (cookie := handler.get_signed_cookie(COOKIE, max_age_days=COOKIE_DAYS)):
            return None
        group, (key, seal, session) = await self.classroom.group(), cookie.decode().split()
        if (key, seal) == (group.id, _seal(group.teacher_key)):
            return Visitor(group.id, say(because("the-teacher")), True, session)
        learner = next((each for each in group.learners if (key, seal) == (each.id, _seal(each.code))), None)
        return Visitor(learner.id, learner.name, session=session) if learner else None

    async def admit(self, handler: RequestHandler) -> Visitor | None:
        if (visitor := await self.who(handler)) is None:
            wanted = handler.request.uri or site.home()
            handler.redirect("/join" + (f"?{urlencode({'next': wanted})}" if wanted != site.home() else ""))
        return visitor

    async def let_in(self, handler: RequestHandler, key: str, secret: str) -> None:
        await self.close_pages(handler)
        value = f"{key} {_seal(secret)} {secrets.token_hex(8)}"
        handler.set_signed_cookie(COOKIE, value, COOKIE_DAYS, **cookie_flags(handler))

    async def close_pages(self, handler: RequestHandler) -> None:
        """On a shared computer, nobody is left at the last person's tables."""
        if leaving := await self.who(handler):
            await handler.settings["kernel_manager"].free(lambda owner: owner.session == leaving.session)
            self.classroom.activity.tell()


class _SignInPage(site.Page):
    @property
    def sign_in(self) -> SignInByCode:
        return self.settings["sign_in"]  # type: ignore[no-any-return]


class Join(_SignInPage):
    async def get(self, code: str = "") -> None:
        await (self._try(code) if code.strip("/") else self._form())

    async def post(self, _: str = "") -> None:
        await self._try(self.get_argument("code", ""))

    async def _try(self, code: str) -> None:
        throttle, address = self.sign_in.throttle, _network(self.request.remote_ip or "0.0.0.0")
        if await throttle.turn(address):
            if learner := (await self.sign_in.classroom.group()).with_code(code[:40]):
                await self.sign_in.let_in(self, learner.id, learner.code)
                return self.redirect(site.onward(self))
            throttle.failed(address)
        if throttle.is_slowed(address):
            self.set_header("Retry-After", LONGEST_QUEUE)
            return await self._form(HTTPStatus.TOO_MANY_REQUESTS, say(because("too-many-codes")))
        return await self._form(HTTPStatus.NOT_FOUND, say(because("wrong-code")))

    async def _form(self, status: int = HTTPStatus.OK, fault: str = "") -> None:
        facts: dict[str, Any] = {"group": await self.sign_in.classroom.group(), "visitor": await self.sign_in.who(self)}
        site.show(self, "join.html", status, fault=fault, onward=site.onward(self), **facts)


class Teach(_SignInPage):
    """The teacher's private link. It leads straight on, so that the key is not left on a projector."""

    async def get(self, key: str) -> None:
        group = await self.sign_in.classroom.group(fresh=True)
        if not secrets.compare_digest(key.encode(), group.teacher_key.encode()):
            return self.send_error(HTTPStatus.FORBIDDEN)
        await self.sign_in.let_in(self, group.id, key)
        return self.redirect("/teacher")


class Leave(_SignInPage):
    async def post(self) -> None:
        await self.sign_in.close_pages(self)
        self.clear_cookie(COOKIE)
        self.redirect("/join")


class Notices(_SignInPage):
    """An open page follows this: is the same person signed in, and has the teacher a question or a seat?"""

    async def get(self) -> None:
        await self.wait_for(self.sign_in.classroom.activity)
        visitor, board = await self.sign_in.who(self), self.sign_in.classroom.board
        waiting = visitor and not visitor.teacher and board.stage == Stage.VOTING and visitor.id not in board.votes
        self.set_header("Cache-Control", "no-store")
        tables = self.settings["tables"].tables_of(visitor.id) if visitor else ()
        seat = next((f"{at.kind}/friends.ipynb?table={at.id}" for at in tables if at.by_teacher and not at.over), None)
        self.write({"session": visitor and visitor.session, "question": bool(board.question and waiting), "seat": seat})


ROUTES = [("/join/?(.*)", Join), ("/teach/(.*)", Teach), ("/leave", Leave), ("/notices", Notices)]
