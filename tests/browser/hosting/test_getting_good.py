"""The puzzles, the calling chart and the board's conditions, on a phone, both served and on the static site."""

import pytest
from playwright.sync_api import expect

from tests.tools.browsing import answer_the_puzzle, hidden_parts, press

PATIENTLY = {"timeout": 90_000}


@pytest.fixture(params=["served", "static"])
def address_of(request, page):
    """A function that gives a Euchre page's address."""
    page.set_viewport_size({"width": 360, "height": 740})
    if request.param == "served":
        return (request.getfixturevalue("server").url + "/voila/render/en/euchre/{}.ipynb").format
    return (request.getfixturevalue("host").url + "en/euchre/{}.html").format


def test_a_puzzle_is_answered_rated_and_still_there_after_a_reload(page, address_of):
    page.goto(address_of("puzzles"))
    panel = answer_the_puzzle(page)
    assert not hidden_parts(page)
    page.reload()
    expect(panel).to_contain_text("This puzzle", **PATIENTLY)


def test_the_chart_is_drawn_and_fits_the_screen(page, address_of):
    page.goto(address_of("calling-chart").replace("/en/", "/it/"))  # The Italian words are the longer ones.
    page.locator(".does-chart-draw:enabled").click(**PATIENTLY)
    expect(page.locator(".cs-call-chart")).to_contain_text("Da solo", **PATIENTLY)
    box = page.locator(".cs-call-chart").bounding_box()
    assert box["x"] + box["width"] <= 360


def test_a_condition_is_set_on_the_board(page, address_of):
    page.goto(address_of("analyse"))
    page.locator(".does-what-if:enabled").click(**PATIENTLY)
    press(page, "jack of diamonds", "Done")
    expect(page.locator(".cs-panel.widget-box")).to_contain_text("Not knowing", **PATIENTLY)
