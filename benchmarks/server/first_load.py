"""A lesson's first load beside stock Voilà serving a notebook with one button: time, bytes and the kernel's memory."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import nbformat
from playwright.sync_api import Browser, sync_playwright

from tests.tools.browsing import CARDSCHOOL, fetch, kernel_id, launch, running, step, wait_for_paint

SETTLE = 6
"""Seconds between loads, so that neither server is busy while the other is timed."""


class Load(NamedTuple):
    seconds: float
    megabytes: float
    kernel_pss: float


def load(browser: Browser, server: Any, path: str, is_lesson: bool) -> Load:
    time.sleep(SETTLE)
    page = browser.new_context(viewport={"width": 360, "height": 740}).new_page()
    network, sizes = page.context.new_cdp_session(page), []
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: sizes.append(len(frame))))
    start = time.perf_counter()
    page.goto(f"{server.url}/voila/render/{path}", wait_until="commit")
    if is_lesson:
        wait_for_paint(page)
    else:
        page.wait_for_function("document.querySelector('.jupyter-button')?.offsetWidth", polling=50)
    seconds = time.perf_counter() - start
    page.wait_for_timeout(2000)
    megabytes = sum(sizes) / 1e6
    for number in range(page.locator(".step").count() - 1):  # Use every table once, so that what it loads is counted.
        moves = step(page, number).locator("button.move")
        if moves.count():  # A step that only explains has nothing to tap.
            moves.first.click()
    page.wait_for_timeout(3000)
    pss = server.kernels()[kernel_id(page)].memory_full_info().pss / 1e6
    if not is_lesson:  # Stock Voilà leaks its kernels, and they would share memory with the next.
        fetch(f"{server.url}/voila/api/shutdown/{kernel_id(page)}", data=b"_xsrf=00", headers={"Cookie": "_xsrf=00"})
    page.goto("about:blank")
    page.context.close()
    return Load(seconds, megabytes, pss)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", default=["04-bowers"])
    parser.add_argument("--loads", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        cell = nbformat.v4.new_code_cell("import ipywidgets\nipywidgets.Button(description='Go')")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), Path(folder) / "button.ipynb")
        voila = [sys.executable, "-m", "voila", folder, "--Voila.ip=127.0.0.1"]
        with running(voila, stderr=subprocess.DEVNULL) as stock, running([*CARDSCHOOL, "serve"]) as ours:
            browser = launch(playwright)
            pages = {"stock Voilà": (stock, "button.ipynb", False)}
            pages |= {name: (ours, f"en/euchre/{name}.ipynb", True) for name in options.lessons}
            rounds = [{name: load(browser, *page) for name, page in pages.items()} for _ in range(options.loads)]
    medians = {name: [*map(median, zip(*(each[name] for each in rounds), strict=True))] for name in pages}
    print(f"{f'median of {options.loads}':18}{'seconds':>16}{'MB loaded':>16}{'kernel PSS, MB':>16}")
    for name, figures in medians.items():
        cells = (f"{ours:.2f} ({ours / base:.2f}x)" for ours, base in zip(figures, medians["stock Voilà"], strict=True))
        print(f"{name:18}" + "".join(f"{cell:>16}" for cell in cells))


if __name__ == "__main__":
    main()
