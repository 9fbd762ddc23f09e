"""Working a lab in JupyterLite, from the page around it."""

from playwright.sync_api import expect

TO_START = 120_000
HEARTS = "hearts = [card for card in DECK if card.suit == Suit.HEARTS]"

SLOW_STORAGE = """() => {
  const { contents } = jupyterapp.serviceManager;
  const save = contents.save.bind(contents);
  contents.save = (...what) => save(...what).then((saved) => new Promise((done) => setTimeout(done, 1200, saved)));
}"""


def ready(page):
    """Returns JupyterLite's frame."""
    page.locator("#run:enabled").wait_for(timeout=TO_START)
    return page.frame_locator("iframe")


def run(page, number, code):
    """Write over a code cell, counted from 0, and run it. Returns its output."""
    cell = page.frame_locator("iframe").locator(".jp-CodeCell:visible").nth(number)
    cell.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(code)
    page.keyboard.press("Shift+Enter")
    return cell.locator(".jp-Cell-outputArea")


def passes_a_check_stops_a_loop_and_keeps_its_code(page):
    """In the Italian lab 0, with storage so slow that a change comes while the last is being saved."""
    lab = ready(page)
    lab.locator("body").evaluate(SLOW_STORAGE)
    page.locator("#run").click()
    expect(lab.locator(".feedback").first).to_contain_text("non è di cuori", timeout=TO_START)
    expect(lab.locator(".cs-plot rect").first).to_be_visible()
    run(page, 3, HEARTS)
    page.keyboard.press("Shift+Enter")
    expect(page.locator("#status")).to_contain_text("Hai superato la verifica")
    run(page, 1, "while True: pass")
    expect(page.locator("#status")).to_contain_text("In esecuzione")
    page.locator("#stop").click()
    expect(page.locator("#status")).to_contain_text("Python si è fermato")
    expect(run(page, 2, "6 * 7 + 1000")).to_contain_text("1042", timeout=TO_START)
    page.reload()
    expect(ready(page).locator(".jp-Notebook")).to_contain_text(HEARTS)
    expect(lab.locator(".jp-Notebook")).to_contain_text("while True: pass")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
