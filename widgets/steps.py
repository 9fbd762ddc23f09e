"""What a panel's script can wait for.

A script is a generator. It sets what the panel shows, then yields a step:

    panel.show(position)
    choice = yield Ask(choices)
"""

from collections.abc import Callable, Generator, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from cards.reasons import Reason

T = TypeVar("T")
_workers = ThreadPoolExecutor(2)


@dataclass(frozen=True)
class Ask:
    """Wait for a tap."""

    choices: Sequence[Hashable] = ()
    """Those that are on the table are tapped there; the others get a row of buttons."""
    controls: Sequence[Reason] = ()
    """The first is the one to press next."""
    spent: Sequence[Hashable] = ()
    """Choices that stay in view, but cannot be tapped."""


@dataclass(frozen=True)
class Pause:
    seconds: float


Script = Generator[Ask | Pause | Future[Any], Any, T]


def ahead(work: Callable[[], T]) -> Future[T]:
    """Start some thinking in the background. It must not touch a widget."""
    return _workers.submit(work)


def finished(work: Future[T]) -> Script[T]:
    """Wait for background work, while the page goes on answering."""
    yield work
    return work.result()


def thought(work: Callable[[], T]) -> Script[T]:
    return finished(ahead(work))
