"""What the place where a lesson runs supplies. A lesson knows only these, so it needs no thread or socket."""

import importlib
import os
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from cardschool.progress.held_writes import HeldWrites
    from cardschool.progress.store import ProgressStore
    from cardschool.runtime.calls import Call

SERVER_ADDRESS = "CARDSCHOOL_DESK_URL"
"""The variable that says where the server is. Under `cardschool serve` each kernel's address is its own secret."""
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Pending(Protocol[T_co]):
    """As much of a future as a table waits on."""

    def done(self) -> bool: ...

    def result(self) -> T_co: ...

    def cancel(self) -> bool: ...

    def add_done_callback(self, then: Callable[[Any], object], /) -> None: ...


class Feed(Protocol[T]):
    """A value at the server, kept up to date."""

    def latest(self) -> tuple[T, Pending[None]]:
        """With the next change. Raises the server's `Refusal` once the value is out of reach."""

    def hear(self, value: T) -> None:
        """One that came as the answer to a call."""

    def close(self) -> None: ...


class Server(Protocol):
    def call(self, call: "Call[T]") -> T:
        """Raises `Unavailable`, or the server's `Refusal`."""

    def follow(self, first: T, since: Callable[[int], "Call[Any]"]) -> Feed[T]:
        """`since` makes the call that waits for a value with another `version` than the one given."""


class Cell(NamedTuple):
    page: str
    """Its id in the course."""
    id: str
    code: str
    zone: str = ""
    """Its reader's time zone, where that may not be this computer's."""


class Runtime(Protocol):
    server: Server | None

    def progress_store(self) -> "ProgressStore": ...

    def keep_across_restarts(self, held: "HeldWrites") -> None:
        """Where it is possible, give a page the writes that an earlier one left held, and keep its own when it ends."""

    def ahead(self, work: Callable[[], T]) -> Pending[T]:
        """Start some thinking, in the background if there is one. It must not touch a widget."""

    def running_cell(self) -> Cell | None: ...


@cache
def current() -> Runtime:
    """`CARDSCHOOL_RUNTIME` may name another module with a `start()`."""
    started: Runtime = importlib.import_module(
        os.environ.get("CARDSCHOOL_RUNTIME", "cardschool.runtime.kernel")
    ).start()
    return started
