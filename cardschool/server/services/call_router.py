"""Receives the calls that a lesson makes to the server, and answers those that are about a learner's record."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

from tornado.log import app_log
from tornado.web import HTTPError, RequestHandler

from cards.errors import Refusal
from cardschool.progress import file
from cardschool.progress.records import Unavailable
from cardschool.progress.store import STORE_METHODS
from cardschool.runtime import calls
from cardschool.serialization import MALFORMED
from cardschool.server.auth.visitors import Visitor
from cardschool.server.services.storage import Storage

C = TypeVar("C", bound=calls.Call[Any])
LARGEST_CALL = 2 * file.LARGEST
"""The most bytes in one call, which may carry a whole progress file."""
_FOR_A_CLASS = (
    calls.IsWithheld,
    calls.ReadQuestion,
    calls.ReadHomework,
    calls.ReadNames,
    calls.ReadAnswer,
    calls.ReadPool,
    calls.AddTrials,
)
"""The calls whose reply is None outside a class. In a class, its services register their own answers."""


class CallRouter:
    """Passes each call to the function that is registered for its kind."""

    def __init__(self, storage: Storage) -> None:
        self._answers: dict[type, Callable[[Visitor, Any], Any]] = {}
        self.on(calls.ReadRequest, lambda who, _: calls.Asked(who.url, who.shared_url, who.name))
        self.on(calls.StoreCall, partial(_call_store, storage))
        for kind in (*_FOR_A_CLASS, calls.ReadNetwork, calls.OpenToFriends):
            self._answers[kind] = lambda who, _: None

    def on(self, kind: type[C], answer: Callable[[Visitor, C], Any]) -> None:
        """Register the function that answers one kind of call. It may be a coroutine function."""
        self._answers[kind] = answer

    async def answer(self, visitor: Visitor, content: bytes) -> str:
        """Read a visitor's call from the body of a request, and return the body of its reply."""
        call = calls.Call.read(content)
        reply = self._answers[type(call)](visitor, call)
        return call.written_reply(await reply if isinstance(reply, Awaitable) else reply)


async def _call_store(storage: Storage, visitor: Visitor, call: calls.StoreCall) -> Any:
    """Run the method of `Storage` that has the call's name, always on the visitor's own record."""
    declared = STORE_METHODS[call.method]
    result = getattr(storage, call.method)(visitor.id, **declared.checked_arguments(call.arguments))
    return declared.checked_result(await result)


class CallRoute(RequestHandler):
    """The HTTP route that kernels post their calls to. `cardschool.runtime.http` is its client."""

    def check_xsrf_cookie(self) -> None:
        """Skip the check, because a kernel's call carries its own secret and no cookie."""

    async def caller(self, secret: str) -> Visitor | None:
        """Return the visitor whose kernel has this secret, or None if no kernel has it."""
        return self.settings["kernel_manager"].visitor_with(secret)  # type: ignore[no-any-return]

    async def post(self, secret: str = "") -> None:
        try:
            if (visitor := await self.caller(secret)) is None:
                raise HTTPError(HTTPStatus.FORBIDDEN)
            self.write(await self.settings["school"].answer(visitor, self.request.body))
        except (Unavailable, asyncio.CancelledError):  # The second is a wait for a change, as the server stops.
            self.set_status(HTTPStatus.CONFLICT)
        except Refusal as refusal:
            self.set_status(HTTPStatus.UNPROCESSABLE_ENTITY)
            self.write(json.dumps([refusal.reason.kind, refusal.reason.facts], default=str))
        except MALFORMED as error:
            app_log.warning("A kernel's call made no sense: %.300r", error)
            self.set_status(HTTPStatus.BAD_REQUEST)
