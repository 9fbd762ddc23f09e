"""The server's side of `cardschool.calls`: the route that takes them, and the answers about a learner's record."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, TypeVar

from tornado.log import app_log
from tornado.web import HTTPError, RequestHandler

from cards.errors import Refusal
from cardschool import calls
from cardschool.converting import MALFORMED
from cardschool.games import GAMES
from cardschool.progress import file, preferences
from cardschool.progress.records import Unavailable
from cardschool.server.storage import Storage
from cardschool.server.visitors import Visitor
from cardschool.tables import stored

C = TypeVar("C", bound=calls.Call[Any])
LARGEST_CALL, LARGEST_SAVE, MOST_GAMES = 2 * file.LARGEST, 400_000, 100
"""Bytes for a whole progress file and for one saved value; and games at a time."""
_FOR_A_CLASS = (calls.ReadBoard, calls.ReadHomework, calls.ReadNames, calls.ReadAnswer, calls.ReadPool, calls.AddTrials)


class CallRouter:
    def __init__(self, storage: Storage) -> None:
        self._answers: dict[type, Callable[[Visitor, Any], Any]] = {}
        self.on(calls.ReadRequest, lambda who, _: calls.Asked(who.url, who.shared_url, who.name))
        self.on(calls.ReadSummary, lambda who, _: storage.summary(who.id))
        self.on(calls.ReadHistory, lambda who, _: storage.history(who.id))
        self.on(calls.ReadGames, lambda who, call: storage.games(who.id, call.game, min(call.most, MOST_GAMES)))
        self.on(calls.ReadAttempts, lambda who, call: storage.attempts(who.id, call.times[:MOST_GAMES]))
        self.on(calls.AddRecords, lambda who, call: storage.add(who.id, call.records.checked()))
        self.on(calls.ReadValue, lambda who, call: storage.saved(who.id, _own(call.name)))
        self.on(calls.SaveValue, lambda who, call: storage.save(who.id, _own(call.name), _small(call.value)))
        self.on(calls.IsHolding, lambda who, _: storage.holds(who.id))
        for kind in _FOR_A_CLASS:
            self._answers[kind] = lambda who, _: None

    def on(self, kind: type[C], answer: Callable[[Visitor, C], Any]) -> None:
        self._answers[kind] = answer

    async def answer(self, visitor: Visitor, content: bytes) -> str:
        call = calls.Call.read(content)
        reply = self._answers[type(call)](visitor, call)
        return call.written_reply(await reply if isinstance(reply, Awaitable) else reply)


def _own(name: str) -> str:
    """A name that a learner's page may save under."""
    is_a_place = re.fullmatch("place/.{1,300}", name) and name.isprintable()
    tables = (stored.name_of(game, scored) for game in GAMES for scored in (False, True))
    if not (is_a_place or name in preferences.kinds() or name in tables):
        raise ValueError(name)
    return name


def _small(value: Any) -> Any:
    if len(json.dumps(value, allow_nan=False)) > LARGEST_SAVE:
        raise ValueError("too large to save")
    return value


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
