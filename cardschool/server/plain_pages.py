"""Renders the plain HTML pages, which need no kernel: joining, the teacher's, and errors. Every value is escaped."""

import asyncio
from contextlib import AbstractContextManager, suppress
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
from markupsafe import Markup
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import course, qr, share
from cardschool.progress.records import Unavailable
from cardschool.server.internals import SurroundedHandler
from cardschool.server.services.long_poll import ChangeNotifier
from cardschool.words import language, names, say

LANGUAGE_COOKIE = "cardschool_language"
STATIC = share.STATIC
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'self'; base-uri 'none'"
_LONGEST_QUIET = 5
"""The most seconds that a page waits for a change.

Some changes are not announced, as when a command edits the class.
"""
_CAUSES = {
    HTTPStatus.NOT_FOUND: because("no-such-page"),
    HTTPStatus.FORBIDDEN: because("page-is-not-yours"),
}


def home() -> str:
    """Return the path of the course's home page in the current language."""
    return f"/voila/render/{course.home()}"


def onward(handler: RequestHandler) -> str:
    """Return the page that a form was on the way to, if it is one of the course's own.

    Otherwise return the home page.
    """
    wanted = handler.get_argument("next", "")
    is_ours = wanted.startswith("/voila/render/") and wanted.isascii() and wanted.isprintable()
    return wanted if is_ours else home()


@cache
def _templates() -> jinja2.Environment:
    pages = jinja2.FileSystemLoader([Path(__file__).with_name("pages"), share.SITE])
    templates = jinja2.Environment(loader=pages, autoescape=True, extensions=["jinja2.ext.i18n"], trim_blocks=True)
    templates.install_gettext_callables(language._, language.ngettext, newstyle=True)  # type: ignore[attr-defined]
    templates.globals |= {"say": say, "day": names.day, "decimal": names.decimal}
    templates.globals["qr_code"] = lambda url: Markup(qr.svg(url))
    return templates


def show(handler: RequestHandler, template: str, status: int = HTTPStatus.OK, policy: str = "", **facts: Any) -> None:
    """Finish a request by rendering a template with `facts`. `policy` is added to the usual Content-Security-Policy."""
    handler.set_status(status)
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Cache-Control": "no-store",
        "Content-Security-Policy": _POLICY + policy,
        "Referrer-Policy": "same-origin",
    }
    for name, value in headers.items():
        handler.set_header(name, value)
    usual = {
        "base": handler.settings.get("prefix", "/"),
        "xsrf": Markup(handler.xsrf_form_html()),
        "lang": language.current(),
        "languages": language.LANGUAGES,
    }
    handler.finish(_templates().get_template(template).render(usual | facts))


def tell(handler: RequestHandler, reason: Reason, status: int, **facts: Any) -> None:
    """Finish a request with a page that shows one message."""
    show(handler, "notice.html", status, message=say(reason), **facts)


def write_error(handler: RequestHandler, status_code: int, **details: Any) -> None:
    """Finish a failed request with a page that explains the failure."""
    error = details.get("exc_info", (None, None))[1]
    if isinstance(error, Refusal):
        tell(handler, because("both", first=error.reason, second=because("class-unchanged")), HTTPStatus.BAD_REQUEST)
    elif isinstance(error, Unavailable):
        tell(handler, because("store-is-failing"), HTTPStatus.SERVICE_UNAVAILABLE, retry=True)
    else:
        tell(handler, _CAUSES.get(HTTPStatus(status_code), because("page-failed")), status_code)


class LocalizedHandler(SurroundedHandler):
    """Answers in the language of the page asked for, or else the one last chosen, or else the browser's."""

    def surroundings(self) -> AbstractContextManager[None]:
        folder = self.request.path.removeprefix("/voila/render/").partition("/")[0]
        chosen = (code for code in (folder, self.get_cookie(LANGUAGE_COOKIE)) if code in language.LANGUAGES)
        code = next(chosen, None) or language.preferred(self.request.headers.get("Accept-Language", ""))
        return language.speaking(code)


class Home(LocalizedHandler):
    """Redirects to the course's home page in the visitor's language."""

    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.redirect(self.settings["course_url"] + course.home())


class Page(LocalizedHandler):
    """The base of the plain pages. It refuses forms that other sites post, and explains errors."""

    def prepare(self) -> Any:
        if self.request.method == "POST":
            self.check_xsrf_cookie()
            if self.request.headers.get("Sec-Fetch-Site", "").endswith("-site"):  # Another port can read the cookie.
                raise HTTPError(HTTPStatus.FORBIDDEN)

    async def wait_for(self, changes: ChangeNotifier) -> None:
        """Hold a request from `follow.js` while its `known` version is the latest, then set the `Version` header."""
        with suppress(asyncio.CancelledError):  # The server is stopping.
            await changes.since(self.get_argument("known", None), _LONGEST_QUIET)
        self.set_header("Version", changes.version)

    async def send_file(self, file: Path, name: str, kind: str) -> None:
        """Send a file as a download, a part at a time. `name` is what to save it as, and `kind` is its media type."""
        self.set_header("Content-Type", kind)
        self.set_header(
            "Content-Disposition", f"attachment; filename={file.name}; filename*=UTF-8''{quote(name, safe='')}"
        )
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Length", file.stat().st_size)
        with file.open("rb") as content, suppress(StreamClosedError):
            while part := content.read(2**20):
                self.write(part)
                await self.flush()

    def write_error(self, status_code: int, **details: Any) -> None:
        write_error(self, status_code, **details)

    def log_exception(self, kind: Any, error: Any, traceback: Any) -> None:
        if not isinstance(error, Refusal | Unavailable | HTTPError):
            super().log_exception(kind, error, traceback)


class NotFound(Page):
    def prepare(self) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)
