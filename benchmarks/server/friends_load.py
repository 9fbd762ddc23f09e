"""Eight Euchre tables of four at once, beside one: the time from a player's tap to the other three screens."""

import argparse
import asyncio
import random
import time
from typing import Any

import numpy as np

from benchmarks.server.class_load import class_of, gibibytes
from tests.friends.test_pages import table_of
from tests.tools.device import Device

THINKING = (0.8, 2.0)
"""Seconds before each move, at the least and the most."""


async def play(pages: list[Any], moves: int, chance: random.Random, times: list[float]) -> None:
    async def shown(page: Any, before: str, start: float) -> None:
        await page.until(lambda: page.reads() != before, 30)
        times.append(time.perf_counter() - start)

    while moves:
        await asyncio.sleep(chance.uniform(*THINKING))
        if waiting := [page for page in pages if "Next hand" in page.buttons()]:
            await asyncio.gather(*(page.tap("Next hand") for page in waiting))
        elif mover := next((page for page in pages if page.buttons()), None):
            others, start = [(page, page.reads()) for page in pages if page is not mover], time.perf_counter()
            mover.event(chance.choice([key for label, key in mover.buttons().items() if "alone" not in label]), "click")
            await asyncio.gather(*(shown(page, before, start) for page, before in others))
            moves -= 1


def run(tables: int, moves: int) -> tuple[float, float, float]:
    times: list[float] = []

    async def everyone(server: Any, codes: list[str]) -> float:
        devices = [Device(server) for _ in codes]
        await asyncio.gather(*(device.fetch(f"/join/{code}") for device, code in zip(devices, codes, strict=True)))
        seated = await asyncio.gather(*(table_of(devices[table::tables]) for table in range(tables)))
        await asyncio.sleep(4)
        await asyncio.gather(*(play(pages, moves, random.Random(n), times) for n, (pages, _) in enumerate(seated)))
        return await asyncio.to_thread(gibibytes, server)

    with class_of(4 * tables) as (server, codes):
        memory = asyncio.run(everyone(server, codes))
    median, slow = np.percentile(times, (50, 95))
    return 1000 * median, 1000 * slow, memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=30, help="at each table")
    moves, alone = parser.parse_args().moves, 0.0
    print(f"{'tables':8}{'median, ms':>12}{'95th, ms':>16}{'PSS, GiB':>10}")
    for tables in (1, 8):
        median, slow, memory = run(tables, moves)
        alone = alone or slow
        print(f"{tables:<8}{median:12.0f}{f'{slow:.0f} ({slow / alone:.1f}x)':>16}{memory:10.2f}", flush=True)


if __name__ == "__main__":
    main()
