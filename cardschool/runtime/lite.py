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
"""Seconds."""


class LiteRuntime(BrowserRuntime):
    def ahead(self, work: Callable[[], T]) -> Future[T]:
        asyncio.get_event_loop().call_later(_TO_PAINT, self.think)
        return super().ahead(work)


def start() -> LiteRuntime:
    """A lab's language goes by its folder. In a sandbox no files are mounted, so the worker's name gives that."""
    if folder := str(getattr(importlib.import_module("js"), "name", "")):
        (own := Path.home() / folder).mkdir(parents=True, exist_ok=True)
        os.chdir(Path.cwd() if Path.cwd().as_posix().endswith(folder) else own)
    return LiteRuntime()
