"""A kernel's line to one table at the server. It always listens, which is how the server knows who is here."""

import threading
import time
from concurrent.futures import Future
from typing import Any

from cards.errors import Refusal
from cardschool.link import Link
from cardschool.progress.records import Unavailable
from cardschool.rooms.seen import Seen
from cardschool.wire import unpacked

_RETRY = 1
"""Seconds."""


class Line:
    def __init__(self, server: Link, game: str, seen: Seen) -> None:
        self._server, self._game, self._seen = server, game, seen
        self._refusal: Refusal | None = None
        self._news, self._lock, self._open = Future[None](), threading.Lock(), True
        threading.Thread(target=self._listen, daemon=True).start()

    def latest(self) -> tuple[Seen, Future[None]]:
        """With a future for the next change. Raises the server's `Refusal` once the table is out of reach."""
        with self._lock:
            if self._refusal:
                raise self._refusal
            return self._seen, self._news

    def do(self, action: str, *details: Any) -> None:
        """Raises a `Refusal`, or `Unavailable`."""
        if answer := self._server.call("table-do", self._seen.table, action, *details):
            self._hear(unpacked(answer))

    def close(self) -> None:
        self._open = False

    def _listen(self) -> None:
        known = self._seen.version
        while self._open and not self._refusal:
            try:
                seen = unpacked(self._server.call("table", self._game, self._seen.table, known, waits=True))
                self._hear(seen, anew=seen.version < known)
                known = seen.version
            except Refusal as refusal:
                self._refusal = refusal
                self._hear(self._seen, anew=True)
            except Unavailable:
                time.sleep(_RETRY)

    def _hear(self, seen: Seen, anew: bool = False) -> None:
        """An answer and the same news may arrive in either order. `anew` is for a server that has started again."""
        with self._lock:
            if anew or seen.version > self._seen.version:
                news, self._seen, self._news = self._news, seen, Future()
                news.set_result(None)
