"""The static site beside the served course, in one Chromium: bytes, time to a live table, taps and memory."""

import argparse
import tempfile
import time
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.server import slow_phone
from benchmarks.server.tapping import PAGES, as_one_page, timed_taps
from cardschool import site
from tests.tools.browsing import CARDSCHOOL, chromium, quietly, running, step, wait_for_paint
from tests.tools.hosting import hosting, kept_offline
from tests.tools.relay import relay

READING = 400
"""Milliseconds before each answer. That is quicker than anyone reads, so the advisor is often still thinking."""
SETTLE = 3
"""Seconds between loads, so that nothing else is busy while one is timed."""
LESSONS = ("euchre/04-bowers", "euchre/05-tricks", "euchre/06-scoring")
Address = Callable[[str], str]


def opened(context: BrowserContext, url: str) -> tuple[Page, float]:
    """In a new tab, which has no Python yet."""
    time.sleep(SETTLE)
    page, start = context.new_page(), time.perf_counter()
    page.goto(url, wait_until="commit")
    wait_for_paint(page)
    return page, time.perf_counter() - start


def followed(page: Page, link: str, table: int = 0) -> float:
    """Follow a link in the same tab, and return the seconds until a table of the new page is painted."""
    start = time.perf_counter()
    page.evaluate("href => document.body.appendChild(Object.assign(document.createElement('a'), {href})).click()", link)
    page.wait_for_url(link, wait_until="commit")
    wait_for_paint(page, table)
    return time.perf_counter() - start


def loads(context: BrowserContext, address: Address) -> tuple[float, float, float]:
    """Return the seconds for a return visit, for going on to the next lesson, and for opening the puzzles."""
    (page, returning), onward = opened(context, address(LESSONS[0])), []
    for name in LESSONS[1:]:
        step(page, page.locator(".step").count() - 1)
        page.wait_for_timeout(SETTLE * 1000)
        start = time.perf_counter()
        page.locator(f".staged strong a[href*='{Path(name).name}']").evaluate("link => link.click()")
        page.wait_for_url(f"**/{name}.*", wait_until="commit")
        wait_for_paint(page)
        onward.append(time.perf_counter() - start)
    page.wait_for_timeout(SETTLE * 1000)
    puzzle = followed(page, address("euchre/puzzles"))
    page.close()
    return returning, median(onward), puzzle


def tapping(context: BrowserContext, address: Address, taps: int) -> dict[str, float]:
    """Time some answers on each page, all in one tab, whose memory is read at the end of each page."""
    page, figures, most = opened(context, address(LESSONS[0]))[0], {}, 0.0
    for title, (name, number, first) in PAGES.items():
        link = address(name) + as_one_page(name)
        followed(page, link, number)
        times = timed_taps(page, number, first, taps, READING)
        figures[f"Tap in {title}, 95th, ms"] = float(np.percentile(times.answered, 95))
        if name.endswith("/play"):
            figures[f"Grade in {title}, 95th, ms"] = float(np.percentile(times.graded, 95))
        memory = max(each.memory_full_info().pss / 1e6 for each in slow_phone.tabs())
        most = max(most, memory)
        answered, graded = (np.percentile(each, (50, 95)).round() for each in (times.answered, times.graded))
        print(f"{link}: median and 95th in ms, {answered} to answer and {graded} to grade; {memory:.0f} MB", flush=True)
    page.close()
    return figures | {"The tab's PSS, MB": most}


def first_visit(context: BrowserContext, address: Address, line: Any) -> dict[str, float]:
    """Time a first visit and count its bytes, up to the first table. Then let the rest of a static site download."""
    page, seconds = opened(context, address(LESSONS[0]))
    figures = {"A first visit, s": seconds, "Before the first move, MB": line.received / 1e6}
    if page.evaluate("!!window.tab"):
        kept_offline(page)
    page.close()
    return figures | {"With what follows it, MB": line.received / 1e6}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="one that is built already")
    parser.add_argument("--loads", type=int, default=3)
    parser.add_argument("--taps", type=int, default=100, help="how many answers to time on each page")
    parser.add_argument("--slow", action="store_true", help="a processor four times slower, and 10 Mbit/s")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        if not options.site:
            site.build(Path(name, "site"))
        with (
            running([*CARDSCHOOL, "serve"], env={"CARDSCHOOL_DATA": f"{name}/data"}) as server,
            hosting(options.site or Path(name, "site"), compresses=True) as host,
            relay(server.url) as to_server,
            relay(host.url) as to_host,
            slow_phone.slow_processor() if options.slow else nullcontext(),
        ):
            phone: Any = {"viewport": {"width": 360, "height": 740}, "executable_path": chromium(), "args": quietly()}
            context = playwright.chromium.launch_persistent_context(f"{name}/profile", **phone)
            context.set_default_timeout(120_000)
            served: Address = f"{to_server.url}/voila/render/en/{{}}.ipynb".format
            static: Address = f"{to_host.url}en/{{}}.html".format
            figures = []
            for address, line in ((served, to_server), (static, to_host)):
                line.bits_a_second = slow_phone.BITS_A_SECOND if options.slow else None
                figures.append(first_visit(context, address, line))
            rounds = [[loads(context, address) for address in (served, static)] for _ in range(options.loads)]
            for own, address, times in zip(figures, (served, static), np.median(rounds, axis=0), strict=True):
                own |= dict(zip(("A return visit, s", "The next lesson, s", "A puzzle, s"), times, strict=True))
                if options.taps:
                    own |= tapping(context, address, options.taps)
    print(f"{'':36}{'served':>8}{'static':>8}")
    for title, base in figures[0].items():
        print(f"{title:36}{base:8.2f}{figures[1][title]:8.2f}  {figures[1][title] / base:.2f}x")


if __name__ == "__main__":
    main()
