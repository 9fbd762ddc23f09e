"""A teacher sets a theme of puzzles as homework, and a student does it on a phone."""

from playwright.sync_api import expect

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.tools.browsing import CARDSCHOOL, answer_the_puzzle, running, tap, watched_page


def test_puzzles_are_assigned_counted_down_and_shown_as_finished(page, browser):
    group = Register(Store()).create("3B", ["Ada", "Bo"])
    with running([*CARDSCHOOL, "serve"]) as server, browser.new_context() as own:
        teacher = watched_page(own)
        teacher.goto(f"{server.url}/teach/{group.teacher_key}")
        teacher.get_by_role("link", name="Homework").click()
        teacher.locator("#assign summary", has_text="Euchre").click()
        teacher.get_by_role("group", name="Puzzles").locator("[value$=calling]").check()
        teacher.locator("[name=answers]").fill("2")
        tap(teacher, "Assign")
        expect(teacher.get_by_role("row", name="Ada")).to_contain_text("Not started")

        page.set_viewport_size({"width": 360, "height": 740})
        page.goto(f"{server.url}/join/{group.learners[0].code}?next=/voila/render/en/index.ipynb")
        page.locator(".cs-assigned a").click()
        panel = answer_the_puzzle(page)
        expect(panel).to_contain_text("Your homework has 1 puzzle left.")
        tap(panel, "Next puzzle")
        expect(panel).not_to_contain_text("This puzzle")
        expect(answer_the_puzzle(page)).to_contain_text("You have finished this practice homework.")

        teacher.reload()
        expect(teacher.get_by_role("row", name="Ada")).to_contain_text("2/2")
        expect(teacher.get_by_role("row", name="Bo")).to_contain_text("0/2")
        assert teacher.problems == page.problems == []
