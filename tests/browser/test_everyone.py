"""Every page, both languages, and the course without a mouse, without colour and without motion."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardschool import course
from cardschool.classes.register import Register
from cardschool.store import Store
from tests.classes.test_serving import SERVE
from tests.course.test_languages import english_in
from tests.tools.browsing import (
    ON_STAGE,
    eventually,
    hidden_parts,
    open_lesson,
    panels_in,
    running,
    step,
    tap,
    wait_for_paint,
    watched_page,
)

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PROSE = """() => {
  const body = document.body.cloneNode(true);
  for (const code of body.querySelectorAll("script, style, pre, code, .result, .language, #main")) code.remove();
  const labels = [...body.querySelectorAll("[aria-label]:not(.qr)")].map((each) => each.getAttribute("aria-label"));
  return [document.title, body.textContent, ...labels].join(" ").replace(/http\\S+/g, "");
}"""
FOCUSED = """() => {
  const now = document.activeElement, style = getComputedStyle(now);
  return { name: now.matches("button.move") ? now.textContent : "", ringed: style.outlineStyle !== "none",
           table: [...document.querySelectorAll(".cs-grid")].indexOf(now.closest(".cs-grid")) };
}"""


@pytest.fixture(scope="module")
def tab(browser, server):
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        yield watched_page(context)


@pytest.fixture
def page(tab):
    """A new learner each time, in one tab: it keeps the scripts compiled, which saves a third of the time."""
    tab.context.clear_cookies()
    tab.problems.clear()
    tab.emulate_media(color_scheme="light", reduced_motion="no-preference")
    return tab


def check(page, code):
    page.evaluate("scrollTo(0, 0)")  # A button that has scrolled under the header counts as too small.
    found = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]}).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
    assert page.locator("main").inner_text().strip()
    assert page.evaluate("document.documentElement.lang") == code
    assert code == "en" or not english_in(page.evaluate(PROSE))
    page.set_viewport_size({"width": 320, "height": 700})  # 1280 px at 400 %, and so also at 200 %.
    page.wait_for_function("document.documentElement.scrollWidth <= 320", timeout=5000)
    page.set_viewport_size({"width": 360, "height": 740})


def prints_the_sheet_alone(page):
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    page.locator("#print").click()
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().split() == page.locator(".cs-method").inner_text().split()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="null")


# A lesson's twins have the same code. To save time most are opened only in Italian, whose text is the longer.
TWINS_LEFT_OUT = re.compile(r"en/(euchre/(?!01|07|12)|sette/(?!03)|probability/(?!01)|labs/(?!01))\d")


@pytest.mark.parametrize("path", [path for path in course.notebook_paths() if not TWINS_LEFT_OUT.match(path)])
def test_every_page_paints_fits_a_phone_keeps_to_itself_and_passes_axe(page, server, path):
    code = path.partition("/")[0]
    page.emulate_media(color_scheme="light" if code == "en" else "dark")
    page.goto(f"{server.url}/voila/render/{path}" + "?view=page" * ("/labs/" in path))
    title = next(each.title for each in course.pages(code) if each.path == path)
    expect(page.locator("main h1")).to_have_text(title, use_inner_text=True)
    if page.locator("#steps").count():
        for number in range(page.locator(".step").count()):
            step(page, number)
            assert (number, hidden_parts(page)) == (number, [])
        page.locator("#one-page").click()
    elif page.locator(".staged").count():
        page.wait_for_function(ON_STAGE)
        assert hidden_parts(page) == []
    expect(page.locator(".cs-panel:visible")).to_have_count(panels_in(path))
    for number in range(page.locator(".cs-grid").count()):
        wait_for_paint(page, number)
        assert page.locator(".cs-table").nth(number).locator("li").count()
    assert page.locator(".failed").count() == 0
    if path.endswith("rules.ipynb"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
    if path.endswith("method.ipynb"):
        prints_the_sheet_alone(page)
    check(page, code)
    assert page.problems == []


def test_the_classs_pages_pass_axe_in_the_browsers_language(browser):
    group = Register(Store()).create("3B", ["Ada", "Bo"])
    with running(SERVE) as server:
        for code, scheme in (("it", "light"), ("en", "dark")):
            page = browser.new_context(locale=code, color_scheme=scheme).new_page()
            for path, status in {
                "/": 200,
                "/join/NNNNNN": 404,
                "/nowhere": 404,
                f"/teach/{group.teacher_key}": 200,
                "/teacher/learners": 200,
                f"/teacher/learners/{group.learners[0].id}": 200,
                "/teacher/homework": 200,
                "/classes": 200,
                "/teacher/cards": 200,
                "/teacher/tables": 200,
            }.items():
                assert (path, page.goto(server.url + path).status) == (path, status)
                check(page, code)
            page.on("dialog", lambda dialog: dialog.accept())
            page.locator("select").select_option("duplicate-4")
            page.locator("button.main").click()
            page.locator(".tables table").wait_for()
            check(page, code)
            page.locator("a.language").click()
            expect(page.locator("html")).not_to_have_attribute("lang", code)
            page.context.close()


def test_the_first_visit_follows_the_browser_and_the_switch_keeps_the_place_and_the_progress(browser, server):
    page = browser.new_context(locale="it-IT", viewport={"width": 360, "height": 700}).new_page()
    page.goto(server.url)
    assert page.url.endswith("/it/index.ipynb")
    page.goto(page.url.replace("index", "euchre/04-bowers") + "?view=page")
    wait_for_paint(page, 6)
    expect(tap(page.locator(".cs-panel").nth(2), "♥ Cuori")).to_contain_text("Giusto.")
    check(page, "it")
    page.locator(".cs-panel").nth(5).scroll_into_view_if_needed()
    page.get_by_role("link", name="English").click(position={"x": 22, "y": 22})
    page.wait_for_url("**/en/euchre/04-bowers.ipynb?view=page#*")
    expect(page.locator(".cs-tally")).to_contain_text("You have answered 1 of")
    expect(page.locator(".cs-panel").nth(0)).not_to_be_in_viewport()
    page.goto(server.url)
    assert page.url.endswith("/en/index.ipynb")
    page.context.close()


def press_enter(page, number):
    """Press Enter as a deliberate move, and wait until the table has answered and has the focus."""
    table = page.locator(".cs-grid").nth(number)
    before = table.text_content()
    page.keyboard.press("Shift")  # With no other key in between, a quick second Enter counts as a double press.
    page.keyboard.press("Enter")
    eventually(lambda: table.text_content() != before)
    page.wait_for_function(f"({FOCUSED})().table === {number}", timeout=5000)


def press(page, table, *names):
    """Tab to each button, and press Enter. The focus must be visible, and must stay at the table."""
    for name in names:
        page.locator(".cs-grid").nth(table).get_by_role("button", name=name, exact=True).wait_for()
        for presses in range(200):
            if ((now := page.evaluate(FOCUSED))["name"], now["table"]) == (name, table):
                break
            if presses == 0 and now["table"] == table:
                key = "Shift+Tab" if page.evaluate(IS_EARLIER, name) else "Tab"
            elif presses == 0:
                key = "Tab"
            page.keyboard.press(key)
        assert (now["name"], now["ringed"]) == (name, True)
        press_enter(page, table)


IS_EARLIER = """name => {
  const buttons = [...document.activeElement.closest(".cs-grid").querySelectorAll("button")];
  return buttons.findIndex((each) => each.textContent === name) < buttons.indexOf(document.activeElement);
}"""


def test_the_bower_lesson_by_keyboard(page, server):
    open_lesson(page, server, "04-bowers")
    wait_for_paint(page, 6)
    press(page, 1, "jack of spades", "jack of clubs")
    press(page, 2, "♦ Diamonds", "♥ Hearts")
    press(page, 3, "jack of diamonds", "jack of hearts", "ace of diamonds", "nine of diamonds", "ace of hearts")
    press(page, 4, "nine of clubs", "Check")
    press(page, 5, "nine of hearts", "Check")
    press(page, 6, "jack of diamonds")
    expect(page.locator(".cs-tally")).to_contain_text("You have finished this lesson")
    expect(page.locator("[aria-live] .feedback").last).to_contain_text("Right.")
    expect(page.locator(".feedback").last.get_by_role("img", name="jack of diamonds").first).to_be_visible()


LISTEN = """table => {
  window.heard = [];
  new MutationObserver(() => {
    const said = table.querySelector("[aria-live=polite] .cs-unseen");
    if (said?.checkVisibility() && said.textContent !== heard.at(-1)) heard.push(said.textContent);
  }).observe(table, { childList: true, subtree: true });
}"""
CARD = r"\w+ of \w+"


def test_a_deal_by_keyboard_with_its_moves_announced(page, server):
    table = open_lesson(page, server, "play").first
    table.evaluate(LISTEN)
    press(page, 0, "Start the game")
    while page.wait_for_function(f"({FOCUSED})().name").json_value() != "Next hand":
        press_enter(page, 0)
    in_words = table.get_by_role("list", name="The table")
    expect(in_words).to_contain_text("Score: us")
    lines = dict(each.split(": ", 1) for each in in_words.get_by_role("listitem").all_text_contents())
    held = {(who, card) for who in ("You", "Bruna", "Sofia", "Carlo") for card in re.findall(CARD, lines[who])}
    heard = set(re.findall(rf"(\w+), ({CARD})", " ".join(page.evaluate("heard"))))
    assert heard <= held and len(heard) == (15 if "Going alone" in lines else 20)


LEFT_BOWERS = {"♥ Hearts": "J♦ is the left bower", "♠ Spades": "J♣ is the left bower"}


def test_four_colours_and_less_motion(page, server):
    row = "canvas => String(canvas.getContext('2d').getImageData(0, canvas.height - 200, canvas.width, 1).data)"

    def at_rest(trump):
        """Choose trump, and return a row of the picture once no card is moving, as it is after a reload."""
        expect(tap(open_lesson(page, server, "04-bowers").first, trump)).to_contain_text(LEFT_BOWERS[trump])
        return open_lesson(page, server, "04-bowers").first.locator("canvas").evaluate(row)

    def pictures():
        """Return each different picture on the way from spades as trump to hearts."""
        last, _first = at_rest("♥ Hearts"), at_rest("♠ Spades")
        return page.locator(".cs-panel").first.evaluate(
            f"""async (table, last) => {{
              const look = () => ({row})(table.querySelector("canvas")), seen = new Set([look()]);
              [...table.querySelectorAll("button.move")].find((each) => each.textContent === "♥ Hearts").click();
              while (!seen.has(last)) await new Promise(requestAnimationFrame), seen.add(look());
              return [...seen];
            }}""",
            last,
        )

    gliding = pictures()
    page.goto(server.url)
    switch = page.get_by_role("button", name="Four-color deck")
    switch.click()
    expect(switch).to_have_attribute("aria-pressed", "true")
    page.emulate_media(reduced_motion="reduce")
    still = pictures()
    assert len(still) == 2 < len(gliding) and still[-1] != gliding[-1]
