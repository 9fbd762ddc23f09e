"""Defines `Visitor`, the person at a page, and `SignIn`, which works out who that is from the request alone."""

import re
import secrets
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from tornado.web import RequestHandler

from cards.errors import Refusal
from cards.reasons import because

COOKIE, COOKIE_DAYS = "cardschool_learner", 400


@dataclass(frozen=True)
class Visitor:
    """The person who made a request, or whose page a kernel is running."""

    id: str
    """The id that their progress is stored under."""
    name: str = ""
    teacher: bool = False
    session: str = ""
    """A random id that tells one signed-in browser from another."""
    group: str = ""
    """Their class's id, if they are in one."""
    trying: bool = False
    """Whether this is a teacher who is trying the course as this student."""
    offers: tuple[str, ...] = ()
    """What the home page offers them besides the course: to `teach`, and to `join` a class."""
    at_the_computer: bool = False
    """Whether they opened their page on the computer that runs the course, and so may open it to the network."""
    url: str = ""
    """The address of the page that their kernel is for, as they asked for it."""
    shared_url: str = ""
    """The same address, as another computer would have to ask for it."""
    watching: bool = True
    """Whether that page is connected."""


class Audience(Enum):
    """Who the network can be opened to. Opening it to one does not let the other in."""

    CLASSES = auto()
    """Students with codes, and teachers with their keys."""
    FRIENDS = auto()
    """Anyone who has the link to a table that is in no class."""


def check_teacher(visitor: Visitor) -> None:
    """Raise a `Refusal` unless the visitor is a teacher."""
    if not visitor.teacher:
        raise Refusal(because("teachers-only"))


def cookie_flags(handler: RequestHandler) -> dict[str, Any]:
    return {"httponly": True, "samesite": "Lax", "secure": handler.settings["public_url"].startswith("https:")}


class SignIn:
    """The sign-in that is open to all. A browser is known by a random cookie, which it gets on its first visit."""

    async def who(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        """Return who made a request, or None if they are not known.

        With `teaching`, a teacher is themselves, even while they try the course as a student.
        """
        learner = handler.get_cookie(COOKIE) or ""
        return Visitor(learner) if re.fullmatch("[0-9a-f]{32}", learner) else None

    async def may_manage(self, handler: RequestHandler) -> bool:
        """Say whether a request may create, open and restore classes."""
        return False

    async def admit(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        """Return who is opening a page, and let a newcomer in. Return None if they were redirected to sign in."""
        visitor = await SignIn.who(self, handler) or Visitor(secrets.token_hex(16))
        handler.set_cookie(COOKIE, visitor.id, expires_days=COOKIE_DAYS, **cookie_flags(handler))
        return visitor
