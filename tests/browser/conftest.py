import pytest
from playwright.sync_api import expect, sync_playwright

from tests.tools.browsing import CARDSCHOOL, chromium, launch, running, watched_page

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not chromium():
        pytest.skip("needs Chromium on the PATH, or named in CARDSCHOOL_CHROMIUM")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def server(browser):
    with running([*CARDSCHOOL, "serve"]) as server:
        yield server


@pytest.fixture
def width():
    return 360


@pytest.fixture
def context(browser, width):
    with browser.new_context(viewport={"width": width, "height": 700}, has_touch=width < 500) as context:
        yield context


@pytest.fixture
def page(context):
    with watched_page(context) as page:
        yield page
