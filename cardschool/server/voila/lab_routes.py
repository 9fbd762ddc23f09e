"""Serves the code labs, which JupyterLite runs in each student's browser.

Its files are sent with a policy that gives the page no origin, so no cookies or storage, and lets it fetch nothing but
those files. The page around it does the saving.
"""

import asyncio
import hashlib
import json
import mimetypes
import subprocess
import sys
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any

from tornado.log import app_log
from tornado.web import HTTPError, RequestHandler, StaticFileHandler

from cards.errors import Refusal
from cards.reasons import because
from cardschool import saved
from cardschool.course import Page, labs
from cardschool.progress.records import FinishedLesson, History, Unavailable, timestamp
from cardschool.saved.changes import Change
from cardschool.saved.declaration import Unreadable
from cardschool.saved.lab_code import LabCode
from cardschool.serialization import CONVERTER, MALFORMED
from cardschool.server import plain_pages
from cardschool.server.auth.visitors import Visitor
from cardschool.server.services.storage import Storage
from cardschool.words import language, say

_SANDBOX = "allow-scripts allow-downloads allow-forms allow-modals"
_PATIENCE = 20
"""Seconds for which a page is kept waiting, before it asks again."""


class LabBuilder:
    """Gets JupyterLite ready when the first lab is opened, in a process of its own."""

    def __init__(self, own_folder: Path) -> None:
        self._own_folder = own_folder
        self.folders: tuple[Path, ...] = ()
        """Once it is ready: the folder of the course's own code, and the folder of the rest of JupyterLite."""
        self.own_files: set[str] = set()
        self._work: asyncio.Task[None] | None = None

    async def ready(self) -> bool:
        """Start the build if need be, wait a while for it, and say whether it has finished.

        If it failed, raise `ChildProcessError` once. The next call starts it again.
        """
        work = self._work = self._work or asyncio.create_task(self._prepare())
        await asyncio.wait([work], timeout=_PATIENCE)
        if work.done() and not self.folders:
            self._work = None
            raise ChildProcessError
        return work.done()

    async def _prepare(self) -> None:
        command = sys.executable, "-m", "cardschool.site.served_labs", str(self._own_folder)
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, stdin=subprocess.DEVNULL
        ) as child:
            try:
                output, errors = await asyncio.to_thread(child.communicate)
            finally:
                child.kill()
        if child.returncode:
            app_log.error("%s %s", say(because("labs-not-ready")), errors.decode(errors="replace")[-2000:])
        else:
            self.own_files = {f"wheels/{file.name}" for file in (self._own_folder / "wheels").iterdir()}
            self.folders = self._own_folder, Path(json.loads(output.splitlines()[-1]))


def _lite_url(handler: RequestHandler) -> str:
    return f"{handler.request.protocol}://{handler.request.host}/lite/"


def _token(visitor: Visitor) -> str:
    """Return a hash of a visitor's id, by which a lab's page says whose work it is saving."""
    return hashlib.sha256(visitor.id.encode()).hexdigest()[:16]


def show(handler: RequestHandler, page: Page, visitor: Visitor) -> None:
    """Render the page that holds a lab in a sandboxed frame."""
    server = {"who": _token(visitor), "xsrf": handler.xsrf_token.decode(), "sandbox": _SANDBOX}
    facts = labs.frame(page, ".ipynb", lite="/lite/", server=server)
    plain_pages.show(
        handler, "lab.html", policy=f"; frame-src {_lite_url(handler)}", look="/static/", visitor=visitor, **facts
    )


class LiteFiles(StaticFileHandler):
    """Serves JupyterLite's files. They are the same for everyone, and so need no sign-in."""

    def initialize(self) -> None:  # type: ignore[override]
        super().initialize("")

    async def get(self, path: str, include_body: bool = True) -> None:
        folders = self.settings["lab_builder"].folders
        if not folders:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        own_folder, other_folder = folders
        self.root = str(own_folder if path in self.settings["lab_builder"].own_files else other_folder)
        self._name = path
        with suppress(OSError, ValueError):
            if "gzip" in self.request.headers.get("Accept-Encoding", "") and Path(self.root, f"{path}.gz").is_file():
                path += ".gz"
        await super().get(path, include_body)

    def get_content_type(self) -> str:
        media_type = mimetypes.guess_type(self._name)[0] or "application/octet-stream"
        return f"{media_type}; charset=utf-8" if media_type == "text/html" else media_type

    def set_extra_headers(self, path: str) -> None:
        if path != self._name:
            self.set_header("Content-Encoding", "gzip")

    def set_default_headers(self) -> None:
        allowed = f"{_lite_url(self)} data: blob: 'unsafe-inline' 'unsafe-eval'"
        policy = f"sandbox {_SANDBOX}; default-src {allowed}; form-action 'none'; frame-src 'none'; base-uri 'none'"
        self.set_header("Content-Security-Policy", policy)
        self.set_header("Access-Control-Allow-Origin", "*")
        self.set_header("Cache-Control", "no-cache")


class LabCall(plain_pages.Page):
    """Answers the page around a lab: whether JupyterLite is ready, what work is saved, and saving more.

    Each request says whose page it comes from, since someone else may have signed in meanwhile.
    """

    async def post(self, what: str) -> None:
        try:
            given = json.loads(self.request.body)
            visitor = await self.settings["sign_in"].who(self)
            if not visitor or given["who"] != _token(visitor):
                raise HTTPError(HTTPStatus.FORBIDDEN)
            code = given["language"] if given["language"] in language.LANGUAGES else language.ENGLISH
            with language.speaking(code):
                answer: Any = {"ready": self._ready, "work": self._work, "save": self._save}[what]
                self.write(await answer(self.settings["school"].storage, visitor.id, given))
        except MALFORMED:
            raise HTTPError(HTTPStatus.BAD_REQUEST) from None
        except asyncio.CancelledError:  # The server is stopping.
            self.set_status(HTTPStatus.CONFLICT)

    async def _ready(self, *_asked: object) -> Any:
        try:
            return {"ready": await self.settings["lab_builder"].ready()}
        except ChildProcessError:
            self.set_status(HTTPStatus.SERVICE_UNAVAILABLE)
            return say(because("labs-not-ready"))

    async def _work(self, storage: Storage, who: str, _given: Any) -> Any:
        """Return the cells of each lab that the student has changed."""
        work = {}
        for page in labs.pages():
            value = saved.LAB_CODE.of(page.path)
            with suppress(Unreadable):  # It is moved aside, and not lost, if the student saves this lab again.
                if data := await storage.saved(who, value.name):
                    work[page.path] = list(map(vars, value.from_json(data).cells))
        return work

    async def _save(self, storage: Storage, who: str, given: Any) -> Any:
        """Save changed labs and passed checks. The reply has a sentence to show if anything was merged or refused."""
        pages = {page.path: page for page in labs.pages()}
        notice = ""
        refused = []
        for path, edit in given["work"].items():
            try:
                if await _save_lab(storage, who, pages[path], edit):
                    notice = say(because("lab-was-merged"))
            except Refusal as refusal:
                notice = say(refusal.reason)
                refused.append(path)
        known_checks = {check for page in pages.values() for check in labs.checks(page)}
        for check in known_checks & set(given["passed"]):
            name = labs.record_of(check)
            finished: tuple[str, ...] = ()
            with suppress(Unavailable):  # Recording a pass twice does no harm, and losing it would.
                finished = (await storage.summary(who)).lessons
            if name not in finished:
                await storage.write(who, History(lessons=(FinishedLesson(at=timestamp(), name=name),)))
        return {"notice": notice, "refused": refused}


async def _save_lab(storage: Storage, who: str, page: Page, edit: Any) -> bool:
    """Save one lab's cells, given as they were `before` and are `after`. Return whether they had to be merged."""
    value = saved.LAB_CODE.of(page.path)
    before, after = (CONVERTER.structure({"cells": edit[when]}, LabCode) for when in ("before", "after"))
    change = Change.of(value, before, after)
    value.check_limits(after, change.after)
    await storage.write(who, change)
    with suppress(Unavailable):
        return bool(await storage.saved(who, value.name) != change.after)
    return False


ROUTES = [("/lite/(.*)", LiteFiles), ("/labs/(ready|work|save)", LabCall)]
