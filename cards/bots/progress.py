"""A progress bar made of text, so that it works in a terminal, a notebook and a browser's Python alike."""

import builtins
import sys
from math import ceil
from time import monotonic
from typing import Self

QUIET_SECONDS = 0.5
"""The bar waits this long before it is first drawn, and again between one drawing and the next."""
_WIDTH = 24


class Progress:
    """A context manager that shows how much of a job is done, and erases itself at the end."""

    def __init__(self, total: int, shown: bool = True) -> None:
        self._total, self._shown = total, shown
        self._done = self._percent = self._length = 0
        self._started = self._drawn = monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._length:
            _write(f"\r{' ' * self._length}\r")

    def advance(self, count: int = 1) -> None:
        """Count more of the job as done. The bar is drawn at most once for each percent."""
        self._done += count
        now, percent = monotonic(), 100 * self._done // self._total
        is_news = percent > self._percent or not self._length
        if not self._shown or not is_news or now - self._drawn < QUIET_SECONDS:
            return
        self._drawn, self._percent = now, percent
        filled = _WIDTH * self._done // self._total
        minutes, seconds = divmod(ceil((now - self._started) * (self._total / self._done - 1)), 60)
        line = f"{'█' * filled}{'·' * (_WIDTH - filled)} {percent:3}%  -{minutes}:{seconds:02}"
        self._length = max(self._length, len(line))
        _write(f"\r{line:{self._length}}")


def _write(text: str) -> None:
    # A script's own output may be going to a file, but a notebook paints standard error as a warning.
    stream = sys.stdout if hasattr(builtins, "__IPYTHON__") else sys.stderr
    print(text, end="", file=stream, flush=True)
