"""What a panel's script can wait for.

A script is a generator. It sets what the panel shows, then yields a step:

    panel.show(position)
    choice = yield Ask(choices)
"""

import asyncio
from collections.abc import Callable, Generator, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import Any, TypeVar

from cards.pausing import Pausable
from cards.reasons import Reason
from cardschool import runtime
from cardschool.runtime import Pending

T = TypeVar("T")


@dataclass(frozen=True)
class Ask:
    """Wait for a tap."""

    choices: Sequence[Hashable] = ()
    """Those that are on the table are tapped there; the others get a row of buttons."""
    controls: Sequence[Reason] = ()
    """The first is the one to press next."""
    spent: Sequence[Hashable] = ()
    """Choices that stay in view, but cannot be tapped."""
    wake: Sequence[Pending[Any] | None] = ()
    """News that ends the wait without a tap. The script is then given None."""
    typing: bool = False
    """Whether there is a line to type on. The first control, or Enter, then gives the script its `Typed` text."""


@dataclass(frozen=True)
class Pause:
    """Wait for some seconds, after the cards have stopped moving."""

    seconds: float
    spent: Sequence[Hashable] = ()
    """Choices that stay in view meanwhile."""


Script = Generator[Ask | Pause | Pending[Any], Any, T]


def timer(seconds: float) -> Pending[None] | None:
    """Return a future that finishes after some seconds, or None if they are infinite or no event loop is running."""
    with suppress(RuntimeError):
        if seconds < inf:
            loop = asyncio.get_running_loop()
            due = loop.create_future()
            loop.call_later(seconds, due.set_result, None)
            return due
    return None


def start_in_background(work: Callable[[], T]) -> Pending[T]:
    """Start some work in the background. It must not touch a widget.

    If the learner can tap while it runs, make it a `cards.pausing.Pausable`, or the tap will wait for it in a browser.
    """
    return runtime.current().ahead(work)


def wait_for(work: Pending[T]) -> Script[T]:
    """Wait for background work, while the page goes on answering."""
    yield work
    return work.result()


def run_in_background(work: Callable[[], T]) -> Script[T]:
    return wait_for(start_in_background(work))


def ask_the_advisor(question: Callable[[], T]) -> Script[T]:
    """Wait for an advisor's work, which pauses for any tap.

    After a pause `question` is called again, so it must change nothing.
    """
    return run_in_background(Pausable(question))
