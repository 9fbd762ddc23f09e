"""Opening a served lab beside opening the bower lesson: the time until it can be used, and the bytes that it takes."""

import argparse
import subprocess
import time
from collections.abc import Callable
from statistics import median

import psutil
from playwright.sync_api import Page, sync_playwright

from tests.tools.browsing import CARDSCHOOL, launch, running, wait_for_paint
from tests.tools.labbing import ready

PAGES: dict[str, Callable[[Page], object]] = {
    "euchre/04-bowers.ipynb": wait_for_paint,
    "probability/01-counting-outcomes.ipynb#mark-safe": wait_for_paint,  # Its first step has no table.
    "labs/00-count-the-cards.ipynb": ready,
}


def _sent() -> float:
    """Megabytes on the loopback interface, since a page's own log leaves out what its workers fetch."""
    return (
        max(own.bytes_sent for name, own in psutil.net_io_counters(pernic=True).items() if name.startswith("lo")) / 1e6
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=3)
    loads, baseline = parser.parse_args().loads, 0.0
    subprocess.run([*CARDSCHOOL, "labs"], check=True)
    with sync_playwright() as playwright, running([*CARDSCHOOL, "serve"]) as server:
        browser = launch(playwright)
        for name, wait in PAGES.items():
            visits: list[tuple[float, float]] = []
            for _ in range(loads):
                with browser.new_context(viewport={"width": 360, "height": 740}) as context:
                    for _visit in ("first", "again"):
                        time.sleep(3)
                        page, start, before = context.new_page(), time.perf_counter(), _sent()
                        page.goto(f"{server.url}/voila/render/en/{name}", wait_until="commit")
                        wait(page)
                        visits.append((time.perf_counter() - start, _sent() - before))
                        page.goto("about:blank")
            for title, own in (("first", visits[::2]), ("again", visits[1::2])):
                seconds, size = map(median, zip(*own, strict=True))
                baseline = baseline or seconds
                print(f"{name}, {title}: {seconds:.1f} s ({seconds / baseline:.1f}×), {size:.1f} MB", flush=True)


if __name__ == "__main__":
    main()
