"""A beginner's first visit on a phone: the quick starts, feedback that is all in view, and the underlined terms."""

import re

import pytest
from playwright.sync_api import expect

from tests.tools.browsing import ON_STAGE, open_from_home, ready_for_another_tap, step, tap

PHONE = {"width": 360, "height": 740}
CUT_OFF = """async () => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const box = (name) => document.querySelector(name).getBoundingClientRect();
  const controls = box(".staged .cs-controls");
  const bottom = Math.min(box("#steps").top, controls.height ? controls.top : Infinity);
  const paragraphs = [...document.querySelectorAll(".staged .feedback > p:not(.cs-small-print)")];
  const isCut = (own) => own.top < box("header").bottom || own.bottom > bottom + 1;
  return paragraphs.filter((each) => isCut(each.getBoundingClientRect())).map((each) => each.textContent);
}"""
UNDERLINED = "() => [...(CSS.highlights.get('term') ?? [])].map((range) => `${range}`.toLowerCase())"
OFFERED = ".staged button.move:is(.answer, .spot):enabled"
FINISHED = ".staged :is(.does-another, .does-play-again, .does-go-on)"


@pytest.fixture
def phone(page):
    page.set_viewport_size(PHONE)
    return page


def open_step(page, server, address):
    page.goto(f"{server.url}/voila/render/{address}")
    page.wait_for_function(ON_STAGE, polling=50, timeout=60_000)


def press(page, button):
    """Tap a button, and wait for the table to answer."""
    table = page.locator(".staged .cs-grid")
    before = table.inner_html()
    ready_for_another_tap(page)
    button.click()
    page.wait_for_function("([table, before]) => table.innerHTML !== before", arg=[table.element_handle(), before])
    page.wait_for_timeout(150)  # The feedback and the controls arrive as separate messages.
    if not page.locator(f"{OFFERED}, {FINISHED}").count():  # The advisor is still grading the answer.
        page.locator(f"{OFFERED}, {FINISHED}").first.wait_for()
        page.wait_for_timeout(150)


def answer_until_told(page):
    """Answer the exercise on stage, whether rightly or not. Yield after each tap that brings feedback."""
    for attempt in range(12):
        if page.locator(FINISHED).count():
            return
        offered = page.locator(OFFERED)
        press(page, offered.nth((offered.count() - 1 - attempt) % offered.count()))
        if page.locator(".staged .does-check").count():
            press(page, page.locator(".staged .does-check"))
        if page.locator(".staged .feedback").count():
            yield page.locator(".staged .feedback").inner_text()


@pytest.mark.parametrize("code", ["en", "it"])
def test_the_whole_explanation_and_the_answer_are_in_view_in_lessons_1_3_and_7(phone, server, code):
    told = []
    for lesson in ("01-first-deal", "03-calling-trump", "07-when-to-call"):
        open_step(phone, server, f"{code}/euchre/{lesson}.ipynb")
        asking = phone.locator(".step").evaluate_all("all => all.flatMap((it, n) => it.matches('.asks') ? [n] : [])")
        for number in asking:
            step(phone, number)
            for feedback in answer_until_told(phone):
                told.append(feedback)
                assert phone.evaluate(CUT_OFF) == [], (lesson, number)

    assert len(told) > 30 and sum(bool(re.search("The answer:|La risposta giusta:", each)) for each in told) >= 3
    assert phone.problems == []


def test_a_first_visit_leads_through_the_coached_hand_to_a_cheat_card_that_prints_alone(phone, server):
    phone.goto(server.url)
    expect(phone.get_by_role("link", name=re.compile("Quick start.*Euchre"))).to_be_in_viewport()
    expect(phone.get_by_role("link", name="Play Sette e Mezzo")).to_be_in_viewport()
    assert not re.search(r"Binder|Download|Lab \d", phone.locator("main").inner_text())

    open_from_home(phone, "euchre/quick-start")
    phone.wait_for_function(ON_STAGE, polling=50, timeout=60_000)
    last = phone.locator(".step").count() - 1
    table = step(phone, last - 1)
    expect(phone.locator("#next")).to_have_text("Skip")
    for move in ("Order it up", "jack of clubs", "jack of hearts, right bower", "jack of spades"):
        expect(table.locator(".feedback")).to_contain_text("The coach suggests")
        assert phone.evaluate(CUT_OFF) == []
        ready_for_another_tap(phone)
        tap(table, move)
    tap(table, "ten of hearts", "king of hearts")
    expect(table.locator(".feedback")).to_contain_text("1 point")
    expect(phone.locator("#next.ready")).to_have_text("Next")

    step(phone, last)
    phone.evaluate("window.print = () => {}")
    phone.get_by_role("button", name="Print this card").click()
    phone.emulate_media(media="print")
    assert phone.locator("main").inner_text().strip() == phone.locator(".cs-cheat-card").inner_text().strip()
    assert len(re.findall(rb"/Type\s*/Page\b", phone.pdf())) == 1
    assert phone.problems == []


@pytest.mark.parametrize("code", ["en", "it"])
@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_a_cheat_card_fits_on_one_phone_screen(phone, server, game, code):
    open_step(phone, server, f"{code}/{game}/quick-start.ipynb#cheat-card")
    card, bar = (phone.locator(name).bounding_box() for name in (".cs-cheat-card", "#steps"))
    assert card["y"] >= 44 and card["y"] + card["height"] <= bar["y"]


def test_a_guided_hand_has_one_button_onward(phone, server):
    open_step(phone, server, "en/euchre/01-first-deal.ipynb#cell-3")
    expect(phone.locator("#next")).to_have_text("Skip")
    tap(phone.locator(".staged"), "Partner")
    expect(phone.get_by_role("button", name="Continue")).to_be_visible()
    expect(phone.locator("#next")).to_be_hidden()


def test_a_word_is_underlined_until_its_lesson_is_behind_the_learner(phone, server):
    def underlined_on(address):
        phone.goto(f"{server.url}/voila/render/{address}")
        phone.locator("[data-finished-lessons]").first.wait_for(state="attached")
        phone.wait_for_timeout(300)
        return phone.evaluate(UNDERLINED)

    assert "pass" in underlined_on("en/euchre/03-calling-trump.ipynb")
    assert "pass" not in underlined_on("en/euchre/08-next-and-stuck.ipynb?view=page")
    assert re.search(r"\bpass\b", phone.locator("main").inner_text())

    assert "bowers" in underlined_on("en/euchre/quick-start.ipynb#bowers")
    open_step(phone, server, "en/euchre/quick-start.ipynb")
    for number in phone.locator(".step").evaluate_all("all => all.flatMap((it, n) => it.matches('.asks') ? [n] : [])"):
        step(phone, number)
        next(answer_until_told(phone))
    step(phone, phone.locator(".step").count() - 1)
    expect(phone.locator(".cs-ending.finished")).to_be_attached()
    phone.goto(server.url)
    assert "bowers" not in underlined_on("en/euchre/quick-start.ipynb#bowers")
