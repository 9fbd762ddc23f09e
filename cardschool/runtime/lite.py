"""The runtime of a code lab in JupyterLite, which has an event loop, no thread, and no lasting record."""

import asyncio
import importlib
import os
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from cardschool.runtime.browser import BrowserRuntime

T = TypeVar("T")
_TO_PAINT = 0.05
"""The seconds that the page is given to draw itself before background work starts."""


class LiteRuntime(BrowserRuntime):
    """A `BrowserRuntime` that starts its own background work from the event loop."""

    def ahead(self, work: Callable[[], T]) -> Future[T]:
        asyncio.get_event_loop().call_later(_TO_PAINT, self.think)
        return super().ahead(work)


def start() -> LiteRuntime:
    """Move into the lab's folder, which sets its language, and return the runtime.

    In a sandbox no files are mounted, so the folder comes from the worker's name.
    """
    if folder := str(getattr(importlib.import_module("js"), "name", "")):
        in_home = Path.home() / folder
        in_home.mkdir(parents=True, exist_ok=True)
        os.chdir(Path.cwd() if Path.cwd().as_posix().endswith(folder) else in_home)
    return LiteRuntime()
