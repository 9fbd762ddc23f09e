import openpyxl
import pytest
from playwright.sync_api import expect

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.browser.test_everyone import check
from tests.tools.browsing import CARDSCHOOL, running, step, tap, wait_for_paint, watched_page


@pytest.fixture
def school(browser):
    with running([*CARDSCHOOL, "serve"]) as server, browser.new_context(viewport={"width": 1280, "height": 800}) as own:
        teacher = watched_page(own)
        teacher.on("dialog", lambda dialog: dialog.accept())
        yield server, teacher
        assert teacher.problems == []


def test_from_the_first_page_to_a_class_a_vote_and_a_spreadsheet(page, school, tmp_path):
    server, teacher = school
    teacher.goto(server.url)
    teacher.get_by_role("link", name="Start a class").click()
    teacher.get_by_label("Give your class a name").fill("3B")
    teacher.get_by_role("button", name="Start the class").click()
    teacher.get_by_label("paste your class list").fill("COGNOME\tNOME\nD'Angelo\tNiccolò\n<i>Rossi</i>\t=Maria")
    tap(teacher, "Preview the list")
    teacher.wait_for_url("**/roster")
    teacher.get_by_role("button", name="Save the names").first.click()
    teacher.get_by_role("link", name="Sign-in cards").click()
    expect(teacher.locator(".code-cards .qr")).to_have_count(2)
    code = teacher.locator(".code-cards code").first.inner_text()
    teacher.get_by_role("link", name="Homework").click()
    teacher.locator("#assign summary").first.click()
    teacher.get_by_label("4. The bowers").check()
    tap(teacher, "Assign")
    expect(teacher.locator(".done")).to_contain_text("You assigned this to 2 students")
    check(teacher, "en")
    teacher.get_by_role("link", name="Class", exact=True).click()

    page.goto(server.url)
    page.get_by_role("link", name="Join your class").click()
    page.get_by_label("Type the code").fill(code.lower())
    page.get_by_role("button", name="Join").click()
    expect(page.locator(".signed-in")).to_contain_text("Niccolò D'Angelo")
    page.locator(".cs-assigned a").click()
    for number, taps in ((1, ["ace of spades", "jack of hearts"]), (2, ["♦ Diamonds"]), (6, ["ace of diamonds"])):
        expect(tap(step(page, number), *taps)).to_contain_text("Not quite.")
        teacher.locator("#mistake-1").hover()  # The pointer rests there, and the page must go on updating.
    expect(teacher.locator(".stuck")).to_contain_text("Niccolò D'Angelo Euchre: The bowers, exercise 6")
    expect(teacher.locator("#grid-euchre")).to_contain_text("3/6")

    with teacher.context.expect_page() as opened:
        teacher.locator(".line", has_text="exercise 2").get_by_role("button").click()
    wait_for_paint(projector := opened.value)
    expect(projector.locator(".cs-prompt")).to_contain_text("Which suit does J♦ count as?")
    tap(projector, "Ask the class")
    page.get_by_role("link", name="Your teacher has a question").click()
    expect(tap(page, "♥ Hearts")).to_contain_text("Your vote is in")
    expect(projector.locator(".feedback")).to_contain_text("1 of 2 students")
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
    expect(page.get_by_role("link", name="Join your class")).to_be_visible()
    page.goto(f"{server.url}/teach/{Register(Store()).find('3B').teacher_key}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    teacher.get_by_role("link", name="Niccolò D'Angelo").last.click()
    with teacher.context.expect_page() as opened:
        teacher.locator("#mistakes a.button").first.click()
    expect(opened.value.locator(".cs-prompt")).to_contain_text("Niccolò D'Angelo answered “A♦”")


def test_the_grid_keeps_its_headings_a_trial_signs_nobody_out_and_a_backup_comes_back(school, tmp_path):
    server, teacher = school
    group = Register(Store()).create("3B", [f"Learner {number}" for number in range(40)])
    teacher.set_viewport_size({"width": 700, "height": 600})
    teacher.goto(f"{server.url}/teach/{group.teacher_key}")
    teacher.locator("#grid-euchre td").last.scroll_into_view_if_needed()
    for heading in (teacher.locator("#grid-euchre thead th").last, teacher.locator("#grid-euchre tbody th").last):
        expect(heading).to_be_in_viewport(ratio=0.9)

    other = teacher.context.new_page()
    other.goto(f"{server.url}/join/{group.learners[0].code}?next=/voila/render/en/euchre/04-bowers.ipynb")
    tap(step(other, 2), "♦ Diamonds")
    expect(teacher.locator("#grid-euchre")).to_contain_text("1/6")
    tap(other, "Back to your class")
    other.get_by_role("link", name="All classes").click()
    other.get_by_text("Rename, back up or archive").click()
    with other.expect_download() as download:
        other.get_by_role("link", name="Download a backup").click()
    download.value.save_as(saved := tmp_path / "3B.sqlite3")
    Register(Store()).delete(group)
    expect(teacher.locator("#elsewhere")).to_be_visible()
    expect(teacher.locator("#stale")).to_be_hidden()
    other.locator("#backup").set_input_files(saved)
    tap(other, "See what will change")
    tap(other, "Restore")
    expect(other.get_by_role("status")).to_have_text("“3B” has been restored.")
    expect(teacher.locator("#elsewhere")).to_be_hidden()
    assert Register(Store()).find("3B") == group
    teacher.problems[:] = [each for each in teacher.problems if "409" not in each]


def test_a_pupil_who_signs_in_over_another_gets_the_page_asked_for_and_other_tabs_follow(page, school):
    server, _ = school
    ada, bo = Register(Store()).create("3B", ["Ada", "Bo"]).learners
    page.goto(f"{server.url}/join/{ada.code}")
    (other := page.context.new_page()).goto(server.url)
    expect(other.locator(".signed-in")).to_contain_text("Ada")

    def slowly(route):
        """The open pages hear of the new pupil before this one is replaced."""
        signed_in = route.fetch(max_redirects=0)
        expect(other.locator(".signed-in")).to_contain_text("Bo")
        other.wait_for_timeout(2000)
        route.fulfill(response=signed_in)

    page.route(lambda url: bo.code in url, slowly)
    page.keyboard.press("x")  # Chromium lets only a page in use cut short the way to another.
    page.goto(f"{server.url}/join/{bo.code}?next=/voila/render/en/euchre/04-bowers.ipynb")
    expect(page.locator("main h1")).to_contain_text("The bowers")
    wait_for_paint(page)  # A server that is still making a page is slow to stop.
