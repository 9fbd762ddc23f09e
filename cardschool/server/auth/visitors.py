"""Who is at a page. A `SignIn` tells, from the request alone."""

import re
import secrets
from dataclasses import dataclass
from typing import Any

from tornado.web import RequestHandler

from cards.errors import Refusal
from cards.reasons import because

COOKIE, COOKIE_DAYS = "cardschool_learner", 400


@dataclass(frozen=True)
class Visitor:
    id: str
    """What their progress is stored under."""
    name: str = ""
    teacher: bool = False
    session: str = ""
    """Tells one browser that is signed in from another."""
    group: str = ""
    """Their class's id, if they are in one."""
    trying: bool = False
    """Whether this is a teacher, who is trying the course as this pupil."""
    offers: tuple[str, ...] = ()
    """What home offers besides the course: to `teach`, and to `join` a class."""
    url: str = ""
    """Of the page that their kernel is for, as they asked for it."""
    shared_url: str = ""
    """The same, as another computer would have to."""
    watching: bool = True
    """Whether that page is connected."""


def check_teacher(visitor: Visitor) -> None:
    if not visitor.teacher:
        raise Refusal(because("teachers-only"))


def cookie_flags(handler: RequestHandler) -> dict[str, Any]:
    return {"httponly": True, "samesite": "Lax", "secure": handler.settings["public_url"].startswith("https:")}


class SignIn:
    """Open to all: a browser is known by a random cookie, which it is given on its first visit."""

    async def who(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        """When `teaching`, a teacher is themselves, even while they try the course as a pupil."""
        learner = handler.get_cookie(COOKIE) or ""
        return Visitor(learner) if re.fullmatch("[0-9a-f]{32}", learner) else None

    async def may_manage(self, handler: RequestHandler) -> bool:
        """Whether they may make, open and restore classes."""
        return False

    async def admit(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        """The same, for a request that opens a page. None once it has been sent elsewhere to sign in."""
        visitor = await SignIn.who(self, handler) or Visitor(secrets.token_hex(16))
        handler.set_cookie(COOKIE, visitor.id, expires_days=COOKIE_DAYS, **cookie_flags(handler))
        return visitor
