"""A page draws all its tables, or says that it could not."""

import pytest
from playwright.sync_api import expect

from tests.tools.browsing import CARDSCHOOL, eventually, running, step, tap
from tests.tools.pages import loads_whole_though_its_states_are_late

LESSON = "/voila/render/it/euchre/04-bowers.ipynb"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    log = tmp_path_factory.mktemp("log") / "server.txt"
    with log.open("wb") as stderr, running([*CARDSCHOOL, "serve"], stderr=stderr) as server:
        server.log = log
        yield server


def test_states_that_come_in_the_last_moment_are_drawn(page, server):
    loads_whole_though_its_states_are_late(page, f"{server.url}{LESSON}?view=page")
    assert page.problems == []


@pytest.mark.parametrize(
    "lost, cause",
    [
        ("**/voila/static/voila.js", "voila.js did not load"),
        ("**/widgets-manager8/static/remoteEntry*", "manager did not start"),
        ("**/ipycanvas/static/remoteEntry*", "ipycanvas"),
    ],
)
def test_a_page_that_cannot_draw_says_so_offers_a_reload_and_logs_the_cause(page, server, lost, cause):
    before = len(server.log.read_text())
    page.route(lost, lambda route: route.abort())
    page.goto(server.url + LESSON)
    expect(page.get_by_role("alert")).to_contain_text("I tavoli di questa pagina non si sono caricati")
    logged = eventually(lambda: server.log.read_text()[before:])
    assert f"The page '{LESSON}' could not draw" in logged and cause in logged
    page.unroute(lost)
    with page.expect_navigation():
        page.get_by_role("alert").get_by_role("button", name="Ricarica").click()
    expect(tap(step(page, 2), "♥ Cuori")).to_contain_text("Giusto.")


def test_a_script_that_fails_after_the_page_has_loaded_brings_the_notice_at_once(page, server):
    held = []
    page.route("**/voila/static/voila.js", lambda route: held.append(route))
    page.goto(server.url + LESSON, wait_until="domcontentloaded")
    page.route("**/voila/static/voila.js", lambda route: route.abort())
    for route in held:
        route.abort()
    expect(page.get_by_role("alert")).to_contain_text("I tavoli di questa pagina non si sono caricati")


def test_states_that_never_come_bring_the_notice(page, server):
    page.clock.install()
    page.route_web_socket("**/channels*", lambda socket: None)
    page.goto(server.url + LESSON)
    page.wait_for_function("window.jupyterapp")
    page.clock.fast_forward(50_000)
    expect(page.locator("#undrawn")).not_to_have_attribute("hidden", "")
    eventually(lambda: "states did not arrive" in server.log.read_text())
