import pytest
from playwright.sync_api import expect

from tests.tools.browsing import CARDSCHOOL, eventually, kernel_id, open_lesson, running, tap, wait_for_paint


def picture(panel):
    return panel.locator("canvas").evaluate("canvas => canvas.toDataURL()")


@pytest.mark.smoke
def test_the_bower_lesson_on_one_page(page, server):
    tables = open_lesson(page, server, "04-bowers")
    before = picture(tables.nth(0))
    expect(tap(tables.nth(0), "♥ Hearts")).to_contain_text("J♦ is the left bower")
    eventually(lambda: picture(tables.nth(0)) != before)
    expect(tap(tables.nth(1), "jack of spades", "jack of hearts")).to_contain_text("J♥ is not the same color as spades")
    expect(tap(tables.nth(1), "jack of spades", "jack of clubs")).to_contain_text("Right.")
    expect(tap(tables.nth(2), "♦ Diamonds")).to_contain_text("counts as one of the hearts")
    expect(tap(tables.nth(2), "♥ Hearts")).to_contain_text("Right.")
    order = ["jack of diamonds", "jack of hearts", "ace of diamonds", "nine of diamonds", "ace of hearts"]
    expect(tap(tables.nth(3), *order)).to_contain_text("Right.")
    expect(tap(tables.nth(4), "jack of clubs", "Check")).to_contain_text(
        "J♣ is the left bower, so it counts as one of the spades"
    )
    expect(tap(tables.nth(4), "nine of clubs", "Check")).to_contain_text("Right.")
    expect(tap(tables.nth(5), "nine of hearts", "Check")).to_contain_text("Right.")
    expect(tap(tables.nth(6), "jack of diamonds")).to_contain_text("Right.")
    expect(tap(tables.nth(6), "Another one")).to_have_count(0)
    page.reload()
    wait_for_paint(page, 2)
    expect(tables.nth(2).locator(".feedback")).to_contain_text("Right.")
    expect(tables.nth(6)).to_be_in_viewport()
    page.get_by_role("link", name="Next: tricks").click()
    expect(page.locator("h1")).to_contain_text("Tricks")
    assert page.problems == []


@pytest.mark.parametrize("width", [1280])
@pytest.mark.smoke
def test_the_scoring_lesson_on_one_page(page, server):
    tables = open_lesson(page, server, "06-scoring")
    expect(tap(tables.nth(0), "5", "Alone")).to_contain_text("Your team scores 4 points")
    expect(tap(tables.nth(1), "We score 2")).to_contain_text("extra points only for taking all five")
    answers = ["We score 1", "They score 2", "We score 4", "We score 2", "They score 1", "They score 2"]
    for number, answer in enumerate(answers, 1):
        expect(tap(tables.nth(number), answer)).to_contain_text("Right.")
    expect(tap(tables.nth(7), "Us\xa04, them\xa00")).to_contain_text("Not quite.")
    expect(tap(tables.nth(8), "Order it up")).to_contain_text("How the hand ends")
    page.reload()
    wait_for_paint(page, 1)
    expect(tables.nth(1).locator(".feedback")).to_contain_text("Right.")
    assert page.problems == []


def test_the_first_deal_is_played_to_its_score(page, server):
    table = open_lesson(page, server, "01-first-deal").nth(1)
    tap(table, "Partner", "Continue", "ten of hearts", "Continue", "Order it up", "jack of hearts", "jack of diamonds")
    expect(tap(table, "Continue", "king of hearts")).to_contain_text("spades were led and you have to follow suit")
    tap(table, "nine of spades")
    expect(table).to_contain_text("East wins the trick")
    for card in ("king of hearts", "jack of hearts, right bower", "jack of diamonds, left bower", "ten of clubs"):
        tap(table, card)
        expect(table.get_by_role("button", name=card)).to_have_count(0)
    expect(tap(table, "We score 1")).to_contain_text("Right.")
    assert page.problems == []


def test_a_call_is_graded_by_the_advisor(page, server):
    table = open_lesson(page, server, "03-calling-trump").nth(4)
    expect(tap(table, "Order it up")).to_contain_text("Average points for your team")


def test_a_table_takes_taps_and_traps_neither_the_tab_key_nor_scrolling(page, server):
    table = open_lesson(page, server, "04-bowers").nth(1)
    for name in ("jack of spades", "jack of clubs"):
        table.get_by_role("button", name=name).tap()
    expect(table.locator(".feedback")).to_be_in_viewport()
    page.locator("#print").focus()
    for _ in range(5):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.matches('button.move')")
    box, top = table.locator("canvas").bounding_box(), page.evaluate("scrollY")
    page.mouse.move(box["x"] + 200, box["y"] + 10)
    page.mouse.wheel(0, 200)
    page.wait_for_function(f"scrollY > {top}")


def test_a_reload_frees_the_kernel(page, server):
    open_lesson(page, server, "02-the-deal")
    first = kernel_id(page)
    assert first in server.kernels()
    page.reload()
    eventually(lambda: first not in server.kernels())


def test_a_dead_kernel_brings_a_notice_and_its_button_mends_it(page, server):
    tables = open_lesson(page, server, "04-bowers")
    expect(page.get_by_role("alert")).to_be_hidden()
    server.kernels()[kernel_id(page)].kill()
    with page.expect_navigation():
        page.get_by_role("alert").get_by_role("button", name="Reload").click()
    wait_for_paint(page)
    expect(tap(tables.nth(2), "♥ Hearts")).to_contain_text("Right.")


def test_a_stopped_server_brings_the_notice(page):
    with running([*CARDSCHOOL, "serve"]) as server:
        open_lesson(page, server, "04-bowers")
    expect(page.get_by_role("alert")).to_contain_text("The connection was lost")


def test_a_change_of_language_keeps_the_answers_and_the_live_round(page, server):
    tables = open_lesson(page, server, "sette/02-a-round")
    tap(tables.nth(1), "Bet 1", "Draw")
    expect(tables.nth(1).get_by_role("list", name="The table")).to_contain_text("2 of clubs")
    tables.nth(6).locator("button.move").first.click()
    expect(tables.nth(6).locator(".feedback")).to_be_visible()
    page.get_by_role("link", name="Italiano").click()
    page.wait_for_url("**/it/**")
    expect(tables.nth(1).locator(".cs-table")).to_contain_text("2 di bastoni")
    expect(tables.nth(6).locator(".feedback")).to_be_visible()
    assert page.problems == []
