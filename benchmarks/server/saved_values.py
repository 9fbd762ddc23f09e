"""How long a tap in the recorder takes as the learner's recorded games grow to their limit.

python -m benchmarks.server.saved_values
"""

import asyncio
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import replace
from typing import Any

from cardschool import saved
from cardschool.classes.register import Register
from cardschool.saved.changes import Change
from cardschool.saved.recorded import Recorded
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.classes.test_serving import SERVE, joined
from tests.tools.browsing import running
from tests.tools.saving import recorded_games

DEALS, TAPS = 12, 20


async def time_the_page(server: Any, learner: Any) -> tuple[float, float]:
    """Return the seconds that the recorder takes to open, and the median seconds for a tap."""
    device, start = await joined(server, learner), time.perf_counter()
    page, taps = await device.open("en/euchre/record.ipynb"), []
    opening = time.perf_counter() - start
    for number in range(TAPS):
        start = time.perf_counter()
        await page.tap("ace of clubs" if number % 2 == 0 else "Take back")
        taps.append(time.perf_counter() - start)
    await page.close()
    return opening, statistics.median(taps)


def main() -> None:
    value, counts = saved.RECORDED_GAMES.of("euchre"), (1, 100, 2000)
    with tempfile.TemporaryDirectory() as data:
        os.environ["CARDSCHOOL_DATA"] = data
        learners = Register(Store()).create("3B", list(map(str, counts))).learners
        for learner, count in zip(learners, counts, strict=True):
            games = tuple(replace(game, deals=game.deals * DEALS) for game in recorded_games(count).games)
            StoredProgress(Store(), learner.id).write(Change.of(value, None, Recorded(games)))
        with running(SERVE, stdout=subprocess.DEVNULL) as server:

            async def time_each() -> list[tuple[float, float]]:
                return [await time_the_page(server, learner) for learner in (learners[0], *learners)]

            _warming_up, *times = asyncio.run(time_each())
    for count, (opening, tap) in zip(counts, times, strict=True):
        print(f"{count} games: opens in {opening:.2f} s, a tap takes {1000 * tap:.0f} ms ({tap / times[0][1]:.1f}x)")


if __name__ == "__main__":
    main()
