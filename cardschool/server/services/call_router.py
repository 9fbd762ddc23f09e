"""Receives the calls that a lesson makes to the server, and answers those that are about a learner's record."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any, TypeVar

from tornado.log import app_log
from tornado.web import HTTPError, RequestHandler

from cards.errors import Refusal
from cardschool import saved
from cardschool.progress import file
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls
from cardschool.saved.changes import Change
from cardschool.saved.declaration import WriteRejected
from cardschool.serialization import MALFORMED
from cardschool.server.auth.visitors import Visitor
from cardschool.server.services.storage import Storage

C = TypeVar("C", bound=calls.Call[Any])
LARGEST_CALL, MOST_GAMES = 2 * file.LARGEST, 100
"""The most bytes in one call, which may carry a whole progress file, and the most games that one call may read."""
_FOR_A_CLASS = (
    calls.IsWithheld,
    calls.ReadQuestion,
    calls.ReadHomework,
    calls.ReadNames,
    calls.ReadAnswer,
    calls.ReadPool,
    calls.AddTrials,
)


class CallRouter:
    def __init__(self, storage: Storage) -> None:
        self._answers: dict[type, Callable[[Visitor, Any], Any]] = {}
        self.on(calls.ReadRequest, lambda who, _: calls.Asked(who.url, who.shared_url, who.name))
        self.on(calls.ReadSummary, lambda who, _: storage.summary(who.id))
        self.on(calls.ReadHistory, lambda who, _: storage.history(who.id))
        self.on(calls.ReadGames, lambda who, it: storage.games(who.id, it.game, min(it.most, MOST_GAMES), it.up_to))
        self.on(calls.ReadAttempts, lambda who, call: storage.attempts(who.id, call.times[:MOST_GAMES]))
        self.on(calls.AddRecords, lambda who, call: storage.write(who.id, call.records.checked()))
        self.on(calls.ReadValue, lambda who, call: storage.saved(who.id, _for_learners(call.name)))
        self.on(calls.ReadValues, lambda who, call: _learners_values(storage, who.id, call.prefix))
        self.on(calls.ChangeValue, lambda who, call: storage.write(who.id, _learners_change(call.change)))
        self.on(calls.IsHolding, lambda who, _: storage.holds(who.id))
        for kind in _FOR_A_CLASS:
            self._answers[kind] = lambda who, _: None

    def on(self, kind: type[C], answer: Callable[[Visitor, C], Any]) -> None:
        self._answers[kind] = answer

    async def answer(self, visitor: Visitor, content: bytes) -> str:
        call = calls.Call.read(content)
        reply = self._answers[type(call)](visitor, call)
        return call.written_reply(await reply if isinstance(reply, Awaitable) else reply)


def _for_learners(name: str) -> str:
    """Return the name of a saved value, if it is one that a learner's page may use. Otherwise raise a `Refusal`."""
    if saved.named(name).server_only:
        raise WriteRejected.for_part(name)
    return name


async def _learners_values(storage: Storage, learner: str, prefix: str) -> dict[str, Any]:
    """Return the saved values that a learner's page may read. A teacher's id also holds the class's own values."""
    allowed = {}
    for name, data in (await storage.all_saved(learner, prefix)).items():
        with suppress(Refusal):
            allowed[_for_learners(name)] = data
    return allowed


def _learners_change(change: Change) -> Change:
    """Return a change that a learner's page may make. It is checked now, because it may have to be held."""
    _for_learners(change.name)
    change.applied_to(change.before)
    return change


class CallRoute(RequestHandler):
    def check_xsrf_cookie(self) -> None:
        """A kernel's call carries its own secret, and no cookie."""

    async def caller(self, secret: str) -> Visitor | None:
        return self.settings["kernel_manager"].visitor_with(secret)  # type: ignore[no-any-return]

    async def post(self, secret: str = "") -> None:
        try:
            if (visitor := await self.caller(secret)) is None:
                raise HTTPError(HTTPStatus.FORBIDDEN)
            self.write(await self.settings["school"].answer(visitor, self.request.body))
        except (Unavailable, asyncio.CancelledError):  # The second is a wait for news, as the server stops.
            self.set_status(HTTPStatus.CONFLICT)
        except Refusal as refusal:
            self.set_status(HTTPStatus.UNPROCESSABLE_ENTITY)
            self.write(json.dumps([refusal.reason.kind, refusal.reason.facts], default=str))
        except MALFORMED as error:
            app_log.warning("A kernel's call made no sense: %.300r", error)
            self.set_status(HTTPStatus.BAD_REQUEST)
