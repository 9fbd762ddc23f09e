"""How anything at the server is followed, by a kernel or a browser: ask with the version you have, and wait."""

import asyncio
import time
from contextlib import suppress

from cardschool.runtime.calls import LONGEST_WAIT


class ChangeNotifier:
    def __init__(self) -> None:
        self.version, self._changed = 0, asyncio.Event()
        self.tell()

    def tell(self) -> None:
        self.version = max(self.version + 1, time.time_ns() // 1000)  # So it goes on rising after a restart.
        self._changed.set()
        self._changed = asyncio.Event()

    async def since(self, known: int | str | None, seconds: float = LONGEST_WAIT) -> None:
        if str(known) == str(self.version):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)
