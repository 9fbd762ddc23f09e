"""The static site beside the served course, in one Chromium: bytes, time to a live table, taps and memory."""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.server.tapping import PAGES, timed_taps
from cardschool import site
from tests.tools.browsing import CARDSCHOOL, chromium, quietly, running, step, wait_for_paint
from tests.tools.hosting import hosting, kept_offline

SETTLE = 4
"""Seconds between loads, so that nothing else is busy while one is timed."""
LESSONS = ("04-bowers", "05-tricks", "06-scoring", "07-when-to-call", "08-next-and-stuck")
Address = Callable[[str], str]


def opened(context: BrowserContext, url: str) -> tuple[Page, float]:
    """In a new tab, which has no Python yet."""
    time.sleep(SETTLE)
    page, start = context.new_page(), time.perf_counter()
    page.goto(url, wait_until="commit")
    wait_for_paint(page)
    return page, time.perf_counter() - start


def loads(context: BrowserContext, address: Address) -> tuple[float, float]:
    """Seconds for a return visit, and the median for going on by each lesson's last button."""
    (page, returning), onward = opened(context, address(LESSONS[0])), []
    for name in LESSONS[1:]:
        step(page, page.locator(".step").count() - 1)
        page.wait_for_timeout(SETTLE * 1000)
        start = time.perf_counter()
        page.locator(f".staged strong a[href*='{name}']").evaluate("link => link.click()")
        page.wait_for_url(f"**/{name}.*", wait_until="commit")
        wait_for_paint(page)
        onward.append(time.perf_counter() - start)
    page.close()
    return returning, median(onward)


def tapping(context: BrowserContext, address: Address, taps: int) -> dict[str, float]:
    """In one tab, whose memory is read at the end of each page."""
    page, figures, every, most = opened(context, address(LESSONS[0]))[0], {}, [], 0.0
    for title, (name, number, first) in PAGES.items():
        link = address(name) + "?view=page" * name[0].isdigit()
        page.evaluate(
            "href => document.body.appendChild(Object.assign(document.createElement('a'), {href})).click()", link
        )
        page.wait_for_url(link)
        wait_for_paint(page, number)
        every += (answers := timed_taps(page, number, first, taps)[False])
        figures[f"Tap in {title}, 95th, ms"] = float(np.percentile(answers, 95))
        tabs = (
            each for each in psutil.Process().children(recursive=True) if "--type=renderer" in " ".join(each.cmdline())
        )
        most = max(most, *(each.memory_full_info().pss / 1e6 for each in tabs))
    page.close()
    middle, slow = np.percentile(every, (50, 95))
    return figures | {"Any tap, median, ms": middle, "Any tap, 95th, ms": slow, "The tab's PSS, MB": most}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="one that is built already")
    parser.add_argument("--loads", type=int, default=3)
    parser.add_argument("--taps", type=int, default=24)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        if not options.site:
            site.build(Path(name, "site"))
        with (
            running([*CARDSCHOOL, "serve"], env={"CARDSCHOOL_DATA": f"{name}/data"}) as server,
            hosting(options.site or Path(name, "site"), compresses=True) as host,
        ):
            phone: Any = {"viewport": {"width": 360, "height": 740}, "executable_path": chromium(), "args": quietly()}
            context = playwright.chromium.launch_persistent_context(f"{name}/profile", **phone)
            served: Address = f"{server.url}/voila/render/en/euchre/{{}}.ipynb".format
            static: Address = f"{host.url}en/euchre/{{}}.html".format
            opened(context, served(LESSONS[0]))[0].close()
            page, _seconds = opened(context, static(LESSONS[0]))
            kept_offline(page)
            page.close()
            print(f"A first visit, with all that is kept for offline use: {host.sent / 1e6:.1f} MB")
            rounds = [[loads(context, address) for address in (served, static)] for _ in range(options.loads)]
            figures = [
                dict(zip(("A return visit, s", "The next lesson, s"), times, strict=True))
                | (tapping(context, address, options.taps) if options.taps else {})
                for address, times in zip((served, static), np.median(rounds, axis=0), strict=True)
            ]
    print(f"{'':36}{'served':>8}{'static':>8}")
    for title, base in figures[0].items():
        print(f"{title:36}{base:8.2f}{figures[1][title]:8.2f}  {figures[1][title] / base:.2f}x")


if __name__ == "__main__":
    main()
