"""A whole class arriving at once, beside stock Voilà with as many one-button notebooks.

Each learner opens a lesson and answers in it, and then goes on to practice or a game. The devices speak the pages'
protocols and fetch their files, but draw nothing: a class's browsers do not run on the teacher's laptop.
"""

import argparse
import asyncio
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

import nbformat
import numpy as np
import psutil
from playwright.sync_api import sync_playwright

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.tools.browsing import CARDSCHOOL, launch, running
from tests.tools.device import Device

LESSON = "en/euchre/04-bowers.ipynb"
AFTERWARDS = (
    ("euchre/practice", "Start practicing"),
    ("euchre/play", "Start the game"),
    ("sette/practice", "Start practicing"),
    ("sette/play", "Start the game"),
)
READING = (2.0, 6.0)
"""Seconds between a learner's taps, at the least and the most."""
ALONE = (1.0, 1.5)
"""The same for a learner alone, who holds nobody up by hurrying."""


def gibibytes(server: Any) -> float:
    """The PSS of the whole process tree."""
    total, root = 0, psutil.Process(server.process.pid)
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 2**30


@contextmanager
def class_of(size: int) -> Iterator[tuple[Any, list[str]]]:
    with tempfile.TemporaryDirectory() as data:
        os.environ["CARDSCHOOL_DATA"] = data
        group = Register(Store()).create("Load", [f"Learner {number}" for number in range(size)])
        command = [*CARDSCHOOL, "serve", "--class=Load", "--host=127.0.0.1"]
        with running(command, stdout=subprocess.DEVNULL) as server:
            yield server, [learner.code for learner in group.learners]


def files_of(server: Any, *paths: str) -> list[str]:
    """What Chromium fetches for the last of these pages."""
    with sync_playwright() as playwright:
        page, urls = launch(playwright).new_page(), set[str]()
        page.on("request", lambda request: urls.add(request.url))
        for path in paths:
            page.goto(server.url + path)
        page.locator(".jupyter-button:visible").first.wait_for()
        page.goto("about:blank")
    own = (url.removeprefix(server.url) for url in urls if url.startswith(server.url))
    return [
        path for path in own if path.startswith(("/voila/static", "/voila/labext", "/voila/templ", "/voila/api/themes"))
    ]


async def timed_tap(
    page: Any, number: int, chance: random.Random, times: list[float], reading: tuple[float, float]
) -> None:
    """From the tap to new words on the page. A tap that only picks a card, or turns to the next thing, is not timed."""
    await asyncio.sleep(chance.uniform(*reading))
    await page.until(lambda: page.buttons(number))
    label, key = chance.choice(list(page.buttons(number).items()))
    going_on = "control" in page.states[key]["_dom_classes"] and label != "Check"
    before, rests, start = page.reads(number), page.rests, time.perf_counter()
    page.event(key, "click")
    await page.until(lambda: page.reads(number) != before or (page.rests > rests and page.buttons(number)), 30)
    if not going_on and page.reads(number) != before:
        times.append(time.perf_counter() - start)
    assert "went wrong" not in page.reads(number) and "cannot be saved" not in page.reads(number)


async def learn(
    server: Any,
    code: str,
    number: int,
    files: list[str],
    taps: int,
    figures: dict[str, list[float]],
    reading: tuple[float, float],
) -> None:
    device, chance, start = Device(server), random.Random(number), time.perf_counter()
    await device.fetch(f"/join/{code}")
    page = await device.open(LESSON, files)
    figures["table"].append(time.perf_counter() - start)
    for table in (2, 6, 0):
        await timed_tap(page, table, chance, figures["taps"], reading)
    await page.close()
    name, first = AFTERWARDS[number % len(AFTERWARDS)]
    page = await device.open(f"en/{name}.ipynb")
    await page.tap(first)
    for _ in range(taps):
        await timed_tap(page, 0, chance, figures["taps"], reading)


async def with_memory(server: Any, work: Any, figures: dict[str, list[float]]) -> None:
    """Memory is read by another process's thread, a few times, since reading it is slow."""
    task = asyncio.ensure_future(work)
    while not task.done():
        await asyncio.wait([task], timeout=15)
        figures["memory"].append(await asyncio.to_thread(gibibytes, server))
    figures["failures"] = [
        1 for result in task.result() if isinstance(result, BaseException) and not print(repr(result))
    ]


def run_class(size: int, taps: int, together: bool = True) -> dict[str, list[float]]:
    figures: dict[str, list[float]] = {"table": [], "taps": [], "memory": []}
    with class_of(size) as (server, codes):
        files = files_of(server, f"/join/{codes[0]}", f"/voila/render/{LESSON}")
        time.sleep(4)

        async def everyone() -> list[Any]:
            lessons = [
                learn(server, code, number, files, taps, figures, READING if together else ALONE)
                for number, code in enumerate(codes)
            ]
            if together:
                return await asyncio.gather(*lessons, return_exceptions=True)
            return [await each for each in lessons]  # type: ignore[func-returns-value]

        asyncio.run(with_memory(server, everyone(), figures))
    return figures


def run_stock(size: int) -> dict[str, list[float]]:
    figures: dict[str, list[float]] = {"table": [], "taps": [], "memory": []}
    with tempfile.TemporaryDirectory() as folder:
        cell = nbformat.v4.new_code_cell("import ipywidgets\nipywidgets.Button(description='Go')")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), Path(folder) / "button.ipynb")
        with running(
            [sys.executable, "-m", "voila", folder, "--Voila.ip=127.0.0.1"], stderr=subprocess.DEVNULL
        ) as server:
            files = files_of(server, "/voila/render/button.ipynb")

            async def arrive() -> None:
                start = time.perf_counter()
                await Device(server).open("button.ipynb", files)
                figures["table"].append(time.perf_counter() - start)

            async def everyone() -> list[Any]:
                return await asyncio.gather(*(arrive() for _ in range(size)), return_exceptions=True)

            asyncio.run(with_memory(server, everyone(), figures))
    return figures


def reloads(size: int, each: int) -> None:
    """Every learner reloads so many times, as in an hour's lesson, and then leaves."""
    with class_of(size) as (server, codes):

        async def reloading(code: str) -> None:
            await (device := Device(server)).fetch(f"/join/{code}")
            for _ in range(each):
                await (await device.open(LESSON)).close()

        async def everyone() -> None:
            await asyncio.gather(*map(reloading, codes))
            await asyncio.sleep(15)

        time.sleep(5)
        before = gibibytes(server)
        for turn in (1, 2):
            asyncio.run(everyone())
            after = gibibytes(server)
            print(
                f"After {turn * size * each} reloads: {after:.2f} GiB, {after / before:.2f}x the {before:.2f} at first"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[10, 30, 100])
    parser.add_argument("--taps", type=int, default=8, help="for each learner, in practice or a game")
    parser.add_argument("--reloads", type=int, default=8, help="for each of thirty learners, twice over; 0 for none")
    options = parser.parse_args()
    rows = {"stock Voilà, 30": run_stock(30), "one at a time": run_class(len(AFTERWARDS), options.taps, together=False)}
    classes = ((f"{size} at once", run_class(size, options.taps)) for size in options.sizes)
    stock, alone = max(rows["stock Voilà, 30"]["table"]), np.percentile(rows["one at a time"]["taps"], 95)
    print(f"{'':16}{'failed':>7}{'last table, s':>18}{'median tap, ms':>16}{'95th, ms':>16}{'PSS, GiB':>10}")
    for name, own in chain(rows.items(), classes):
        last, (median, slow) = max(own["table"]), np.percentile(own["taps"] or [np.nan], (50, 95))
        table, tail = f"{last:.1f} ({last / stock:.2f}x)", f"{1000 * slow:.0f} ({slow / alone:.1f}x)"
        cells = f"{table:>18}" + (f"{1000 * median:16.0f}{tail:>16}" if own["taps"] else " " * 32)
        print(f"{name:16}{len(own['failures']):7}{cells}{max(own['memory']):10.2f}", flush=True)
    if options.reloads:
        reloads(30, options.reloads)


if __name__ == "__main__":
    main()
