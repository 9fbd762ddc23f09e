"""From a tap to its answer on screen, and the kernel's memory: practice and a game beside the bower lesson."""

import argparse
import tempfile
from itertools import count
from typing import Any

import numpy as np
from playwright.sync_api import Page, sync_playwright

from tests.tools.browsing import CARDSCHOOL, kernel_id, launch, open_lesson, running, tap

READING = 1500
"""Milliseconds before each answer: a quick reader."""
TIMED_TAP = """([panel, turn]) => new Promise(resolve => {
  const moves = panel.querySelectorAll("button.move:enabled"), move = moves[turn % moves.length];
  if (!move) return resolve([false, null]);
  const state = () => panel.querySelector(".cs-prompt").textContent + panel.querySelector(".cs-say").textContent;
  const before = state(), start = performance.now();
  const done = (answered) => { watcher.disconnect(); resolve([move.classList.contains("control"), answered]); };
  const watcher = new MutationObserver(() => {
    if (state() !== before && !state().includes("Shuffling")) done(performance.now() - start);
  });
  watcher.observe(panel, {childList: true, subtree: true});
  setTimeout(() => done(null), 5000 * move.classList.contains("control") || 1000);
  move.click();
})"""

PAGES = {
    "bower lesson": ("04-bowers", 2, ()),
    "calling lesson": ("03-calling-trump", 4, ()),
    "practice, leads": ("practice", 0, ("Lead", "Start practicing")),
    "game, top level": ("play", 0, ("Settings", "The advisor", "Start the game", "Settings", "Fast", "Settings")),
}


def timed_taps(
    page: Page, number: int, first: tuple[str, ...], answers: int, reading: int = READING
) -> dict[bool, list[float]]:
    """Tap until so many answers have been timed. Return the milliseconds, by whether the tap was to go on."""
    panel = page.locator(".cs-panel").nth(number)
    tap(panel, *first)
    times: dict[bool, list[float]] = {False: [], True: []}
    for turn in count():
        panel.locator("button.move:enabled").first.wait_for()
        if panel.locator("button.move:enabled:not(.control)").count():
            page.wait_for_timeout(reading)
        going_on = panel.get_by_role("button", name="Continue").count()
        is_control, taken = page.evaluate(TIMED_TAP, [panel.element_handle(), 0 if going_on else turn // 2])
        if taken is not None:
            times[is_control].append(taken)
        if len(times[False]) == answers:
            break
    return times


def measure(page: Page, server: Any, name: str, number: int, first: tuple[str, ...], taps: int) -> list[float]:
    """Milliseconds for an answer, median and 95th percentile; the same for going on; and the kernel's PSS in MB."""
    open_lesson(page, server, name)
    times = timed_taps(page, number, first, taps)
    pss = server.kernels()[kernel_id(page)].memory_full_info().pss / 1e6
    return [*np.percentile(times[False], (50, 95)), *np.percentile(times[True] or [np.nan], (50, 95)), pss]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=12, help="how many answers to time on each page")
    taps = parser.parse_args().taps
    with (
        tempfile.TemporaryDirectory() as data,
        running([*CARDSCHOOL, "serve"], env={"CARDSCHOOL_DATA": data}) as server,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page(viewport={"width": 360, "height": 700})
        figures = {title: measure(page, server, *where, taps) for title, where in PAGES.items()}
    print(f"{'':16}", *(f"{title:>15}" for title in ("answer ms", "95th", "going on ms", "95th", "kernel PSS MB")))
    for title, row in figures.items():
        cells = (f"{own:.0f} ({own / base:.1f}x)" for own, base in zip(row, figures["bower lesson"], strict=True))
        print(f"{title:16}", *(f"{cell:>15}" for cell in cells))


if __name__ == "__main__":
    main()
