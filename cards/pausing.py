"""Lets slow work pause between batches, for a browser, where one thread must do the work and also answer taps.

Slow code is written as a generator that yields after each batch, and is called through `run_steps`. Usually that just
runs it to the end. Inside `Pausable.run_for`, it raises `Paused` when the time is up, and keeps the generator. The work
is later called again from its beginning. Each `run_steps` that has finished then returns its result at once, and the
one that paused goes on from where it was. So the result is the same, however often the work pauses.
"""

import time
from collections.abc import Callable, Generator, Hashable
from contextvars import ContextVar
from math import inf
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]
"""A generator that yields wherever it may pause, and returns its result."""


class Paused(BaseException):
    """The time is up. This is not an `Exception`, so that no error handler on the way out takes it for a fault."""


class Pausable(Generic[T]):
    """Work that may be stopped and called again. It must change nothing outside itself, and should be seeded."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._results: dict[Hashable, Any] = {}
        self._unfinished: dict[Hashable, Steps[Any]] = {}
        self._seconds = inf
        self._deadline: float | None = None

    def __call__(self) -> T:
        """Do all the work that is left."""
        return self.run_for(inf)

    def run_for(self, seconds: float) -> T:
        """Go on with the work, and return its result. Raise `Paused` after the first batch that ends past the time."""
        self._seconds, self._deadline = seconds, None
        outer = _running.set(self)
        try:
            return self._work()
        finally:
            _running.reset(outer)

    def result_of(self, key: Hashable, steps: Steps[Any]) -> Any:
        """Return the result of one part of the work, unless the time runs out first."""
        if key in self._results:
            return self._results[key]
        if self._unfinished and key not in self._unfinished:
            self._deadline = inf  # The work has taken another path this time, so it might never end if it paused again.
        self._deadline = self._deadline or time.monotonic() + self._seconds
        steps = self._unfinished.pop(key, steps)
        outer = _running.set(None)  # An exception would end the generator, so nothing inside it may raise `Paused`.
        try:
            next(steps)
            while time.monotonic() < self._deadline:
                next(steps)
        except StopIteration as end:
            self._results[key] = end.value
            return end.value
        finally:
            _running.reset(outer)
        self._unfinished[key] = steps
        raise Paused


_running: ContextVar[Pausable[Any] | None] = ContextVar("running", default=None)


def in_the_background() -> bool:
    """Say whether this is part of some `Pausable` work, which should then leave nothing slow for later."""
    return _running.get() is not None


def run_steps(key: Hashable, steps: Steps[T]) -> T:
    """Run a generator and return its result. `key` must be equal only for generators that would give the same one."""
    work = _running.get()
    result: T = work.result_of(key, steps) if work else to_the_end(steps)
    return result


def to_the_end(steps: Steps[T]) -> T:
    """Run a generator without a pause, and return its result."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
