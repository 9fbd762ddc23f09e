"""The routes that differ from Voilà's own."""

import gzip
import hashlib
import re
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import Any, ClassVar

from tornado.log import access_log
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketHandler
from voila.static_file_handler import MultiStaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler

from cards.errors import Refusal
from cardschool import course
from cardschool.request import is_local
from cardschool.server import site

_MOST_SCRIPTS = 600
_HASHED = re.compile(r"[0-9a-f]{16}")
"""A file whose name changes with its content."""


def log_failure(handler: RequestHandler) -> None:
    if handler.get_status() == HTTPStatus.INTERNAL_SERVER_ERROR:
        access_log.error("%d %s %s", handler.get_status(), handler.request.method, handler.request.path)


class Lesson(site.Speaking, TornadoVoilaHandler):  # type: ignore[misc]
    """Renders the course's notebooks and no other file, and only for someone who may have a kernel."""

    def write_error(self, status_code: int, **details: Any) -> None:
        site.write_error(self, status_code, **details)

    async def get(self, path: str) -> None:
        if (visitor := await self.settings["sign_in"].admit(self)) is None:
            return None
        if path not in course.notebook_paths():
            raise HTTPError(HTTPStatus.NOT_FOUND)
        if (page := course.read(course.notebooks() / path, path)).fault and not page.readable:
            return site.tell(self, page.fault, HTTPStatus.UNPROCESSABLE_ENTITY, visitor=visitor)
        if "classroom" in self.settings and path.endswith("/projector.ipynb") and not visitor.teacher:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        url = self.request.full_url()
        shared = self.settings["public_url"] + (self.request.uri or "")[1:] if is_local(url) else url
        self.visitor = visitor = replace(visitor, url=url, shared_url=shared)
        try:
            async with self.kernel_manager.page_for(visitor):
                await TornadoVoilaHandler.get(self, path)
        except Refusal as refusal:
            own = refusal.reason.kind == "too-many-pages"
            status = HTTPStatus.TOO_MANY_REQUESTS if own else HTTPStatus.SERVICE_UNAVAILABLE
            site.tell(self, refusal.reason, status, visitor=visitor, retry=True, close_pages=own and self.request.uri)


class ClosePages(site.Page):
    async def post(self) -> None:
        if visitor := await self.settings["sign_in"].who(self):
            await self.settings["kernel_manager"].free(lambda owner: owner.id == visitor.id)
        self.redirect(site.onward(self), status=HTTPStatus.SEE_OTHER)


def for_the_owner(handler: type) -> type:
    """One of Jupyter's routes to a kernel, closed to all but the person whose page the kernel is for."""

    class Guarded(handler):  # type: ignore[misc]
        async def prepare(self) -> None:
            kernel_id = self.path_kwargs.get("kernel_id") or self.path_args[0]
            visitor, owner = await self.settings["sign_in"].who(self), self.kernel_manager.owner(kernel_id)
            if owner and visitor and owner.id == visitor.id:
                await super().prepare()
            else:
                self.set_status(HTTPStatus.FORBIDDEN if owner else HTTPStatus.NOT_FOUND)
                RequestHandler.finish(self)

        def on_message(self, message: bytes | str) -> None:
            self.kernel_manager.touch(self.kernel_id)
            super().on_message(message)

        def write_message(self, message: bytes | str, binary: bool = False) -> Any:
            """Voilà's own reads every binary message as the newer protocol, and one in the older hangs the server."""
            return WebSocketHandler.write_message(self, message, binary)

    return Guarded


class Scripts(MultiStaticFileHandler):  # type: ignore[misc]
    """Voilà's hundred scripts: found, read and compressed once, and not for each learner."""

    _ready: ClassVar[dict[str, tuple[str, bytes]]] = {}

    async def get(self, path: str, include_body: bool = True) -> None:
        if not path.endswith(".js") or "gzip" not in self.request.headers.get("Accept-Encoding", ""):
            await super().get(path, include_body)
            return
        if (known := self._ready.get(self.request.path)) is None:
            self.path = self.parse_url_path(path)
            found = self.get_absolute_path(self.root, self.path)
            content = Path(self.validate_absolute_path(self.root, found)).read_bytes()
            known = f'"{hashlib.sha256(content).hexdigest()[:16]}"', gzip.compress(content, compresslevel=6)
            if len(self._ready) < _MOST_SCRIPTS:
                self._ready[self.request.path] = known
        self.set_header("Etag", known[0])
        self.set_header("Cache-Control", "max-age=31536000" if _HASHED.search(path) else "no-cache")
        if self.check_etag_header():
            self.set_status(HTTPStatus.NOT_MODIFIED)
            return
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Content-Encoding", "gzip")
        if include_body:
            self.write(known[1])
