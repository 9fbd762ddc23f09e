"""Firefox, and Safari's engine, driven by Selenium. Neither can reach anything but this computer's loopback address."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.tools.browsing import eventually, fetch, free_port

PATIENCE = 90


def _needs(*names):
    """Return the first of these programs that is installed, or skip the test."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"needs {names[0]} on the PATH")


@contextmanager
def _driven(command, options, home):
    """Start a driver with a home folder of its own, and a browser through it. Stop them both afterward."""
    port, no_proxy_here = free_port(), f"http://127.0.0.1:{free_port()}"
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env |= {"HOME": str(home), "http_proxy": no_proxy_here, "https_proxy": no_proxy_here, "no_proxy": "127.0.0.1"}
    process = subprocess.Popen([*command, f"--port={port}"], env=env, stderr=subprocess.DEVNULL)

    def answers():
        with suppress(OSError):
            return fetch(f"http://127.0.0.1:{port}/status")

    try:
        eventually(answers)
        yield Window(webdriver.Remote(f"http://127.0.0.1:{port}", options=options))
    finally:
        for each in (*psutil.Process(process.pid).children(recursive=True), process):
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        process.wait(30)


def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _needs("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return _driven([_needs("geckodriver")], options, home)


def webkit(home):
    screen = [_needs("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # With no graphics card, WebKit's compositor takes a whole core for as long as anything on the page is moving.
    return _driven(["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1", *screen, _needs("WebKitWebDriver")], options, home)


_FIND = """
const [selector, words] = arguments;
const matches = (each) => each.getClientRects().length && !each.disabled && each.textContent.includes(words);
const found = [...document.querySelectorAll(selector)].filter(matches);
return found.find((each) => each.textContent.trim() === words) ?? found[0];
"""


class Window:
    """A browser's window, with the few things that the tests do in it. Each waits until it can be done."""

    def __init__(self, driver):
        self.driver = driver
        self.open, self.run = driver.get, driver.execute_script

    def until(self, condition, what="", seconds=PATIENCE):
        waiting = WebDriverWait(self.driver, seconds, 0.1, ignored_exceptions=[WebDriverException])
        return waiting.until(lambda _driver: condition(), what)

    def find(self, selector, words="", seconds=PATIENCE):
        try:
            return self.until(lambda: self.run(_FIND, selector, words), seconds=seconds)
        except TimeoutException:
            shown = self.run("return document.body.innerText")
            pytest.fail(f"There is no {selector} that says “{words}”. The page says:\n{shown}")

    def tap(self, selector, words=""):
        def tapped():
            if self.run("return !document.querySelector('.cs-tap-cover')") and (it := self.run(_FIND, selector, words)):
                self.run("arguments[0].scrollIntoView({block: 'center'})", it)
                it.click()
                return True
            return False

        self.until(tapped, f"No {selector} that says “{words}” could be tapped.")

    def tap_until(self, selector, words, result):
        """Tap again if nothing comes of it. A page that is still filling in can move a button from under the tap."""
        for _ in range(4):
            self.tap(selector, words)
            with suppress(TimeoutException):
                return self.until(lambda: self.run(_FIND, result, ""), seconds=8)
        return self.find(result)

    def enter_the_frame(self):
        self.driver.switch_to.frame(self.driver.find_element(By.TAG_NAME, "iframe"))
