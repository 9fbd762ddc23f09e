"""A lesson as steps, and tables that fit the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_everyone import check
from tests.tools.browsing import PAINTED, hidden_parts, step, tap

LESSON = "/voila/render/en/euchre/04-bowers.ipynb"
ANSWERS = [
    ["jack of spades", "jack of clubs"],
    ["♥ Hearts"],
    ["jack of diamonds", "jack of hearts", "ace of diamonds", "nine of diamonds", "ace of hearts"],
    ["nine of clubs", "Check"],
    ["nine of hearts", "Check"],
    ["jack of diamonds"],
]


@pytest.mark.parametrize("width", [360, 1280])
def test_a_lesson_goes_step_by_step_to_what_was_learnt_and_one_button(page, server, width):
    page.set_viewport_size({"width": width, "height": 740})
    page.goto(server.url + LESSON)
    onward = page.get_by_role("button", name="Next")
    step(page, 0)
    assert page.locator("canvas").count() == 1
    for number, taps in enumerate(ANSWERS, 1):
        table = step(page, number)
        expect(onward).not_to_contain_class("ready")
        expect(tap(table, *taps)).to_contain_text("Right.")
        expect(onward).to_contain_class("ready")
        assert hidden_parts(page) == []
        assert table.locator("canvas").bounding_box()["width"] >= min(width, 700)
    ending = page.get_by_role("region", name="Step 8 of 8")
    step(page, 7)
    expect(ending).to_contain_text(re.compile("What you learned.*finished this lesson.*You got 6 right", re.S))
    expect(page.locator("#steps .done")).to_have_count(7)
    expect(onward).to_have_count(0)
    expect(ending.get_by_role("link", name="Next: tricks")).to_be_in_viewport(ratio=1)
    ending.get_by_role("link", name="Exercise 2: right").click()
    expect(page.locator(".staged .cs-prompt")).to_contain_text("Which suit does J♦ count as?")
    assert page.problems == []


def test_a_step_survives_a_double_tap_a_reload_and_another_language_and_is_painted_only_when_shown(page, server):
    asked = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: asked.append(b"client_ready" in frame)))
    page.goto(server.url + LESSON)
    step(page, 0)
    expect(page.locator("[data-answered]")).to_be_attached()
    assert sum(asked) == 1
    page.get_by_role("button", name="Next").dblclick()
    expect(page.get_by_role("region", name="Step 2 of 8")).to_be_focused()
    card = step(page, 1).locator("button.move").first
    page.keyboard.press("Tab")
    expect(card).to_be_focused()
    check(page, "en")
    expect(tap(step(page, 2), "♦ Diamonds")).to_be_visible()
    page.reload()
    expect(page.locator(".staged .feedback")).to_contain_text("counts as one of the hearts")
    page.get_by_role("link", name="Italiano").click()
    expect(page.get_by_role("region", name="Passo 3 di 8").locator(".feedback")).to_contain_text("cuori")
    assert page.problems == []


def test_the_browsers_back_and_forward_go_one_step_and_agree_with_the_pages_own_back(page, server):
    def is_at_step(number):
        expect(page.locator("#steps [aria-valuenow]")).to_have_attribute("aria-valuenow", str(number + 1))

    page.goto(server.url + LESSON)
    expect(tap(step(page, 2), "♥ Hearts")).to_contain_text("Right.")
    step(page, 4)
    step(page, 3)
    page.wait_for_function("location.hash === '#' + document.querySelector('.staged [id]').id")
    page.go_back()
    is_at_step(2)
    expect(page.locator(".staged .feedback")).to_contain_text("Right.")
    page.go_forward()
    is_at_step(3)
    for number in (2, 1, 0):
        page.go_back()
        is_at_step(number)
    assert page.problems == []


def test_a_whole_lesson_is_read_on_one_page_and_printed(page, server):
    page.goto(server.url + LESSON)
    step(page, 4)
    page.evaluate(f"""() => {{
      window.print = () => (window.printed = [...document.querySelectorAll("canvas")].map({PAINTED}));
    }}""")
    page.keyboard.press("Control+p")
    assert page.wait_for_function("window.printed").json_value() == [True] * 7
    assert 2 <= len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= 3
    page.get_by_role("button", name="Step by step").click()
    step(page, 4)
    page.get_by_role("button", name="On one page").click()
    expect(page.get_by_role("heading", name="Following suit")).to_be_in_viewport()
    page.goto(server.url + LESSON.replace("04-bowers", "05-tricks"))
    expect(page.get_by_role("heading", name="What you learned")).to_be_visible()


def test_a_long_idea_makes_room_for_the_feedback_and_can_be_read_again(page, server):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{server.url}/voila/render/it/euchre/07-when-to-call.ipynb#cell-5")
    table, idea = step(page, 1), page.get_by_role("heading", name="Conta le briscole")
    expect(idea).to_be_in_viewport()
    assert hidden_parts(page) == []
    expect(tap(table, "Passo")).to_contain_text("Riprova")
    expect(idea).to_be_hidden()
    assert hidden_parts(page) == []
    page.get_by_role("button", name="Rileggi la spiegazione").click()
    expect(idea).to_be_in_viewport()
