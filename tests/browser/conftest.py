import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browsing import CARDSCHOOL, chromium, launch, running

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
    """A page whose `problems` are its script errors, failed requests, and requests to any other host."""
    page = context.new_page()
    page.problems = problems = []
    own = ("http://127.0.0.1:", "data:", "blob:")
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on(
        "console", lambda message: message.type == "error" and problems.append(f"{message.text} {message.location}")
    )
    page.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))
    yield page
    page.close()
