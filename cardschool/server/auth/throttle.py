"""Slows the guessing of codes."""

import asyncio
import ipaddress
import time
from collections import deque
from dataclasses import dataclass, field

FREE_TRIES, WINDOW = 20, 60
"""Wrong codes from one address in so many seconds, before its tries are slowed."""
SLOW_RATE, LONGEST_QUEUE = 5, 8
"""Tries a second from then on, and the seconds that one may wait for its turn."""


@dataclass
class _Address:
    wrong: deque[float] = field(default_factory=lambda: deque(maxlen=FREE_TRIES))
    next_turn: float = 0


class Throttle:
    """Slows guessing without locking anyone out: a whole class may share one address, and a right code still works."""

    def __init__(self) -> None:
        self._addresses: dict[str, _Address] = {}

    def is_slowed(self, address: str) -> bool:
        wrong = self._addresses.get(address, _Address()).wrong
        return len(wrong) == FREE_TRIES and time.monotonic() - wrong[0] < WINDOW

    async def turn(self, address: str) -> bool:
        """False if too many tries are waiting already."""
        if self.is_slowed(address):
            own, now = self._addresses[address], time.monotonic()
            if (wait := max(0, own.next_turn - now)) > LONGEST_QUEUE:
                return False
            own.next_turn = now + wait + 1 / SLOW_RATE
            await asyncio.sleep(wait)
        return True

    def failed(self, address: str) -> None:
        now = time.monotonic()
        self._addresses = {key: own for key, own in self._addresses.items() if now - own.wrong[-1] < WINDOW}
        self._addresses.setdefault(address, _Address()).wrong.append(now)


def network_of(address: str) -> str:
    """One IPv6 device has a whole /64 of addresses to choose from."""
    return str(ipaddress.ip_network((address.partition("%")[0], 64), strict=False)) if ":" in address else address
