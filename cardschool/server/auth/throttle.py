"""Slows down anyone who is guessing students' codes."""

import asyncio
import ipaddress
import time
from collections import deque
from dataclasses import dataclass, field

FREE_TRIES, WINDOW = 20, 60
"""How many wrong codes one address may try, in how many seconds, before its tries are slowed."""
SLOW_RATE, LONGEST_QUEUE = 5, 8
"""The tries a second that a slowed address gets, and the most seconds that a try may wait for its turn."""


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
        """Wait until an address may try a code. Return False if too many of its tries are waiting already."""
        if self.is_slowed(address):
            tries = self._addresses[address]
            now = time.monotonic()
            wait = max(0, tries.next_turn - now)
            if wait > LONGEST_QUEUE:
                return False
            tries.next_turn = now + wait + 1 / SLOW_RATE
            await asyncio.sleep(wait)
        return True

    def failed(self, address: str) -> None:
        """Count a wrong code against an address, and forget the addresses that have been quiet."""
        now = time.monotonic()
        self._addresses = {key: tries for key, tries in self._addresses.items() if now - tries.wrong[-1] < WINDOW}
        self._addresses.setdefault(address, _Address()).wrong.append(now)


def network_of(address: str) -> str:
    """Return what to throttle an address as: itself, or for IPv6 its /64, all of which one device may use."""
    return str(ipaddress.ip_network((address.partition("%")[0], 64), strict=False)) if ":" in address else address
