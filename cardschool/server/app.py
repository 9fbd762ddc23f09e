"""The server behind `cardschool serve`."""

import asyncio
import errno
import ipaddress
import logging
import signal
import socket
import tempfile
import threading
import webbrowser
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.log import gen_log
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from cardschool import course
from cardschool.server import handlers, learners, page
from cardschool.server.kernels import LessonPython, WarmKernels

_VOILA_ROUTES = ("/api/kernels/", "/voila/templates/", "/voila/api/shutdown/", "/voila/api/themes/")
"""The routes that are kept as Voilà has them. Its folder tree, contents listing and file server are not."""
_HARMLESS = ("is not trusted", "websocket_ping_timeout")
"""Warnings about stored outputs, of which lessons have none, and about Jupyter's own default timeout."""


class CourseApp(Voila):  # type: ignore[misc]
    config_file_paths: tuple[str, ...] = ()
    """A stray `voila.json` or `voila.py` has no say."""

    def web_application(self, local: bool) -> Application:
        settings = self.init_settings() | {
            "compress_response": True,
            "allow_remote_access": not local,
            "default_handler_class": handlers.NotFound,
            "desk": learners.Desk(),
            "log_function": handlers.log_failure,
        }
        routes: list[Any] = [("/", RedirectHandler, {"url": f"/voila/render/{course.HOME}", "permanent": False})]
        for pattern, handler, *arguments in self.init_handlers():
            if pattern.startswith(_VOILA_ROUTES):
                routes.append((pattern, handler, *arguments))
            elif pattern.startswith("/voila/render/"):
                routes.append((pattern, handlers.Lesson, *arguments))
        routes.append(("/progress/([0-9a-f]+)", learners.ProgressRoute))
        routes.append(("/voila/static/(.*)", handlers.Scripts, {"paths": self.static_paths}))
        routes.append(("/voila/labextensions/(.*)", handlers.Scripts, {"paths": self.labextensions_path}))
        return Application(routes, **settings)


def serve(host: str, port: int, browser: bool) -> None:
    """Run until SIGTERM or Ctrl+C. Raises OSError, with a one-line cause, if it cannot listen."""
    sockets = _listen(host, port)
    with tempfile.TemporaryDirectory(prefix="cardschool-") as connection_files:
        asyncio.run(_run(sockets, connection_files, browser))


def _listen(host: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, host)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"port {port} is in use; choose another with --port") from None
        raise OSError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    except UnicodeError:
        raise OSError(f"cannot listen on {host}: not a host name") from None


async def _run(sockets: list[socket.socket], connection_files: str, browser: bool) -> None:
    config = Config()
    page.configure(config)
    config.VoilaConfiguration.multi_kernel_manager_class = WarmKernels
    config.VoilaConfiguration.kernel_spec_manager_class = LessonPython
    config.VoilaConfiguration.http_header_envs = [learners.HEADER]
    app = CourseApp(config=config, root_dir=str(course.notebooks()), log_level=logging.WARNING)
    app.initialize([])
    for log in (app.log, gen_log):
        log.addFilter(lambda record: not any(words in str(record.msg) for words in _HARMLESS))
    app.connection_dir = connection_files

    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))

    host, port = sockets[0].getsockname()[:2]
    address = ipaddress.ip_address(host)
    server = HTTPServer(app.web_application(local=address.is_loopback))
    name = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    url = f"http://{name}:{port}/"
    app.kernel_manager.progress_url = f"{url}progress/"
    try:
        await app.kernel_manager.warm_up()
        server.add_sockets(sockets)
        print(f"Cardschool is at {url} (Ctrl+C stops it)", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        await stopping.wait()
    finally:
        server.stop()
        await app.kernel_manager.close()
