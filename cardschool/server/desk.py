"""The server's side of `link`: what kernels may ask for."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from tornado.log import app_log
from tornado.web import HTTPError, RequestHandler

from cards.errors import Refusal
from cardschool import link
from cardschool.games import GAMES
from cardschool.progress.records import History, Unavailable
from cardschool.server.storage import Storage
from cardschool.server.visitors import Visitor

Verb = Callable[..., Awaitable[Any]]
"""Takes the visitor and a call's arguments, and gives data for JSON."""
LARGEST_CALL, LARGEST_SAVE = 12_000_000, 200_000
"""Bytes: a whole progress file, and one saved value."""
_SAVES = ("game", "preferences", "played")


class News:
    """A version number that callers can wait on."""

    def __init__(self) -> None:
        self.version, self._changed = 0, asyncio.Event()

    def tell(self) -> None:
        self.version += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def since(self, known: object, seconds: float = link.LONGEST_WAIT) -> None:
        if known == self.version:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)


class Desk:
    def __init__(self) -> None:
        self.storage = Storage()
        self.store = self.storage.store
        self.verbs: dict[str, Verb] = {
            "history": self._history,
            "add": self._add,
            "saved": self._saved,
            "save": self._save,
            "holding": self._holding,
            "board": _no_class,
            "request": _request,
        }
        self.on_progress: Callable[[str, History], None] = lambda learner, added: None

    async def _history(self, visitor: Visitor) -> Any:
        return (await self.storage.history(visitor.id)).to_data()

    async def _add(self, visitor: Visitor, data: dict[str, Any]) -> None:
        await self.storage.add(visitor.id, added := History.from_data(data))
        self.on_progress(visitor.id, added)

    async def _saved(self, visitor: Visitor, name: str) -> Any:
        return await self.storage.saved(visitor.id, _own(name))

    async def _save(self, visitor: Visitor, name: str, value: Any) -> None:
        if len(json.dumps(value, allow_nan=False)) > LARGEST_SAVE:
            raise ValueError(name)
        await self.storage.save(visitor.id, _own(name), value)

    async def _holding(self, visitor: Visitor) -> bool:
        return self.storage.holds(visitor.id)


async def _no_class(visitor: Visitor, known: object) -> None:
    return None


async def _request(visitor: Visitor) -> dict[str, Any]:
    return {"url": visitor.url, "shared_url": visitor.shared_url, "name": visitor.name}


def _own(name: str) -> str:
    game, _, what = name.partition("/")
    if name != "display" and (game not in GAMES or what not in _SAVES):
        raise ValueError(name)
    return name


class DeskRoute(RequestHandler):
    def check_xsrf_cookie(self) -> None:
        """A kernel's call carries its own secret, and no cookie."""

    async def caller(self, secret: str) -> Visitor | None:
        return self.settings["kernel_manager"].visitor_with(secret)  # type: ignore[no-any-return]

    async def post(self, secret: str = "") -> None:
        try:
            if (visitor := await self.caller(secret)) is None:
                raise HTTPError(HTTPStatus.FORBIDDEN)
            self.write(json.dumps(await self._answer(visitor)))
        except (Unavailable, asyncio.CancelledError):  # The second is a wait for news, as the server stops.
            self.set_status(HTTPStatus.CONFLICT)
        except Refusal as refusal:
            self.set_status(HTTPStatus.UNPROCESSABLE_ENTITY)
            self.write(json.dumps([refusal.reason.kind, refusal.reason.facts], default=str))
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            app_log.warning("A kernel's call made no sense: %r", error)
            self.set_status(HTTPStatus.BAD_REQUEST)

    async def _answer(self, visitor: Visitor) -> Any:
        verb, *arguments = json.loads(self.request.body)
        return await self.settings["desk"].verbs[verb](visitor, *arguments)
