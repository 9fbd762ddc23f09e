"""Terms that can be tapped, the way to the analysis board and back, and the certificate."""

import re

import pytest
from playwright.sync_api import expect

from cardschool.progress import file
from cardschool.progress.records import FinishedLesson, History, timestamp
from tests.browser.test_everyone import check
from tests.tools.browsing import ON_STAGE, show_the_file_buttons, tap, wait_for_paint

WHERE = """([word, within]) => {
  const uses = [...CSS.highlights.get("term")].filter((use) => use.startContainer.parentElement.closest(within));
  const box = uses.find((use) => `${use}` === word)?.getClientRects()[0];
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def tap_a_term(page, word, within):
    page.mouse.click(*page.wait_for_function(WHERE, arg=[word, within]).json_value())
    return page.get_by_role("dialog")


def reaches_the_board_and_comes_back(page):
    """From the step of lesson 3 that asks for a call."""
    page.wait_for_function(ON_STAGE)
    expect(tap_a_term(page, "advisor", ".prose")).to_contain_text("grades your choices")
    tap(page, "Close", "Order it up")
    page.get_by_role("link", name="Analyze this position").click()
    expect(page.locator(".feedback")).to_contain_text("The best move is ordering it up")
    tap(page, "Edit the cards", "ten of clubs: You", "jack of diamonds", "Done")
    page.wait_for_url(re.compile(r"analyse\.\w+\?position=.*JD"))
    page.reload()
    expect(page.locator(".cs-note code").first).to_contain_text("JD")
    page.go_back()
    expect(page.locator(".staged .feedback")).to_contain_text("Best move.")


def test_an_exercise_is_one_tap_from_the_board_whose_address_follows_it(page, server):
    page.goto(f"{server.url}/voila/render/en/euchre/03-calling-trump.ipynb#cell-9")
    reaches_the_board_and_comes_back(page)
    assert page.problems == []


def test_a_term_in_feedback_is_tapped_and_the_keyboard_has_a_list(page, server):
    page.goto(f"{server.url}/voila/render/it/sette/01-cards-and-matta.ipynb")
    page.wait_for_function(ON_STAGE)
    tap(page, "Re di coppe")
    expect(tap_a_term(page, "figura", ".feedback")).to_contain_text("Valgono tutte ½")
    check(page, "it")
    page.keyboard.press("Escape")
    page.locator("header summary").focus()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#meaning dt")).to_have_text(["Figura", "Semi"])
    page.keyboard.press("Enter")
    expect(page.locator("header summary")).to_be_focused()
    assert page.problems == []


@pytest.mark.parametrize("width", [1280])
def test_a_tool_far_down_the_page_brings_its_table_into_view(page, server):
    page.goto(f"{server.url}/voila/render/en/sette/analyse.ipynb")
    wait_for_paint(page)
    tap(page, "Settings")
    page.locator(".cs-drawer button").last.scroll_into_view_if_needed()
    expect(page.locator(".cs-prompt")).not_to_be_in_viewport()
    page.get_by_role("button", name="Stands at 6").evaluate("button => button.click()")
    expect(page.locator(".cs-prompt")).to_be_in_viewport()


def test_the_certificate_prints_alone_on_one_page(page, server, tmp_path):
    passed = History(lessons=(FinishedLesson(at=timestamp(), name="euchre/unaided"),))
    (saved := tmp_path / "progress.json").write_bytes(file.write(passed, {}))
    page.goto(f"{server.url}/voila/render/en/index.ipynb")
    show_the_file_buttons(page)
    with page.expect_file_chooser() as chooser:
        page.locator("button.widget-upload").click()
    chooser.value.set_files(saved)
    page.get_by_role("link", name="See your certificate").click()
    page.get_by_role("textbox").fill("Ada Rossi")
    expect(page.locator(".cs-certificate")).to_contain_text("Ada Rossi")
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    tap(page, "Print")
    assert page.evaluate("window.printed")
    check(page, "en")
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().split() == page.locator(".cs-certificate").inner_text().split()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
