"""Servers and a browser for the tests and benchmarks, all on this computer's loopback address."""

import asyncio
import inspect
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager

import nbformat
import psutil
from playwright.sync_api import expect

from cardschool import course

CARDSCHOOL = [sys.executable, "-m", "cardschool"]
PAINTED = """canvas => {
  const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  let light = 0;
  for (let at = 0; at < pixels.length && light <= 10; at += 4 * 97) {
    light += pixels[at] > 230 && pixels[at + 1] > 230 && pixels[at + 2] > 220;
  }
  return light > 10;
}"""
ON_STAGE = f"""() => {{
  const canvas = document.querySelector(".staged .cs-table canvas");
  return canvas ? ({PAINTED})(canvas) : document.querySelector(".staged:has(.cs-sheet), .staged:not(:has(.output))");
}}"""


def chromium():
    names = (os.environ.get("CARDSCHOOL_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def quietly(also=""):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    loopback_only = ["--no-proxy-server", f"--host-resolver-rules={also}MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    return [*quiet, *loopback_only, "--no-first-run"]


def launch(playwright, program=None, also=""):
    return playwright.chromium.launch(executable_path=program or chromium(), args=quietly(also))


def watched_page(context):
    """A page whose `problems` are its script errors, failed requests, and requests to any other host."""
    page = context.new_page()
    page.problems = problems = []
    own = ("http://127.0.0.1:", "data:", "blob:")
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on(
        "console", lambda message: message.type == "error" and problems.append(f"{message.text} {message.location}")
    )
    page.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))
    return page


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(url, **options):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        return opener.open(urllib.request.Request(url, **options), timeout=60)
    except urllib.error.HTTPError as reply:
        return reply


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


async def until(condition, seconds=30):
    """Like `eventually`, but other tasks run meanwhile. The condition may be a coroutine function."""
    async with asyncio.timeout(seconds):
        while not (await result if inspect.isawaitable(result := condition()) else result):
            await asyncio.sleep(0.01)


class Server:
    def __init__(self, process, port):
        self.process, self.port, self.url = process, port, f"http://127.0.0.1:{port}"

    def answers(self):
        assert self.process.poll() is None, "the server has stopped"
        try:
            return fetch(f"{self.url}/no-such-page").status
        except OSError:
            return None

    def kernels(self):
        """The kernels' processes, by kernel id."""
        found = {}
        for child in psutil.Process(self.process.pid).children(recursive=True):
            try:
                if named := re.search(
                    r"kernel-([0-9a-f-]{36})\.json",
                    " ".join([*child.cmdline(), *(file.path for file in child.open_files())]),
                ):
                    found[named[1]] = child
            except psutil.Error:
                continue
        return found


@contextmanager
def running(command, env=None, port=None, **options):
    """Start a server that takes `--port` and `--no-browser`, wait for it, and stop it afterwards."""
    port = port or free_port()
    process = subprocess.Popen([*command, f"--port={port}", "--no-browser"], env=os.environ | (env or {}), **options)
    try:
        server = Server(process, port)
        eventually(server.answers, 120)
        yield server
    finally:
        process.terminate()
        try:
            process.wait(30)
        finally:
            process.kill()


def kernel_id(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId")


def wait_for_paint(page, number=0):
    drawn = f"(canvas => canvas && ({PAINTED})(canvas))(document.querySelectorAll('.cs-table canvas')[{number}])"
    page.wait_for_function(drawn, polling=50, timeout=60_000)


def open_lesson(page, server, name):
    """Returns its panels. A lesson is opened on one page, to have them all."""
    query = "?view=page" * (name.split("/")[-1][0].isdigit() or name.endswith("quick-start"))
    page.goto(f"{server.url}/voila/render/en/{name if '/' in name else 'euchre/' + name}.ipynb{query}")
    wait_for_paint(page)
    return page.locator(".cs-panel")


def tap(panel, *names):
    for name in names:
        panel.get_by_role("button", name=name, exact=True).click()
    return panel.locator(".feedback")


def ready_for_another_tap(page):
    """Wait until a tap would no longer be taken for the second half of a double tap."""
    page.wait_for_function("() => !document.querySelector('.cs-tap-cover')")


def press(page, *labels):
    """Tap each button in turn, slowly enough that no tap is taken for a double tap."""
    for label in labels:
        ready_for_another_tap(page)
        tap(page, label)


def open_from_home(page, lesson, **options):
    page.locator(f"main a[href*='{lesson}']:visible").first.click(**options)
    page.wait_for_url(f"**/{lesson}.ipynb*", **options)


def answer_the_puzzle(page):
    """Tap the first move on offer until the puzzle is over, rightly or wrongly. Returns its panel."""
    panel = page.locator(".cs-panel.widget-box")
    expect(panel).to_contain_text("rating", timeout=90_000)
    for _try in range(30):
        if "This puzzle" in panel.inner_text():
            break
        ready_for_another_tap(page)
        page.evaluate("document.querySelector('button.move:enabled')?.click()")
        page.wait_for_timeout(1000)
    expect(panel).to_contain_text("This puzzle")
    return panel


def step(page, number):
    """Go to a lesson's step, counted from 0, by Back and Next. Returns its table, once that is painted."""
    bar = page.locator("#steps [aria-valuenow]")
    while (now := int(bar.get_attribute("aria-valuenow")) - 1) != number:
        ready_for_another_tap(page)
        page.locator("#next" if now < number else "#back").click()
    page.wait_for_function(ON_STAGE, polling=50, timeout=60_000)
    return page.locator(".staged .cs-panel")


def hidden_parts(page):
    """Which of the question, table, answers and feedback's first two lines need scrolling, and any cut-off labels."""
    return page.evaluate("""async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const box = (name) => document.querySelector(`.staged ${name}`)?.getBoundingClientRect();
      const bar = document.getElementById("steps")?.getBoundingClientRect().top ?? innerHeight;
      const ends = {};
      for (const name of [".cs-prompt", ".cs-table", ".cs-answers"]) ends[name] = box(name)?.bottom;
      if (box(".cs-grid .feedback")) ends.feedback = Math.min(box(".feedback").bottom, box(".feedback").top + 50);
      const end = innerWidth < 768 && box(".cs-controls")?.height ? Math.min(bar, box(".cs-controls").top) : bar;
      const buttons = document.querySelectorAll(".staged button:is(.answer, .control)");
      const cut = [...buttons].filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
      return [...Object.keys(ends).filter((name) => ends[name] + scrollY > end + 1), ...cut];
    }""")


_WATCH_TWO_TAPS = """() => {
  // However slow this computer is, the second tap must come in time. So the cover's removal is timed, and put off.
  const taps = (window.taps = { heard: 0, began: 0, covered: 0, cover: null, counting: new AbortController() });
  const hear = ({ target }) => {
    taps.heard += !target.matches(".cs-tap-cover");
    taps.began ||= performance.now();
    taps.cover ??= document.querySelector(".cs-tap-cover");
    if (taps.cover) taps.cover.remove = () => (taps.covered = performance.now() - taps.began);
  };
  addEventListener("click", hear, { capture: true, signal: taps.counting.signal });
}"""


def double_tap(button, once_answered, changes=None):
    """Tap twice at one spot, the second time once the page has answered. Only the first may reach anything."""
    page = button.page
    ready_for_another_tap(page)
    expect(button).to_be_enabled()
    button.hover()  # This waits until it is in view and has stopped moving.
    box, before = button.bounding_box(), changes and changes.text_content()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    press = page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click
    page.evaluate(_WATCH_TWO_TAPS)
    press(x, y)
    once_answered()
    if changes:
        eventually(lambda: changes.text_content() != before)
    press(x + 5, y - 5)
    assert page.wait_for_function("() => taps.covered").json_value() > 300 and page.evaluate("taps.heard") == 1
    page.evaluate("taps.counting.abort(), Element.prototype.remove.call(taps.cover)")


def show_the_file_buttons(page):
    """On a first visit to home they are behind another button."""
    page.locator(".cs-files").wait_for(state="attached")
    if not page.locator(".cs-files").is_visible():
        page.get_by_role("button", name=re.compile("another device|altro dispositivo")).click()


def load_progress(page, file):
    show_the_file_buttons(page)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=re.compile("^(Load progress|Carica)")).click()
    chooser.value.set_files(file)
    expect(page.locator(".feedback.right")).to_contain_text(file.name)


_USE_EVERY_TABLE = """async (taps) => {
  const until = async (condition) => {  // A tap on what is already chosen changes nothing, so this gives up in the end.
    for (const end = Date.now() + 2000; !condition() && Date.now() < end; ) await new Promise(requestAnimationFrame);
  };
  const moves = (table) => [...table.querySelectorAll("button.move:enabled")];
  const tapped = new Set();
  for (let round = 0; round < taps; round++) {
    await Promise.all([...document.querySelectorAll(".cs-grid")].map(async (table) => {
      const [move, before] = [moves(table).find((each) => !tapped.has(each)), table.innerHTML];
      if (!move) return;
      tapped.add(move);
      move.click();
      await until(() => table.innerHTML !== before);
    }));
  }
}"""
_WARNINGS = """() => [
  ...document.querySelectorAll(".cs-warning, #unsaved, #unstored, .trouble:not([hidden]), .failed, .feedback")]
  .filter((each) => !each.matches(".feedback") || /went wrong|andato storto/.test(each.textContent))
  .map((each) => each.textContent.trim()).filter(Boolean)"""


def panels_in(path):
    """By the notebook's own cells: a page that has lost its tables has lost their frames too."""
    shown = r"labs\.(check_|play_|plot)|euchre\.replay" if "/labs/" in path else r"\w+\.(?!mistakes)\w+\("
    code = (cell for cell in nbformat.read(course.notebooks() / path, 4).cells if cell.cell_type == "code")
    return sum(bool(re.match(shown, cell.source.splitlines()[-1])) for cell in code)


def use_every_table(page, path, taps=2):
    """Make some different taps at each of a page's tables. Return the text of every warning that the page shows."""
    if count := panels_in(path):
        expect(page.locator(".cs-panel.widget-box").nth(count - 1), path).to_be_attached()
    for number in range(page.locator(".cs-table").count()):
        wait_for_paint(page, number)
    page.evaluate(_USE_EVERY_TABLE, taps)
    return page.evaluate(_WARNINGS)
