"""The runtime of a code lab in JupyterLite, which has an event loop and no thread. A lab keeps no record."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from cardschool.runtime.browser import BrowserRuntime

T = TypeVar("T")
_TO_PAINT = 0.05
"""Seconds."""


class LiteRuntime(BrowserRuntime):
    def ahead(self, work: Callable[[], T]) -> Future[T]:
        asyncio.get_event_loop().call_later(_TO_PAINT, self.think)
        return super().ahead(work)


start = LiteRuntime
