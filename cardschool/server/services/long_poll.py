"""Long polling: a kernel or a browser asks with the version that it has, and waits until there is a newer one."""

import asyncio
import time
from contextlib import suppress

from cardschool.runtime.calls import LONGEST_WAIT


class ChangeNotifier:
    """A version number for something at the server, which callers can wait on."""

    def __init__(self) -> None:
        self.version = 0
        self._changed = asyncio.Event()
        self.tell()

    def tell(self) -> None:
        """Announce a change: raise the version, and wake everyone who is waiting."""
        self.version = max(self.version + 1, time.time_ns() // 1000)  # So it goes on rising after a restart.
        self._changed.set()
        self._changed = asyncio.Event()

    async def since(self, known: int | str | None, seconds: float = LONGEST_WAIT) -> None:
        """Wait up to `seconds` for a change, if `known` is the current version. Otherwise return at once."""
        if str(known) == str(self.version):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)
