"""Holds every use of a private name of the server's libraries. A test fails when one of them changes."""

from contextlib import AbstractContextManager
from typing import Any

from tornado.web import RequestHandler
from voila.app import Voila


class SurroundedHandler(RequestHandler):
    """Handles a whole request, from `prepare` to its error page, within one context. Tornado has no hook for that."""

    def surroundings(self) -> AbstractContextManager[None]:
        """Return the context manager that the whole request runs in."""
        raise NotImplementedError

    async def _execute(self, *arguments: Any, **named: Any) -> None:
        with self.surroundings():
            await super()._execute(*arguments, **named)


class VoilaOnOurLoop(Voila):  # type: ignore[misc]
    """Voilà, made to leave the event loop alone."""

    def _init_asyncio_patch(self) -> None:
        """Do nothing. Voilà would choose a loop for Windows here, but ours (`network/event_loop.py`) is running."""
