"""The routes that differ from Voilà's own."""

from dataclasses import replace
from http import HTTPStatus
from typing import Any

from tornado.log import access_log
from tornado.web import Finish, HTTPError, RequestHandler
from tornado.websocket import WebSocketHandler
from voila.tornado.handler import TornadoVoilaHandler

from cards.errors import Refusal
from cardschool import course
from cardschool.runtime.request import is_local
from cardschool.server import plain_pages
from cardschool.server.voila import lab_routes

_TEACHERS = tuple(f"/class/{name}.ipynb" for name in ("projector", "answer", "worksheet", "pool", "probability"))


def log_failure(handler: RequestHandler) -> None:
    if handler.get_status() == HTTPStatus.INTERNAL_SERVER_ERROR:
        access_log.error("%d %s %s", handler.get_status(), handler.request.method, handler.request.path)


class Lesson(plain_pages.LocalizedHandler, TornadoVoilaHandler):  # type: ignore[misc]
    """Renders the course's notebooks and no other file, and only for someone who may have a kernel."""

    def write_error(self, status_code: int, **details: Any) -> None:
        plain_pages.write_error(self, status_code, **details)

    async def get(self, path: str) -> None:
        sign_in, theirs = self.settings["sign_in"], path.endswith(_TEACHERS)
        as_teacher = "teacher" in self.request.arguments or theirs
        if (visitor := (as_teacher and await sign_in.who(self, teaching=True)) or await sign_in.admit(self)) is None:
            return None
        if path not in course.notebook_paths():
            raise HTTPError(HTTPStatus.NOT_FOUND)
        if (page := course.read(course.notebooks() / path, path)).fault and not page.readable:
            return plain_pages.tell(self, page.fault, HTTPStatus.UNPROCESSABLE_ENTITY, visitor=visitor)
        if theirs and visitor.group and not visitor.teacher:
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
            own = refusal.reason.kind == "too-many-pages"
            status = HTTPStatus.TOO_MANY_REQUESTS if own else HTTPStatus.SERVICE_UNAVAILABLE
            plain_pages.tell(
                self, refusal.reason, status, visitor=visitor, retry=True, close_pages=own and self.request.uri
            )


class ClosePages(plain_pages.Page):
    async def post(self) -> None:
        if visitor := await self.settings["sign_in"].who(self):
            await self.settings["kernel_manager"].free(lambda owner: owner.id == visitor.id)
        self.redirect(plain_pages.onward(self), status=HTTPStatus.SEE_OTHER)


def for_the_owner(handler: type) -> type:
    """One of Jupyter's routes to a kernel, closed to all but the person whose page the kernel is for."""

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

        def write_message(self, message: bytes | str, binary: bool = False) -> Any:
            """Voilà's own reads every binary message as the newer protocol, and one in the older hangs the server."""
            return WebSocketHandler.write_message(self, message, binary)

    return Guarded
