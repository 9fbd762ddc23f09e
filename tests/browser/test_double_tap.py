"""A double tap counts once on every kind of page, and quick taps on different answers all count."""

from itertools import count

import pytest
from playwright.sync_api import expect

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.classes.test_serving import SERVE
from tests.saved.test_two_tabs import HAND
from tests.tools.browsing import double_tap, open_lesson, running, step, tap, wait_for_paint

MOVE = "button.move:enabled"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_placement_does_not_answer_the_next_question(page, server):
    table = open_lesson(page, server, "placement").first
    table.locator(MOVE).first.click()
    tap(table, "I don’t know")
    double_tap(button(table, "Continue"), lambda: expect(button(table, "I don’t know")).to_be_visible())
    page.reload()
    expect(table.locator(".cs-prompt")).to_contain_text("Question 2.")
    expect(button(table, "I don’t know")).to_be_visible()


def test_the_recorder_enters_one_pass_and_takes_quick_taps_on_different_cards(page, server):
    table = open_lesson(page, server, "record").first
    tap(table, "East")
    spots = [button(table, card).bounding_box() for card in HAND]
    for spot in spots:  # As fast as the browser takes them.
        page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    tap(table, "queen of hearts")
    double_tap(button(table, "Pass"), lambda: expect(table).to_contain_text("What did West say?"))
    page.reload()
    expect(table).to_contain_text("What did West say?")

    button(table, "Pass").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(table).to_contain_text("What did your partner say?")
    tap(table, "Take back")
    expect(table).to_contain_text("What did West say?")


def test_a_table_with_no_help_counts_one_slip_for_a_card_that_may_not_be_played(page, server):
    table, refusal = open_lesson(page, server, "unaided").first, page.locator(".feedback.wrong")
    table.locator(MOVE).first.click()
    for number in count():  # Sooner or later one of the cards does not follow suit.
        table.locator(MOVE).first.wait_for()
        is_a_play = "Play a card" in table.locator(".cs-prompt").inner_text()
        move = table.locator(MOVE).nth(number % table.locator(MOVE).count() if is_a_play else 0)
        double_tap(move, lambda: None, changes=table)  # It fails if the second tap reaches the card.
        if is_a_play and refusal.count():
            break


def test_the_sprint_stays_on_its_page_and_takes_an_answer_as_soon_as_it_is_offered(page, server):
    table = open_lesson(page, server, "sette/sprint").first
    address = page.url
    double_tap(button(table, "20 with no clock"), lambda: expect(table).to_contain_text("Question 1 of 20"))
    double_tap(table.locator(MOVE).first, lambda: expect(table).to_contain_text("Question 2 of 20"))
    double_tap(button(table, "Stop"), lambda: expect(table).to_contain_text("right out of 1."))
    assert page.url == address


@pytest.mark.parametrize(
    "name", ["04-bowers", "practice", "play", "daily", "sette/play", "analyse", "probability/practice", "friends"]
)
def test_only_the_first_tap_reaches_a_table(page, server, name):
    table = open_lesson(page, server, name).first
    double_tap(table.locator(MOVE).first, lambda: None, changes=table)
    double_tap(table.locator(MOVE).nth(1 if name == "04-bowers" else 0), lambda: None, changes=table)
    assert page.problems == []


def test_a_switch_and_a_lessons_next_button_act_once(page, server):
    page.goto(server.url)
    sounds = button(page, "Sounds")
    double_tap(sounds, lambda: expect(sounds).to_have_attribute("aria-pressed", "true"))
    page.reload()
    expect(sounds).to_have_attribute("aria-pressed", "true")
    page.goto(f"{server.url}/voila/render/en/euchre/04-bowers.ipynb")
    step(page, 0)
    double_tap(button(page, "Next"), lambda: wait_for_paint(page, 1))
    expect(page.get_by_role("region", name="Step 2 of 8")).to_be_visible()


@pytest.mark.parametrize("width", [1280])
def test_a_teachers_form_is_sent_once(page):
    group = Register(Store()).create("3B", ["Ada"])
    with running(SERVE) as server:
        page.goto(f"{server.url}/teach/{group.teacher_key}")
        page.goto(f"{server.url}/teacher/learners")
        page.evaluate("addEventListener('submit', (event) => (event.preventDefault(), (window.sent = -~window.sent)))")
        double_tap(page.locator("main form button[value=save]"), lambda: None)
        assert page.evaluate("window.sent") == 1
