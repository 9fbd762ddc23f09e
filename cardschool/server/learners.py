"""Who is at each page, and their way to the store."""

import asyncio
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from tornado.log import app_log
from tornado.web import HTTPError, RequestHandler

from cardschool.progress import remote
from cardschool.progress.records import Unavailable
from cardschool.progress.store import Store, StoreKeeper

COOKIE, COOKIE_DAYS = "cardschool_learner", 400
HEADER = "X-Cardschool-Learner"
"""Set by the server alone, to carry the learner through Voilà to the kernel pool."""


def identify(handler: RequestHandler) -> None:
    """A browser is known by a random cookie, which it is given on its first visit."""
    learner = handler.get_cookie(COOKIE) or ""
    if not re.fullmatch("[0-9a-f]{32}", learner):
        learner = secrets.token_hex(16)
    handler.set_cookie(COOKIE, learner, expires_days=COOKIE_DAYS, httponly=True, samesite="Lax")
    handler.request.headers[HEADER] = learner


class Desk:
    """Does the kernels' reading and writing, one job at a time and off the server's own thread."""

    def __init__(self) -> None:
        self._store, self._clerk, self._trouble = Store(), ThreadPoolExecutor(1), ""

    async def answer(self, learner: str, request: bytes) -> str:
        try:
            reply = await asyncio.wrap_future(
                self._clerk.submit(remote.answer, StoreKeeper(self._store, learner), request)
            )
        except Unavailable as error:
            if str(error) != self._trouble:
                app_log.warning("Progress is not being saved. %s", error)
            self._trouble = str(error)
            raise
        self._trouble = ""
        return reply


class ProgressRoute(RequestHandler):
    async def post(self, secret: str) -> None:
        learner = self.settings["kernel_manager"].learner_with(secret)
        if learner is None:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        try:
            self.write(await self.settings["desk"].answer(learner, self.request.body))
        except Unavailable:
            self.set_status(HTTPStatus.CONFLICT)
