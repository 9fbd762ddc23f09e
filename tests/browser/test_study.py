import json

import pytest
from playwright.sync_api import expect

from cardschool import egn_files
from cardschool.classes.register import Register
from cardschool.store import Store
from tests.classes.test_serving import SERVE
from tests.euchre.egn.test_egn import record
from tests.euchre.egn.test_egn_faults import RENEGE, between_sound_deals
from tests.euchre.egn.test_egn_matches import match
from tests.tools.browsing import open_lesson, running, tap, wait_for_paint
from tests.widgets.test_review import careless


def test_a_review_shows_its_first_result_at_once_and_can_be_cancelled(page, server, tmp_path):
    game = careless("euchre", "10 stick club")
    game = type(game)(entries=game.entries * 6, names=game.names, target=None)
    (file := tmp_path / "long.egn").write_bytes(egn_files.write(game))
    panel = open_lesson(page, server, "review")
    with page.expect_file_chooser() as chooser:
        panel.locator("button.cs-file").click()
    chooser.value.set_files(file)
    expect(panel.get_by_text("The numbers", exact=True)).to_be_visible()
    tap(panel, "Cancel")
    expect(panel.get_by_role("button", name="Grade the rest")).to_be_visible()
    page.wait_for_timeout(1000)
    stopped = panel.locator(".cs-note p").first.inner_text()
    page.wait_for_timeout(1000)
    expect(panel.locator(".cs-note p").first).to_have_text(stopped)
    expect(panel.locator(".cs-note .cs-meter")).to_be_visible()
    with page.expect_download() as download:
        panel.get_by_role("link", name="Download the game").click()
    assert len(egn_files.read(download.value.path().read_bytes()).entries) == len(game.entries) and page.problems == []


@pytest.mark.parametrize("width", [360, 1280])
def test_a_game_of_a_match_is_reviewed_around_its_faulty_deal(page, server, width):
    panel = open_lesson(page, server, "review")

    def upload(name, content):
        with page.expect_file_chooser() as chooser:
            panel.locator("button.cs-file").click()
        assert not chooser.value.element.get_attribute("accept")  # Or an iPhone would gray these files out.
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})

    upload("game.egnb", b"\x01\n\x14Euchre Game Notation")
    expect(panel.locator(".feedback")).to_contain_text("egn-convert game.egnb game.json")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    upload("final.emn", json.dumps(match(record(), between_sound_deals(record(tricks=RENEGE)))).encode())
    expect(panel.locator(".cs-prompt")).to_contain_text("a match of 2 games")
    tap(panel, "Game 2")
    expect(panel).to_contain_text("Hand 2. Trick 1, 9♦: The J♥ was led, so seat 1 had to follow")
    expect(panel).to_contain_text("Seats 0 to 3 are Ann, Bo, Cy, and Ed.")
    expect(panel).to_contain_text("The line ends where the score is no longer known.")
    tap(panel, "Next hand")
    for move in ("Ann:", "Ed discards", "Ann:"):
        expect(panel.locator(".cs-prompt")).to_contain_text(f"Hand 2. {move}")
        tap(panel, "Forward")
    expect(panel.locator(".cs-prompt")).to_contain_text("Hand 2. We cannot follow the recording past this point.")
    expect(panel.locator(".feedback")).to_contain_text("seat 1 had to follow")
    tap(panel, "Forward")
    expect(panel.locator(".cs-prompt")).to_contain_text("Hand 3.")
    expect(panel.get_by_text("The numbers", exact=True)).to_be_visible()
    tap(panel, "Close the review", "Game 1")
    expect(panel).to_contain_text("We have graded")
    assert page.problems == []


def test_a_position_travels_by_link_and_becomes_the_classs_question(page, browser):
    group = Register(Store()).create("3B", ["Ada"])
    with running(SERVE) as server:
        teacher = browser.new_page()
        teacher.goto(f"{server.url}/teach/{group.teacher_key}")
        tap(open_lesson(teacher, server, "analyse"), "East", "They +1")
        expect(teacher.locator("code").first).to_contain_text("0-1 to 10")
        link = teacher.locator("a.cs-address").get_attribute("href")
        page.goto(f"{server.url}/join/{group.learners[0].code}")
        page.goto(link)
        wait_for_paint(page)
        expect(page.locator("code").first).to_contain_text("0-1 to 10")
        expect(page.get_by_role("button", name="Ask the class")).to_have_count(0)
        tap(teacher, "Ask the class")
        page.get_by_role("link", name="Your teacher has a question").click()
        expect(page.locator(".cs-prompt")).to_contain_text("Q♥")
        expect(tap(page, "Pass")).to_contain_text("Your vote is in")
        teacher.close()


@pytest.mark.parametrize("width", [360, 1280])
def test_figures_are_a_tap_away_and_an_example_is_played_out(page, server):
    panel = open_lesson(page, server, "analyse").first
    expect(panel.locator(".feedback .cs-bars")).to_be_hidden()
    panel.get_by_text("The numbers", exact=True).click()
    expect(panel.locator(".feedback .cs-bars")).to_be_visible()
    expect(tap(panel, "Show me")).to_contain_text("pays off like this")
    expect(tap(panel, "Next step")).to_contain_text("You called hearts.")
    expect(tap(panel, "Next step")).to_contain_text("the trick.")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect(tap(panel, "Close the example")).to_contain_text("The best move is")
    assert page.problems == []
