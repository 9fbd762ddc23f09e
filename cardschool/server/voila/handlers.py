"""The request handlers that replace or guard Voilà's own: rendering a lesson, and reaching its kernel."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import Any

from tornado.log import access_log
from tornado.web import Finish, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler
from voila.tornado.handler import TornadoVoilaHandler

from cards.errors import Refusal
from cardschool import course
from cardschool.course import overlay, prose_links
from cardschool.runtime.request import is_local
from cardschool.server import plain_pages
from cardschool.server.services import own_lessons
from cardschool.server.voila import lab_routes

_TEACHERS = tuple(f"/class/{name}.ipynb" for name in ("projector", "answer", "worksheet", "pool", "probability"))
"""The notebooks that, within a class, only the teacher may open."""


def log_failure(handler: RequestHandler) -> None:
    """Log a request only if it failed with an internal error."""
    if handler.get_status() == HTTPStatus.INTERNAL_SERVER_ERROR:
        access_log.error("%d %s %s", handler.get_status(), handler.request.method, handler.request.path)


class Lesson(plain_pages.LocalizedHandler, TornadoVoilaHandler):  # type: ignore[misc]
    """Renders the course's notebooks and no other file, and only for someone who may have a kernel."""

    def write_error(self, status_code: int, **details: Any) -> None:
        plain_pages.write_error(self, status_code, **details)

    async def get(self, path: str) -> None:
        sign_in = self.settings["sign_in"]
        is_teachers_page = path.endswith(_TEACHERS)
        visitor = None
        if "teacher" in self.request.arguments or is_teachers_page:
            visitor = await sign_in.who(self, teaching=True)
        visitor = visitor or await sign_in.admit(self)
        if visitor is None:
            return None
        await own_lessons.take_in_changes(self.settings["school"].storage)
        if path not in course.notebook_paths():
            raise HTTPError(HTTPStatus.NOT_FOUND)
        page = course.read(course.notebooks() / path, path)
        if page.fault and not page.readable:
            return plain_pages.tell(self, page.fault, HTTPStatus.UNPROCESSABLE_ENTITY, visitor=visitor)
        if is_teachers_page and visitor.group and not visitor.teacher:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        if page.folder == course.LABS and self.get_argument("view", "") != "page":
            return lab_routes.show(self, page, await sign_in.who(self) or visitor)
        url = self.request.full_url()
        shared = self.settings["public_url"] + (self.request.uri or "")[1:] if is_local(url) else url
        self.visitor = visitor = replace(visitor, url=url, shared_url=shared)
        try:
            async with self.kernel_manager.page_for(visitor):
                await TornadoVoilaHandler.get(self, path)
        except Refusal as refusal:
            has_too_many = refusal.reason.kind == "too-many-pages"
            status = HTTPStatus.TOO_MANY_REQUESTS if has_too_many else HTTPStatus.SERVICE_UNAVAILABLE
            close_pages = has_too_many and self.request.uri
            plain_pages.tell(self, refusal.reason, status, visitor=visitor, retry=True, close_pages=close_pages)


class Handout(plain_pages.Page):
    """Sends a file that one of a teacher's lessons links to, to anyone who may open the lessons."""

    async def get(self, path: str) -> None:
        if not await self.settings["sign_in"].admit(self):
            return
        await own_lessons.take_in_changes(self.settings["school"].storage)
        laid = overlay.current()
        if not laid or path not in laid.handouts:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        kind = prose_links.media_type(Path(path))
        self.set_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "private, no-cache")
        if "html" in kind or "xml" in kind:  # Its scripts must not act as the person who opens it.
            self.set_header("Content-Security-Policy", "sandbox allow-scripts allow-popups allow-modals")
        self.write(laid.handouts[path])


class ClosePages(plain_pages.Page):
    """Closes all of a visitor's open pages, for someone who has too many to open another."""

    async def post(self) -> None:
        if visitor := await self.settings["sign_in"].who(self):
            await self.settings["kernel_manager"].free(lambda owner: owner.id == visitor.id)
        self.redirect(plain_pages.onward(self), status=HTTPStatus.SEE_OTHER)


def _ignore_a_closed_page(sending: asyncio.Future[None]) -> None:
    """Keep a message out of the error log if it failed only because its page closed while it was being sent."""
    with suppress(WebSocketClosedError, asyncio.CancelledError):
        sending.result()


def for_the_owner(handler: type) -> type:
    """Wrap one of Jupyter's handlers for a kernel, so that only the person whose page the kernel runs may use it."""

    class Guarded(handler):  # type: ignore[misc]
        async def prepare(self) -> None:
            kernel_id = self.path_kwargs.get("kernel_id") or self.path_args[0]
            owner = self.kernel_manager.owner(kernel_id)
            visitor = await self.settings["sign_in"].who(self, teaching=bool(owner and owner.teacher))
            if owner and visitor and owner.id == visitor.id:
                await super().prepare()
            else:
                self.set_status(HTTPStatus.FORBIDDEN if owner else HTTPStatus.NOT_FOUND)
                RequestHandler.finish(self)

        async def pre_get(self) -> None:
            await super().pre_get()
            if self.connection is None:  # The learner left the page while it was connecting, which is no error.
                raise Finish

        def on_message(self, message: bytes | str) -> None:
            self.kernel_manager.touch(self.kernel_id)
            super().on_message(message)

        def write_message(self, message: bytes | str, binary: bool = False) -> None:
            """Send a message as it is, or drop it if the learner has left the page.

            Voilà's own method reads every binary one as the newer protocol, and hangs on the older.
            """
            with suppress(WebSocketClosedError):
                WebSocketHandler.write_message(self, message, binary).add_done_callback(_ignore_a_closed_page)

    return Guarded
