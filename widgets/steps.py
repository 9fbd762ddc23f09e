"""What a panel's script can wait for.

A script is a generator. It sets what the panel shows, then yields a step:

    panel.show(position)
    choice = yield Ask(choices)
"""

import os
import sys
import threading
from collections.abc import Callable, Generator, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from cards.reasons import Reason

T = TypeVar("T")


def _give_way() -> None:
    """Thinking ahead matters less than anyone's tap. Only Linux gives a thread a priority of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)


_workers = ThreadPoolExecutor(2, initializer=_give_way)


@dataclass(frozen=True)
class Ask:
    """Wait for a tap."""

    choices: Sequence[Hashable] = ()
    """Those that are on the table are tapped there; the others get a row of buttons."""
    controls: Sequence[Reason] = ()
    """The first is the one to press next."""
    spent: Sequence[Hashable] = ()
    """Choices that stay in view, but cannot be tapped."""
    wake: Future[Any] | None = None
    """News that ends the wait without a tap. The script is then given None."""


@dataclass(frozen=True)
class Pause:
    seconds: float


SECOND_TAP = Pause(0.3)
"""After a move that the same player may make again, so that a double tap is not two moves."""

Script = Generator[Ask | Pause | Future[Any], Any, T]


def ahead(work: Callable[[], T]) -> Future[T]:
    """Start some thinking in the background. It must not touch a widget."""
    return _workers.submit(work)


def listening(wait: Callable[[], T]) -> Future[T]:
    """Wait for news from the server, on a thread that holds up neither the thinking nor the kernel's exit."""
    news = Future[T]()

    def listen() -> None:
        try:
            news.set_result(wait())
        except Exception as error:
            news.set_exception(error)

    threading.Thread(target=listen, daemon=True).start()
    return news


def finished(work: Future[T]) -> Script[T]:
    """Wait for background work, while the page goes on answering."""
    yield work
    return work.result()


def thought(work: Callable[[], T]) -> Script[T]:
    return finished(ahead(work))
