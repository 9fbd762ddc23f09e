"""Builds and runs the server behind `cardschool serve`: its routes, settings, startup and shutdown."""

import asyncio
import ipaddress
import logging
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import segno
from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPServerRequest
from tornado.log import gen_log
from tornado.web import Application, StaticFileHandler
from traitlets.config import Config

from cardschool import course
from cardschool.classes.register import SchoolClass
from cardschool.course import overlay
from cardschool.files import server_locks
from cardschool.server import media_types, page, plain_pages
from cardschool.server.auth import join_pages
from cardschool.server.auth.class_sign_in import SignInByCode
from cardschool.server.internals import VoilaOnOurLoop
from cardschool.server.network import addresses, event_loop
from cardschool.server.network.lan_listener import LanListener
from cardschool.server.network.proxy import THIS_COMPUTER, Network, Proxy
from cardschool.server.services import own_lessons
from cardschool.server.services.call_router import LARGEST_CALL, CallRoute
from cardschool.server.services.school import School
from cardschool.server.services.storage import Storage
from cardschool.server.teacher import (
    all_classes_page,
    homework_pages,
    overview_page,
    roster_page,
    student_pages,
    tables_page,
)
from cardschool.server.voila import handlers, lab_routes, page_faults, scripts
from cardschool.server.voila.kernel_connections import CellRunner, PageChannels
from cardschool.server.voila.kernels import LessonPython, WarmKernels
from cardschool.words import say

TEACHERS_ROUTES: list[Any] = [
    route
    for module in (overview_page, homework_pages, student_pages, tables_page, roster_page)
    for route in module.ROUTES
]
"""The routes of the teacher's pages, without a prefix. The JupyterHub service has them too."""
_FILES, _KERNELS = ("/voila/templates/", "/voila/api/themes/"), ("/api/kernels/", "/voila/api/shutdown/")
"""The routes that are kept from Voilà. Its folder tree, contents listing and file server are not."""
_HARMLESS = ("is not trusted", "events for closed stream", "ping_timeout", "ping timeout")
"""Warnings that are kept out of the log.

They are about stored outputs (lessons have none), a stopping kernel's last messages, and phones that sleep.
"""
_ROOM_FOR_A_SOCKET = 50
"""The most bytes in a folder's path. Beyond this, the name of a socket in that folder would be too long."""
_PING = 10_000
"""The milliseconds between pings to a page. A phone that has gone to sleep is noticed when it fails to answer."""
_KEEP_ALIVE = 5
"""The seconds that an idle connection stays open. A browser opens six to load a page, and would keep them all."""
_OPEN_FILES = 10_000
"""How many open files the server asks for. Each page takes about a dozen, and macOS allows 256 unless asked."""


@dataclass(frozen=True)
class Options:
    """The command-line options of `cardschool serve`."""

    host: str
    port: int
    browser: bool
    class_name: str | None
    public_url: str | None
    """The address that people use, when a proxy stands in front of the server."""
    most_kernels: int
    proxies: tuple[Network, ...] = THIS_COMPUTER


class _Site(Application):
    """A Tornado application that first corrects each request that came through a proxy."""

    def find_handler(self, request: HTTPServerRequest, **named: Any) -> Any:
        if proxy := self.settings.get("proxy"):
            proxy.correct(request)
        return super().find_handler(request, **named)


class CourseApp(VoilaOnOurLoop):
    """Voilà, with only the routes that the course needs, and with the course's own routes added."""

    config_file_paths: tuple[str, ...] = ()
    """This is empty, so that a stray `voila.json` or `voila.py` is not read."""

    def web_application(self, **our_settings: Any) -> Application:
        """Build the Tornado application, with the given settings added to Voilà's."""
        settings = self.init_settings() | {
            "compress_response": True,
            "course_url": "/voila/render/",
            "default_handler_class": plain_pages.NotFound,
            "extensions": self.labextensions_path,
            "kernel_websocket_connection_class": PageChannels,
            "log_function": handlers.log_failure,
            "websocket_max_message_size": LARGEST_CALL,
            "ws_ping_interval": _PING,
            "ws_ping_timeout": 2.5 * _PING,
            "xsrf_cookie_kwargs": {"samesite": "Lax", "secure": our_settings["public_url"].startswith("https:")},
            **our_settings,
        }
        routes: list[Any] = [("/", plain_pages.Home), (f"/voila/render/({overlay.HANDOUT})", handlers.Handout)]
        for pattern, handler, *arguments in self.init_handlers():
            if pattern.startswith(_FILES):
                routes.append((pattern, handler, *arguments))
            elif pattern.startswith(_KERNELS):
                routes.append((pattern, handlers.for_the_owner(handler), *arguments))
            elif pattern.startswith("/voila/render/"):
                routes.append((pattern, handlers.Lesson, *arguments))
        routes += [
            ("/desk/([0-9a-f]+)", CallRoute),
            (f"/{page_faults.ROUTE}", handlers.for_the_owner(page_faults.PageFault)),
            ("/close-pages", handlers.ClosePages),
            ("/static/(.*)", StaticFileHandler, {"path": plain_pages.STATIC}),
            ("/voila/static/(.*)", scripts.Scripts, {"paths": self.static_paths}),
            ("/voila/labextensions/(.*)", scripts.Scripts, {"paths": self.labextensions_path}),
        ]
        routes += [
            *join_pages.ROUTES,
            *lab_routes.ROUTES,
            *all_classes_page.ROUTES,
            *((f"/{pattern}", handler) for pattern, handler in TEACHERS_ROUTES),
        ]
        return _Site(routes, **settings)


def serve(options: Options) -> None:
    """Run the server until SIGTERM or Ctrl+C."""
    sockets = addresses.listen(options.host, options.port)
    _allow_more_open_files()
    media_types.register()
    with (
        server_locks.own_folder(Path(tempfile.gettempdir())) as connection_files,
        asyncio.Runner(loop_factory=event_loop.new_loop) as runner,
    ):
        runner.run(_run(options, sockets, str(connection_files)))


def _allow_more_open_files() -> None:
    """Raise this process's limit on open files to `_OPEN_FILES`, or as near to it as the system allows."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard < 0 else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _voila(connection_files: str) -> CourseApp:
    config = Config()
    page.configure(config)
    config.VoilaConfiguration.multi_kernel_manager_class = WarmKernels
    config.VoilaConfiguration.kernel_spec_manager_class = LessonPython
    config.KernelManager.client_factory = CellRunner
    config.ZMQChannelsWebsocketConnection.limit_rate = False  # It would drop a busy table's messages.
    if sys.platform != "win32" and len(connection_files.encode()) <= _ROOM_FOR_A_SOCKET:
        config.KernelManager.transport = "ipc"  # A TCP port that is picked for a kernel can be taken before it starts.
    app = CourseApp(config=config, root_dir=str(course.notebooks()), log_level=logging.WARNING)
    app.initialize([])
    for log in (app.log, gen_log):
        log.setLevel(logging.WARNING)
        log.addFilter(lambda record: not any(words in str(record.msg) for words in _HARMLESS))
    app.connection_dir = connection_files
    return app


def stop_signal() -> asyncio.Event:
    """Return an event that is set on SIGTERM or Ctrl+C."""
    loop = asyncio.get_running_loop()
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    return stopping


async def _run(options: Options, sockets: list[socket.socket], files: str) -> None:
    try:
        async with School(Storage(), options.class_name).running() as school:
            await own_lessons.read_again(school.storage)
            await _serve_pages(options, sockets, files, school)
    finally:
        await event_loop.cancel_other_tasks()


async def _serve_pages(options: Options, sockets: list[socket.socket], files: str, school: School) -> None:
    app = _voila(files)
    stopping = stop_signal()
    own_url = addresses.own_url(sockets[0])
    urls = [options.public_url] if options.public_url else addresses.shared_urls(sockets[0])
    settings = {"school": school, "sign_in": SignInByCode(school), "public_url": urls[0]}
    settings["lab_builder"] = lab_routes.LabBuilder(Path(files, "lite"))
    if options.public_url:
        settings["proxy"] = Proxy(options.public_url, options.proxies)
    host, port = sockets[0].getsockname()[:2]
    remote = bool(options.public_url) or not ipaddress.ip_address(host).is_loopback
    application = app.web_application(allow_remote_access=remote, **settings)
    new_server = partial(HTTPServer, application, max_body_size=LARGEST_CALL, idle_connection_timeout=_KEEP_ALIVE)
    if not remote:
        application.settings["lan_listener"] = listener = LanListener(port, new_server, application.settings)
        listener.answer_calls(school.router)
    server = new_server()
    kernels = app.kernel_manager
    group = school.register.find(school.only) if school.only is not None else None
    school.close_pages = lambda ids: kernels.free(lambda owner: owner.id in ids)
    kernels.calls_url = f"{own_url}desk/"
    kernels.most = options.most_kernels
    kernels.expected = len(group.learners) if group else 0
    try:
        await kernels.warm_up()
        server.add_sockets(sockets)
        _announce(urls if group else [options.public_url or own_url], group)
        if options.browser:
            first_page = f"{options.public_url or own_url}teach/{group.teacher_key}" if group else own_url
            threading.Thread(target=webbrowser.open, args=(first_page,), daemon=True).start()
        await stopping.wait()
    finally:
        server.stop()
        await kernels.close()


def _announce(urls: list[str], group: SchoolClass | None) -> None:
    """Print any faults in the course and the address to go to. For a class, add a QR code and the teacher's link."""
    for fault in overlay.faults():
        print(say(fault), file=sys.stderr)
    if group:
        with suppress(UnicodeError):  # An old Windows console has no block characters.
            segno.make_qr(urls[0]).terminal(compact=True, border=2)
        print(f"The teacher's private link: {urls[0]}teach/{group.teacher_key}")
        if urls[1:]:
            print(f"If students cannot connect, try {' or '.join(urls[1:])}")
    print(f"{group.name if group else 'Cardschool'} is at {urls[0]} (Ctrl+C stops it)", flush=True)
