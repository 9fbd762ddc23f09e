"""Stands between a browser and a server on the loopback address, to count the bytes and to slow them down."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


class _Connection(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.port_behind)) as behind:
            for end in (self.request, behind):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=_copy, args=(self.request, behind, lambda size: None), daemon=True).start()
            _copy(behind, self.request, self.server.carry)


def _copy(source, target, before_sending):
    with suppress(OSError):
        while data := source.recv(16384):
            before_sending(len(data))
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


class Relay(ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 64

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.port_behind = urlsplit(url).port
        self.url = url.replace(f":{self.port_behind}", f":{self.server_address[1]}")
        self.received = 0
        """The bytes that the browser has been sent."""
        self.bits_a_second = None
        self._turn, self._free_at = threading.Lock(), 0.0

    def carry(self, size):
        """Count some bytes, and wait for as long as the one slow line would take to carry them."""
        with self._turn:
            self.received += size
            if not self.bits_a_second:
                return
            self._free_at = done_at = max(self._free_at, time.monotonic() - 0.01) + 8 * size / self.bits_a_second
        time.sleep(max(0, done_at - time.monotonic()))


@contextmanager
def relay(url):
    with Relay(url) as started:
        threading.Thread(target=started.serve_forever, daemon=True).start()
        try:
            yield started
        finally:
            started.shutdown()
