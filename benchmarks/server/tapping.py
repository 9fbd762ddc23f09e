"""From a tap to its answer on screen, and the kernel's memory: practice and a game beside the bower lesson."""

import argparse
import re
import tempfile
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from playwright.sync_api import Page, sync_playwright

from tests.tools.browsing import CARDSCHOOL, kernel_id, launch, running, tap, wait_for_paint

READING = 1500
"""Milliseconds before each answer: a quick reader."""
TIMED_TAP = """(panel, turn) => new Promise((resolve, reject) => {
  const moves = panel.querySelectorAll("button.move:enabled"), move = moves[turn % moves.length];
  if (!move) return resolve({});
  const state = () => panel.querySelector(".cs-prompt").textContent + panel.querySelector(".cs-say").textContent;
  const before = state(), start = performance.now(), tap = {control: move.classList.contains("control")};
  const done = () => { watcher.disconnect(); clearInterval(looking); resolve(tap); };
  const watcher = new MutationObserver(() => {
    if (state() === before || state().includes("Shuffling")) return;
    tap.answered ??= performance.now() - start;
    // The words that say what was played come a moment before the prompt, so look again once both are there.
    const now = performance.now() - start;
    setTimeout(() => state().includes("The advisor is thinking") || ((tap.graded ??= now), done()), 30);
  });
  watcher.observe(panel, {childList: true, subtree: true});
  // Some taps only pick a card up and change no words. Any other leaves the panel with no buttons until it is answered.
  const looking = setInterval(() => !tap.answered && panel.querySelector("button.move:enabled") && done(), 1000);
  setTimeout(() => reject(new Error(`“${move.textContent}” led only to: ${state()}`)), 180_000);
  move.click();
})"""

_GOING_ON = re.compile("Continue|Next hand|New game|Start the game")
"""Where one of these is offered, the first button is tapped. The others lead to menus with no answers to time."""
_FAST = ("Start the game", "Settings", "Fast", "Settings")
PAGES = {
    "bower lesson": ("euchre/04-bowers", 2, ()),
    "calling lesson": ("euchre/03-calling-trump", 4, ()),
    "practice, leads": ("euchre/practice", 0, ("Lead", "Start practicing")),
    "Euchre game": ("euchre/play", 0, ("Settings", "The advisor", *_FAST)),
    "Sette game": ("sette/play", 0, _FAST),
}
"""Each page's notebook, which of its tables is used, and the buttons that are pressed before the timing starts."""


class Taps(NamedTuple):
    """The milliseconds that each tap took."""

    answered: list[float]
    """From an answer until the table said anything, even that the advisor is still thinking."""
    graded: list[float]
    """From an answer until the table had its grade."""
    going_on: list[float]
    """From a button such as "Another one" until what it asks for was there."""


def timed_taps(page: Page, number: int, first: tuple[str, ...], answers: int, reading: int = READING) -> Taps:
    """Tap until so many answers have been timed."""
    panel = page.locator(".cs-panel").nth(number)
    tap(panel, *first)
    times = Taps([], [], [])
    for turn in count():
        panel.locator("button.move:enabled").first.wait_for()
        if panel.locator("button.move:enabled:not(.control)").count():
            page.wait_for_timeout(reading)
        going_on = panel.get_by_role("button", name=_GOING_ON).count()
        timed = panel.evaluate(TIMED_TAP, 0 if going_on else turn // 2)
        if "graded" in timed and timed["control"]:
            times.going_on.append(timed["graded"])
        elif "graded" in timed:
            times.answered.append(timed["answered"])
            times.graded.append(timed["graded"])
        if len(times.answered) == answers:
            break
    return times


def measure(page: Page, server: Any, name: str, number: int, first: tuple[str, ...], taps: int) -> list[float]:
    """Milliseconds for a grade, median and 95th percentile; the same for going on; and the kernel's PSS in MB."""
    page.goto(f"{server.url}/voila/render/en/{name}.ipynb{as_one_page(name)}")
    wait_for_paint(page, number)
    times = timed_taps(page, number, first, taps)
    pss = server.kernels()[kernel_id(page)].memory_full_info().pss / 1e6
    return [*np.percentile(times.graded, (50, 95)), *np.percentile(times.going_on or [np.nan], (50, 95)), pss]


def as_one_page(name: str) -> str:
    """Return what follows a lesson's address to show all its steps at once. Other pages need nothing."""
    return "?view=page" if name.partition("/")[2][0].isdigit() else ""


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
