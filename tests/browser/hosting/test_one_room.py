"""Passing the phone, and a Euchre night, through the real server and on the static site with its host stopped."""

import re

import pytest
from playwright.sync_api import expect

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.classes.test_serving import SERVE
from tests.tools.browsing import press, ready_for_another_tap, running, wait_for_paint
from tests.tools.hosting import hosting, kept_offline

NAMES = "Ann\nBen\nCal\nDee\nEve\nFay\nGus\nHal\n<i>Ivy</i>"


@pytest.fixture(params=["served", "static"])
def address(request, page):
    """Gives the address of an English page."""
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(reduced_motion="reduce")
    if request.param == "served":
        return f"{request.getfixturevalue('server').url}/voila/render/en/{{}}.ipynb".format
    with hosting(request.getfixturevalue("built")) as host:
        page.goto(f"{host.url}en/euchre/04-bowers.html")
        kept_offline(page)
    return f"{host.url}en/{{}}.html".format


def cards_named(panel):
    return set(re.findall(r"\w+ of (?:spades|hearts|diamonds|clubs)", panel.text_content().lower()))


def test_the_cover_leaves_only_the_upcard_in_the_page_and_comes_back_after_a_reload(page, address):
    page.goto(address("euchre/pass-the-phone"))
    page.get_by_label("Everyone’s names").fill("Ann, Ben, Cal, Dee")
    press(page, "Start the game")
    cover, panel = page.get_by_role("button", name="Show my cards"), page.locator(".cs-grid")
    first, upcard = cover.text_content(), cards_named(panel)
    assert len(upcard) == 1
    ready_for_another_tap(page)
    cover.click()
    expect(cover).to_have_count(0)
    assert len(cards_named(panel)) == 6
    press(page, "Pass")
    expect(cover).to_be_visible()
    second = cover.text_content()
    for _ in range(2):
        expect(cover).to_have_text(second)
        expect(cover).to_be_in_viewport(ratio=1)
        assert cards_named(panel) == upcard
        expect(panel).not_to_contain_text(re.compile("[♠♥♦♣]"))
        page.reload()
        wait_for_paint(page)
    assert first != second


def test_a_score_is_entered_on_a_phone_and_appears_on_the_big_screen(page, address):
    page.goto(address("euchre/night"))
    page.get_by_label("names, one on each line").fill(NAMES)
    press(page, "4", "Seat everyone")
    expect(page.locator(".cs-night")).to_contain_text("<i>Ivy</i>")

    screen = page.context.new_page()
    screen.goto(address("euchre/night") + "?show=standings")
    expect(screen.locator(".cs-big-screen ol > li")).to_have_count(2, timeout=60_000)
    page.bring_to_front()
    press(page, "Table 2")
    boxes = page.get_by_label("Points for")
    expect(boxes.first).to_have_attribute("inputmode", "numeric")
    boxes.first.fill("11")
    boxes.last.fill("6")
    press(page, "Save the score")
    expect(screen.locator(".cs-night-ranking b").first).to_have_text("11", timeout=30_000)
    screen.close()

    page.reload()
    expect(page.get_by_role("button", name="Table 2 ✓")).to_be_visible(timeout=60_000)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    with page.expect_download() as download:
        press(page, "Download results")
    assert '"<i>Ivy</i>"' in download.value.path().read_text(encoding="utf-8")
    press(page, "Go back", "Score cards")
    expect(page.locator(".cs-score-cards table")).to_have_count(9)
    page.emulate_media(media="print")
    expect(page.locator("button:visible, .prose:visible")).to_have_count(0)


def test_a_teacher_starts_an_evening_from_the_class_list(page):
    group = Register(Store()).create("3B", NAMES.split())
    with running(SERVE) as server:
        page.goto(f"{server.url}/teach/{group.teacher_key}")
        page.goto(f"{server.url}/voila/render/en/euchre/night.ipynb")
        press(page, "Use the class list")
        expect(page.get_by_label("names, one on each line")).to_have_value(re.compile("Ann"))
        press(page, "Seat everyone")
        expect(page.locator(".cs-night")).to_contain_text("<i>Ivy</i>")
