"""A plain file server for the static site, under a sub-path, on this computer's loopback address."""

import gzip
import io
import threading
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BELOW = "/a-school/cards/"


@cache
def zipped(path, _changed):
    return gzip.compress(Path(path).read_bytes(), 6)


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(BELOW[:-1]) if path.startswith(BELOW) else "/outside")

    def send_head(self):
        """A host that compresses does so for all but the packs, which are of no type that it knows."""
        file = Path(self.translate_path(self.path))
        if not self.server.compresses or not file.is_file() or "If-Modified-Since" in self.headers:
            return super().send_head()
        plain, changed = file.suffix in (".pack", ".zip"), file.stat().st_mtime
        content = file.read_bytes() if plain else zipped(file, changed)
        self.send_response(200)
        headers = {"Content-Type": self.guess_type(file), "Last-Modified": self.date_time_string(changed)}
        for header in {
            **headers,
            "Content-Length": len(content),
            **({} if plain else {"Content-Encoding": "gzip"}),
        }.items():
            self.send_header(*header)
        self.end_headers()
        self.server.sent += len(content)
        return io.BytesIO(content)

    def log_request(self, *_):
        self.server.asked.append(self.path.removeprefix(BELOW))

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder, compresses):
        super().__init__(("127.0.0.1", 0), Files)
        self.folder, self.compresses, self.sent = folder, compresses, 0
        self.asked = []
        self.url = f"http://127.0.0.1:{self.server_port}{BELOW}"

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A page that is left drops its connections."""


@contextmanager
def hosting(folder, compresses=False):
    host = Host(folder, compresses)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


def kept_offline(page):
    page.wait_for_function("tab.state.offline", timeout=90_000)
