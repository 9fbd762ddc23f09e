"""A kernel's HTTP connection to the server, which knows whose page the kernel belongs to.

So a served kernel holds no database code or password, and can touch no other learner's records.
"""

import json
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Any, Generic, TypeVar
from urllib.parse import urlsplit

from cards.errors import Refusal
from cards.reasons import Reason
from cardschool.progress.records import Unavailable
from cardschool.runtime.calls import Call, StoreCall
from cardschool.saved.declaration import ChangedElsewhere, WriteRejected

T = TypeVar("T")
_RETRY = 1
"""The seconds that a feed waits after a failed call."""


@dataclass(frozen=True)
class HttpServer:
    """A `Server` that sends each call as one POST. `token` is only needed on a JupyterHub."""

    url: str
    token: str = ""

    def call(self, call: Call[T]) -> T:
        address = urlsplit(self.url)
        headers = {"Authorization": f"token {self.token}"} if self.token else {}
        connection = HTTPConnection(address.netloc, timeout=call.timeout())
        try:
            connection.request("POST", address.path, call.written(), headers)
            reply = connection.getresponse()
            if reply.status == HTTPStatus.UNPROCESSABLE_ENTITY:
                reason = Reason(*json.load(reply))
                raise ChangedElsewhere() if reason == ChangedElsewhere().reason else Refusal(reason)
            if reply.status == HTTPStatus.BAD_REQUEST and isinstance(call, StoreCall) and call.method == "write":
                raise WriteRejected.for_part(type(call.arguments["write"]).__name__)  # It would fail every time.
            if reply.status != HTTPStatus.OK:
                raise Unavailable(reply.reason)
            return call.read_reply(reply.read())
        except (OSError, HTTPException) as error:
            raise Unavailable(str(error)) from error
        finally:
            connection.close()

    def follow(self, first: T, since: Callable[[int], Call[Any]]) -> "HttpFeed[T]":
        return HttpFeed(first, lambda version: self.call(since(version)))


class HttpFeed(Generic[T]):
    """A `Feed` whose thread always has a call waiting, which is also how the server knows who is at a table."""

    def __init__(self, first: T, wait: Callable[[int], T]) -> None:
        self._value: Any = first
        self._refusal: Refusal | None = None
        self._next_change = Future[None]()
        self._lock = threading.Lock()
        self._open = True
        threading.Thread(target=self._listen, args=(wait,), daemon=True).start()

    def latest(self) -> tuple[T, Future[None]]:
        with self._lock:
            if self._refusal:
                raise self._refusal
            return self._value, self._next_change

    def hear(self, value: Any) -> None:
        """Take in a copy of the value, unless it is older.

        A reply and the feed's own copy may arrive in either order.
        """
        with self._lock:
            if value.version >= self._value.version:
                old, self._value = self._value, value
                if value != old:
                    self._wake()

    def close(self) -> None:
        self._open = False

    def _listen(self, wait: Callable[[int], T]) -> None:
        while self._open:
            try:
                self.hear(wait(self._value.version))
            except Refusal as refusal:
                with self._lock:
                    self._refusal = refusal
                    self._open = False
                    self._wake()
            except Unavailable:
                time.sleep(_RETRY)

    def _wake(self) -> None:
        change, self._next_change = self._next_change, Future()
        change.set_result(None)
