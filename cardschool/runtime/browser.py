"""The runtime of a browser's worker, which has one thread and never waits. Whoever drives it asks what is due."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from cardschool.progress.held_writes import HeldWrites
from cardschool.progress.rows import RowProgress
from cardschool.runtime import Cell, Server

T = TypeVar("T")


@dataclass
class _Timer:
    due: float
    action: Callable[[], object]

    def cancel(self) -> None:
        self.action = lambda: None


class Timers:
    """As much of an event loop as a table uses."""

    def __init__(self) -> None:
        self._waiting: list[_Timer] = []

    def call_later(self, delay: float, action: Callable[..., object], *arguments: Any, context: Any = None) -> _Timer:
        self._waiting.append(timer := _Timer(time.monotonic() + delay, partial(action, *arguments)))
        return timer

    def call_soon(self, action: Callable[..., object], *arguments: Any, context: Any = None) -> _Timer:
        return self.call_later(0, action, *arguments)

    call_soon_threadsafe = call_soon

    def create_future(self) -> Future[Any]:
        return Future()

    def run(self, first: Callable[[], object]) -> None:
        """That, and then whatever was due by its end."""
        outer = asyncio._get_running_loop()
        asyncio._set_running_loop(self)  # type: ignore[arg-type]
        _logging(first)
        now = time.monotonic()
        for timer in sorted((each for each in self._waiting if each.due <= now), key=lambda each: each.due):
            self._waiting.remove(timer)
            _logging(timer.action)
        asyncio._set_running_loop(outer)

    def until_next(self) -> float | None:
        return min((max(0, each.due - time.monotonic()) for each in self._waiting), default=None)


class _Work(Future[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__()
        self._work, self.awaited = work, False

    def add_done_callback(self, fn: Callable[[Future[T]], object]) -> None:
        self.awaited = True
        super().add_done_callback(fn)

    def result(self, timeout: float | None = None) -> T:
        self.do()
        return super().result()

    def do(self) -> None:
        if not self.done():
            try:
                self.set_result(self._work())
            except Exception as error:
                self.set_exception(error)


class BrowserRuntime:
    server: Server | None = None

    def __init__(self) -> None:
        self.store = RowProgress()
        self.turn_the_page()

    def turn_the_page(self) -> None:
        """What the last page was waiting for is dropped."""
        self.timers, self._work = Timers(), list[_Work[Any]]()

    def progress_store(self) -> RowProgress:
        return self.store

    def keep_across_restarts(self, held: HeldWrites) -> None:
        """A browser has nowhere to keep them but the storage that refused them."""

    def running_cell(self) -> Cell | None:
        return None

    def ahead(self, work: Callable[[], T]) -> Future[T]:
        self._work.append(pending := _Work(work))
        return pending

    def think(self) -> None:
        if work := self.next_work():
            work.do()

    def next_work(self) -> _Work[Any] | None:
        """The oldest that a table is waiting for, or else the oldest."""
        self._work = [each for each in self._work if not each.done()]
        return max(self._work, key=lambda each: each.awaited, default=None)


def _logging(action: Callable[[], object]) -> None:
    try:
        action()
    except Exception:
        logging.getLogger(__name__).exception("A table failed")


start = BrowserRuntime
