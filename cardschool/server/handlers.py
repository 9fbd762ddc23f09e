"""The routes that differ from Voilà's own."""

import gzip
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import Any

from tornado.log import access_log
from tornado.web import HTTPError, RequestHandler
from voila.static_file_handler import MultiStaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler

from cardschool import course
from cardschool.server import learners
from cardschool.words.language import _


def log_failure(handler: RequestHandler) -> None:
    if handler.get_status() >= HTTPStatus.INTERNAL_SERVER_ERROR:
        access_log.error("%d %s %s", handler.get_status(), handler.request.method, handler.request.path)


class NotFound(RequestHandler):
    def prepare(self) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        missing = status_code == HTTPStatus.NOT_FOUND
        message = _("There is no such page.") if missing else _("This page could not be opened.")
        template = self.settings["voila_jinja2_env"].get_template("error.html")
        self.finish(template.render(base_url="/", status_message=message, back=_("Go to the lessons")))


class Lesson(TornadoVoilaHandler):  # type: ignore[misc]
    """Renders the course's notebooks and no other file."""

    write_error = NotFound.write_error

    async def get(self, path: str) -> None:
        if path not in course.notebook_paths():
            raise HTTPError(HTTPStatus.NOT_FOUND)
        learners.identify(self)
        await super().get(path)


class Scripts(MultiStaticFileHandler):  # type: ignore[misc]
    """Voilà's megabytes of script, compressed once and not for each learner."""

    async def get(self, path: str, include_body: bool = True) -> None:
        if not path.endswith(".js") or "gzip" not in self.request.headers.get("Accept-Encoding", ""):
            await super().get(path, include_body)
            return
        self.path = self.parse_url_path(path)
        found = self.get_absolute_path(self.root, self.path)
        self.absolute_path = self.validate_absolute_path(self.root, found)
        self.modified = self.get_modified_time()
        self.set_headers()
        if self.should_return_304():
            self.set_status(HTTPStatus.NOT_MODIFIED)
            return
        self.set_header("Content-Encoding", "gzip")
        if include_body:
            self.write(_compressed(self.absolute_path, self.modified))


@lru_cache(maxsize=512)
def _compressed(path: str, modified: object) -> bytes:
    return gzip.compress(Path(path).read_bytes(), compresslevel=6)
