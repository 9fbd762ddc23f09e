"""The server's event loop. Tornado and ZeroMQ need one that selects, which on Windows holds 512 sockets at a time."""

import asyncio
import selectors
import sys
import time
from typing import Any

MOST_SOCKETS = 512
_POLL_INTERVAL = 0.005
"""The seconds to sleep when no batch of sockets is ready."""
_TIME_TO_END = 1
"""The seconds that a canceled task has to end in, before it is canceled again."""


class BatchedSelector(selectors.SelectSelector):
    """A selector that polls its sockets in batches when there are too many for one `select`.

    Sixty open pages fit in one, but not while they all load at once.
    """

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        keys = list(self.get_map().values())
        if len(keys) <= MOST_SOCKETS:
            return super().select(timeout)
        ready: list[Any] = []
        for first in range(0, len(keys), MOST_SOCKETS):
            with selectors.SelectSelector() as batch:
                for key in keys[first : first + MOST_SOCKETS]:
                    batch.register(key.fileobj, key.events, key.data)
                ready += batch.select(0)
        if not ready and timeout != 0:
            time.sleep(_POLL_INTERVAL)
        return ready


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(BatchedSelector() if sys.platform == "win32" else None)


async def cancel_other_tasks() -> None:
    """Cancel every other task on the loop, again and again until they have all ended.

    asyncio cancels each task only once before it closes a loop. Jupyter ignores a cancellation that comes while a page
    is connecting to its kernel, and would then wait for that page's messages forever.
    """
    while others := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in others:
            task.cancel()
        await asyncio.wait(others, timeout=_TIME_TO_END)
