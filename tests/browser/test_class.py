import openpyxl
import pytest
from playwright.sync_api import expect

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.browsing import running, step, tap, wait_for_paint
from tests.classes.test_serving import SERVE


@pytest.fixture
def school():
    group = Register(Store()).create("3B")
    with running(SERVE) as server:
        yield server, group


def test_from_pasted_names_to_a_vote_and_a_spreadsheet(page, browser, school, tmp_path):
    (server, group), teacher = school, browser.new_context(viewport={"width": 1280, "height": 800}).new_page()
    teacher.goto(f"{server.url}/teach/{group.teacher_key}")
    teacher.get_by_role("link", name="Add learners").click()
    teacher.get_by_label("Paste names").fill("COGNOME\tNOME\nD'Angelo\tNiccolò\n<i>Rossi</i>\t=Maria")
    teacher.get_by_role("button", name="Add").click()
    teacher.get_by_role("link", name="Code cards").click()
    expect(teacher.locator(".code-cards .qr")).to_have_count(2)
    code = teacher.locator(".code-cards code").first.inner_text()
    teacher.get_by_role("link", name="Class", exact=True).click()
    teacher.locator("#assign summary").first.click()
    teacher.get_by_label("4. The bowers").check()
    teacher.get_by_role("button", name="Assign").click()

    page.goto(server.url)
    page.get_by_label("Type the code").fill(code.lower())
    page.get_by_role("button", name="Join").click()
    expect(page.locator(".signed-in")).to_contain_text("Niccolò D'Angelo")
    page.locator(".cs-assigned a").click()
    for number, taps in ((1, ["ace of spades", "jack of hearts"]), (2, ["♦ Diamonds"]), (6, ["ace of diamonds"])):
        expect(tap(step(page, number), *taps)).to_contain_text("Not quite.")
    expect(teacher.locator(".stuck")).to_contain_text("Niccolò D'Angelo Euchre: The bowers, exercise 6")
    expect(teacher.locator("#grid-euchre")).to_contain_text("3/6")

    with teacher.context.expect_page() as opened:
        teacher.locator(".line", has_text="exercise 2").get_by_role("button").click()
    wait_for_paint(projector := opened.value)
    expect(projector.locator(".cs-prompt")).to_contain_text("Which suit does J♦ belong to?")
    tap(projector, "Ask the class")
    page.get_by_role("link", name="Your teacher has a question").click()
    expect(tap(page, "♥ Hearts")).to_contain_text("Your vote is in")
    expect(projector.locator(".feedback")).to_contain_text("1 of 2 learners")
    expect(tap(projector, "Reveal the answer")).to_contain_text("The answer: hearts")
    expect(page.locator(".feedback")).to_contain_text("Right.")

    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download .xlsx").click()
    download.value.save_as(saved := tmp_path / "results.xlsx")
    rows = list(openpyxl.load_workbook(saved).worksheets[0].values)
    # The vote was a second try at the position that the lesson had asked, so it does not count.
    assert [row[:4] for row in rows[1:]] == [("Niccolò D'Angelo", 0, 3, 0), ("=Maria <i>Rossi</i>", 0, 0, 0)]

    assert page.evaluate("document.documentElement.scrollWidth") <= 360 and page.problems == []
    page.get_by_role("button", name="Sign out").click()
    expect(page.locator("h1")).to_have_text("Join 3B")
    page.goto(f"{server.url}/teach/{group.teacher_key}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    teacher.context.close()
