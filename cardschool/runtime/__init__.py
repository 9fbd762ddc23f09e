"""What a lesson needs from the place where it runs: a progress store, background work, and perhaps a server.

A lesson knows only the protocols below, so it needs no thread or socket. Start with `Runtime`, which `kernel.py`,
`browser.py` and `lite.py` each implement. `calls.py` lists what a lesson may ask of a server.
"""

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
    """A result that may not be ready yet. It is the part of a future that a table needs."""

    def done(self) -> bool: ...

    def result(self) -> T_co: ...

    def cancel(self) -> bool: ...

    def add_done_callback(self, then: Callable[[Any], object], /) -> None: ...


class Feed(Protocol[T]):
    """A value at the server, kept up to date."""

    def latest(self) -> tuple[T, Pending[None]]:
        """Return the value, and something to wait on for its next change.

        Raise the server's `Refusal` once the value is out of reach.
        """

    def hear(self, value: T) -> None:
        """Take in a copy of the value that came as the reply to a call."""

    def close(self) -> None:
        """Stop following the value."""


class Server(Protocol):
    """A lesson's connection to the server."""

    def call(self, call: "Call[T]") -> T:
        """Make a call and return its reply. Raise `Unavailable`, or the server's `Refusal`."""

    def follow(self, first: T, since: Callable[[int], "Call[Any]"]) -> Feed[T]:
        """Keep a value up to date, starting from `first`.

        `since` takes the latest known `version`, and makes the call that waits for a value with another one.
        """


class Cell(NamedTuple):
    """The notebook cell that is running."""

    page: str
    """The id of its page in the course."""
    id: str
    code: str
    zone: str = ""
    """The reader's time zone, where that may not be this computer's."""


class Runtime(Protocol):
    """The place where a lesson runs: a Jupyter kernel, a browser's worker, or JupyterLite."""

    server: Server | None

    def progress_store(self) -> "ProgressStore":
        """Return the store that keeps this learner's record."""

    def keep_across_restarts(self, held: "HeldWrites") -> None:
        """Where it is possible, give a page the writes that an earlier one left held, and keep its own when it ends."""

    def ahead(self, work: Callable[[], T]) -> Pending[T]:
        """Start some slow work, in the background if there is one. The work must not touch a widget."""

    def running_cell(self) -> Cell | None:
        """Return the notebook cell that is running, or None if this runtime cannot tell."""


@cache
def current() -> Runtime:
    """Return this process's runtime.

    It is a kernel's, unless `CARDSCHOOL_RUNTIME` names another module with a `start()`.
    """
    started: Runtime = importlib.import_module(
        os.environ.get("CARDSCHOOL_RUNTIME", "cardschool.runtime.kernel")
    ).start()
    return started
