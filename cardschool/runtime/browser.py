"""The runtime of the static site's web worker, which has one thread and never waits. Its driver asks what is due."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Any, TypeVar

from cards.pausing import Pausable, Paused
from cardschool.progress.held_writes import HeldWrites
from cardschool.progress.rows import RowProgress
from cardschool.runtime import Cell, Server

T = TypeVar("T")
LIBRARIES = (  # noqa: SIM905
    "attrs babel cattrs chardet comm fsrs ipycanvas ipywidgets numpy openskill segno traitlets typing_extensions"
).split()
"""The libraries that the static site sends to the browser."""


@dataclass
class _Timer:
    due: float
    action: Callable[[], object]

    def cancel(self) -> None:
        self.action = lambda: None


class Timers:
    """A stand-in for an asyncio event loop, with only the parts that a table uses."""

    def __init__(self) -> None:
        self._waiting: list[_Timer] = []

    def call_later(self, delay: float, action: Callable[..., object], *arguments: Any, context: Any = None) -> _Timer:
        timer = _Timer(time.monotonic() + delay, partial(action, *arguments))
        self._waiting.append(timer)
        return timer

    def call_soon(self, action: Callable[..., object], *arguments: Any, context: Any = None) -> _Timer:
        return self.call_later(0, action, *arguments)

    call_soon_threadsafe = call_soon

    def create_future(self) -> Future[Any]:
        return Future()

    def run(self, first: Callable[[], object]) -> None:
        """Run the callback, then any timers that came due while it ran."""
        outer = asyncio._get_running_loop()
        asyncio._set_running_loop(self)  # type: ignore[arg-type]
        _run_and_log_errors(first)
        now = time.monotonic()
        due = [timer for timer in self._waiting if timer.due <= now]
        for timer in sorted(due, key=lambda timer: timer.due):
            self._waiting.remove(timer)
            _run_and_log_errors(timer.action)
        asyncio._set_running_loop(outer)

    def until_next(self) -> float | None:
        """Return the seconds until the next timer is due, or None if there is no timer."""
        return min((max(0, timer.due - time.monotonic()) for timer in self._waiting), default=None)


class _Work(Future[T]):
    """A future whose work is done on the only thread, when the worker is idle or the result is asked for."""

    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__()
        self._work, self.awaited = work, False

    def add_done_callback(self, fn: Callable[[Future[T]], object]) -> None:
        self.awaited = True
        super().add_done_callback(fn)

    def result(self, timeout: float | None = None) -> T:
        self.do()
        return super().result()

    def do(self, seconds: float = inf) -> None:
        """Do the work. If it is `Pausable`, it may stop unfinished once the seconds have passed."""
        if self.done():
            return
        try:
            self.set_result(self._work.run_for(seconds) if isinstance(self._work, Pausable) else self._work())
        except Paused:
            pass
        except Exception as error:
            self.set_exception(error)


class BrowserRuntime:
    """A `Runtime` with no server and no threads. The record is kept in the browser's storage."""

    server: Server | None = None

    def __init__(self) -> None:
        self.store = RowProgress()
        self.turn_the_page()

    def turn_the_page(self) -> None:
        """Start a new page, and drop the timers and the work that the last page was waiting for."""
        self.timers = Timers()
        self._work: list[_Work[Any]] = []

    def progress_store(self) -> RowProgress:
        return self.store

    def keep_across_restarts(self, held: HeldWrites) -> None:
        """Do nothing, because a browser has nowhere to keep writes but the storage that refused them."""

    def running_cell(self) -> Cell | None:
        return None

    def ahead(self, work: Callable[[], T]) -> Future[T]:
        pending = _Work(work)
        self._work.append(pending)
        return pending

    def think(self, seconds: float = inf) -> bool:
        """Go on with the next piece of background work, if there is one. Return whether it paused before its end."""
        work = self.next_work()
        if work is None:
            return False
        work.do(seconds)
        return not work.done()

    def next_work(self) -> _Work[Any] | None:
        """Return the oldest unfinished work that a table is waiting for, or else the oldest of all."""
        self._work = [work for work in self._work if not work.done()]
        return max(self._work, key=lambda work: work.awaited, default=None)


def _run_and_log_errors(action: Callable[[], object]) -> None:
    try:
        action()
    except Exception:
        logging.getLogger(__name__).exception("A table failed")


start = BrowserRuntime
