import json
import re
import time
from random import Random

from playwright.sync_api import expect

from tests.tools.browsing import CARDSCHOOL, fetch, hidden_parts, open_lesson, running, show_the_file_buttons, tap

MOVE = "button.move:enabled"


AIM_AT_A_MOVE = """number => {
    // Between aiming and tapping, a link or another control may take the move's place, and lead away from the game.
    window.ignoreAMiss ??= (event) => {
      if (!window.aimedAt || aimedAt.contains(event.target) || event.target.matches(".spot")) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    };
    addEventListener("click", ignoreAMiss, true);
    window.aimedAt = document.querySelectorAll("button.move:enabled")[number];
    aimedAt?.scrollIntoView({block: "nearest"});
    return aimedAt?.getBoundingClientRect().toJSON();
}"""


def tap_until(page, done):
    """Real taps on whichever moves are offered. Taken in turn, they can go round and round a partner's reasons."""
    chance, deadline = Random(0), time.monotonic() + 300
    while not done.count():
        assert time.monotonic() < deadline, f"It never ended: {page.locator('.cs-grid').first.inner_text()}"
        if count := page.locator(MOVE).count():
            box = page.evaluate(AIM_AT_A_MOVE, chance.randrange(count))
            if box and not done.count():
                page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(150)
    page.evaluate("window.aimedAt = null")


def hand(page):
    page.locator("button.move.spot").first.wait_for()
    return page.locator("button.move.spot").all_inner_texts()


def test_a_practice_run_by_taps_alone(page, server):
    tap(open_lesson(page, server, "practice").first, "Start practicing")
    tap_until(page, page.get_by_role("button", name="Practice some more"))
    expect(page.locator(".cs-prompt")).to_contain_text("of 10")
    expect(page.locator(".feedback")).to_contain_text("Your recent answers")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360 and page.problems == []


def test_a_game_by_taps_alone_with_a_reload_and_a_double_tap(page, server):
    table = open_lesson(page, server, "play").first
    tap(table, "Settings", "5", "Start the game", "Settings", "Fast")
    tap_until(page, page.locator("button.move.spot"))
    before = hand(page)
    page.reload()
    assert hand(page) == before
    tap(table, "Settings", "Slow")
    page.locator("button.move.spot").first.evaluate("card => { card.click(); card.click(); }")
    expect(page.locator(MOVE)).to_have_count(0)
    tap(table, "Fast")
    expect(table.get_by_role("button", name="Fast")).to_contain_class("picked")
    tap_until(page, page.locator(".game-over"))
    expect(page.locator(".game-over")).to_contain_text("The game code is")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360 and page.problems == []


def test_a_game_of_sette_e_mezzo_by_taps_alone(page, server):
    tap(
        open_lesson(page, server, "sette/play").first, "Settings", "3", "Start the game", "Settings", "Fast", "Settings"
    )
    tap_until(page, page.locator(".game-over"))
    expect(page.locator(".game-over")).to_contain_text("Counters won and lost")
    assert hidden_parts(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360 and page.problems == []


def test_progress_belongs_to_one_browser_and_travels_in_its_file(page, browser, server, tmp_path):
    tables = open_lesson(page, server, "02-the-deal")
    tap(tables.nth(1), "ace of spades", "queen of spades", "jack of spades", "ten of spades")
    for number, answer in ((2, "East"), (3, "0"), (4, "You"), (5, "West")):
        tap(tables.nth(number), answer)
    expect(tables.last).to_contain_text("You have finished this lesson")
    page.goto(server.url)
    expect(page.locator("main")).to_contain_text("finished 1 of 21")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download progress").click()
    download.value.save_as(saved := tmp_path / "mine.json")
    assert len(json.loads(saved.read_bytes())["attempts"]) == 5

    other = browser.new_page()
    other.goto(server.url)
    expect(other.locator("main")).to_contain_text("Your skills will show here")
    show_the_file_buttons(other)
    (huge := tmp_path / "film.json").write_bytes(b"0" * 60_000_000)
    for path, words in ((huge, "“film.json” is larger"), (saved, "finished 1 of 21")):
        with other.expect_file_chooser() as chooser:
            other.get_by_role("button", name=re.compile("^Load progress")).click()
        chooser.value.set_files(path)
        expect(other.locator("main")).to_contain_text(words)
    other.close()
    assert fetch(f"{server.url}/desk/{'0' * 32}", data=b'["history"]').status == 403


def test_a_served_lesson_goes_on_when_the_store_cannot_be_written(page, tmp_path):
    (blocked := tmp_path / "blocked").write_text("a file where the folder should be")
    with running([*CARDSCHOOL, "serve"], env={"CARDSCHOOL_DATA": str(blocked)}) as server:
        table = open_lesson(page, server, "04-bowers").nth(2)
        expect(tap(table, "♥ Hearts")).to_contain_text("Right.")
        expect(page.get_by_role("status")).to_contain_text("cannot be saved")


def test_the_days_result_is_copied_and_leads_to_a_level_and_a_position_for_a_friend(page, browser, server):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tap(open_lesson(page, server, "daily").first, "Play today’s cards", "Settings", "Fast", "Settings")
    tap_until(page, page.get_by_role("button", name="Copy my result"))
    tap(page, "Copy my result")
    expect(page.get_by_text("Copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert (
        "Your streak is 1 day." in copied and copied.endswith("/euchre/daily.ipynb") and not re.search("[♥♦♣♠]", copied)
    )
    page.goto(server.url)
    expect(page.get_by_role("link", name="Hand of the day").first).to_contain_text("1-day streak")
    page.get_by_role("link", name="Your level").first.click()
    expect(page.locator(".cs-level")).to_contain_text("compared with the best move")

    tap(open_lesson(page, server, "practice").first, "Start practicing")
    page.get_by_text("Link to this position").click()
    tap(page, "Copy the link")
    with browser.new_page() as friend:
        friend.goto(page.evaluate("navigator.clipboard.readText()"))
        expect(friend.locator(".cs-table li")).to_have_text(page.locator(".cs-table li").all_text_contents())
    assert page.problems == []
