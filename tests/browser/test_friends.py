"""People in separate browsers play each game to its end."""

import re
import time

import pytest
from playwright.sync_api import expect

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.classes.test_serving import SERVE
from tests.tools.browsing import open_lesson, running, tap, wait_for_paint
from tests.tools.hurried import HURRIED

A_MOVE = """() => {
  const moves = [...document.querySelectorAll("button.move:enabled")];
  const wanted = moves.find((move) => /^(Go alone|Stand)/.test(move.textContent)) ?? moves[0];
  if (document.querySelector(".game-over") || !wanted || /without waiting/.test(wanted.textContent)) return false;
  wanted.click();
  return true;
}"""


def play(pages, until, seconds=150):
    deadline, taps = time.monotonic() + seconds, 0
    while not until(taps):
        assert time.monotonic() < deadline, [page.locator(".cs-prompt").inner_text() for page in pages]
        taps += sum(page.evaluate(A_MOVE) for page in pages)
        pages[0].wait_for_timeout(80)


def all_over(pages):
    return lambda taps: all(page.locator(".game-over").count() for page in pages)


@pytest.fixture
def guest(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    yield context.new_page()
    context.close()


@pytest.mark.parametrize("game, choice, unit", [("euchre", ["5"], "Hand"), ("sette", ["2", "12"], "Hand")])
def test_from_a_link_to_a_rematch_with_a_reload_in_the_middle(page, guest, game, choice, unit):
    with running([*HURRIED, "serve"]) as server:
        tap(open_lesson(page, server, f"{game}/friends"), "Settings", *choice, "Open a table")
        expect(page.get_by_role("button", name="Let other devices join")).to_be_visible()
        guest.goto(page.locator("a.table-link").get_attribute("href"))
        guest.get_by_label("Your name").fill("<b>Zoë</b>")
        tap(guest, "Sit down")
        expect(page.locator(".feedback")).to_contain_text("Player 1 and <b>Zoë</b>")
        tap(page, "Start")
        pages = [page, guest]
        play(pages, lambda taps: taps >= 5)
        guest.reload()
        wait_for_paint(guest)
        expect(guest.locator(".cs-seated")).to_contain_text(unit)
        play(pages, all_over(pages))
        seeds = {each.locator(".game-over p").last.text_content().partition("All the hands")[2] for each in pages}
        assert len(seeds) == 1 and "game code" in seeds.pop()

        tap(guest, "Review the game")
        expect(guest.locator(".cs-chart")).to_be_visible()
        guest.reload()
        expect(guest.locator(".cs-chart")).to_be_visible()
        tap(page, "Rematch")
        expect(page.locator(".cs-seated")).to_contain_text("is reading the review")
        expect(guest.locator(".cs-prompt")).to_contain_text("Player 1 wants a rematch")
        tap(page, "Continue without waiting")
        expect(guest.locator(".cs-prompt")).to_contain_text("The rematch has started")
        expect(page.locator(".cs-seated")).to_contain_text("The computer is playing for <b>Zoë</b>")
        tap(guest, "Close the review")
        expect(page.locator(".cs-seated")).not_to_contain_text("The computer is playing")
        for each in pages:
            expect(each.locator(".cs-seated")).to_contain_text(f"{unit} 1")
            assert "?table=" in each.url
        tap(guest, "Settings", "Leave the table", "Yes, leave")
        guest.wait_for_url("**/friends.ipynb")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360 and page.problems == []


def test_a_second_table_leaves_the_first_seat_and_the_coach_sits_at_both(page, guest):
    with running([*HURRIED, "serve"]) as server:
        tap(open_lesson(page, server, "sette/friends"), "Open a table", "Start", "Settings", "Coach")
        first = page.url
        tap(open_lesson(guest, server, "sette/friends"), "Open a table")
        page.goto(guest.locator("a.table-link").get_attribute("href"))
        expect(page.locator(".cs-aside")).to_contain_text("seat at another table. We will keep it")
        tap(page, "Sit down")
        expect(guest.locator(".feedback")).to_contain_text("Player 2")
        tap(page, "Go to my other table")
        page.wait_for_url(first)
        tap(page, "Settings")
        expect(page.get_by_role("button", name="Coach")).to_contain_class("picked")
        play([page], lambda taps: page.get_by_text("Where the result came from").count())


def test_the_teacher_seats_the_class_for_a_duplicate_round(page, guest):
    group = Register(Store()).create("3B", ["Ada Byron", "<i>Bo</i>", "Cy", "Di", "Ed"])
    with running([*HURRIED, *SERVE[3:]]) as server:
        page.goto(f"{server.url}/join/{group.learners[0].code}")
        guest.goto(f"{server.url}/teach/{group.teacher_key}")
        guest.get_by_role("link", name="Tables").click()
        guest.get_by_label("Students get random seats").select_option("duplicate-4")
        guest.get_by_role("button", name="Seat everyone").click()
        expect(guest.locator(".tables section")).to_have_count(2)
        expect(guest.locator(".tables")).to_contain_text("<i>Bo</i>")
        page.get_by_role("link", name="Your teacher has given you a seat").click()
        wait_for_paint(page)
        expect(page.locator(".cs-seated")).to_contain_text("is away")
        guest.locator(".tables section", has_text="Ada Byron").get_by_role("button").click()
        expect(page.locator(".cs-seated")).to_contain_text("The computer is playing")
        play([page], all_over([page]))
        expect(page.locator(".game-over")).to_contain_text("The teams that had the same cards as you")
        expect(page.locator(".game-over")).not_to_contain_text("game code")
        expect(guest.locator(".pair tr", has_text="Ada Byron").locator("td").first).to_have_text("4")


def test_a_guest_sees_the_hosts_own_rules_before_sitting_down(page, guest):
    rule = "Defend alone (euchre a loner by yourself for 4 points)"
    with running([*HURRIED, "serve"]) as server:
        tap(open_lesson(page, server, "euchre/friends"), "Our rules", rule, "Done", "Settings", "7", "Open a table")
        guest.goto(page.locator("a.table-link").get_attribute("href"))
        expect(guest.locator(".feedback li")).to_have_text(["Points to win the game: 7.", f"{rule}."])
        expect(guest.get_by_role("button", name="Sit down")).to_be_visible()


def test_a_latecomer_watches_joins_and_is_in_the_standings(page, guest):
    with running([*HURRIED, "serve"]) as server:
        tap(open_lesson(page, server, "sette/friends"), "Open a table", "Remove one", "Start")
        expect(page.locator(".cs-seated")).to_contain_text("Hand 1. You are the host.")
        tap(page, "Settings", "Show the link")
        guest.goto(page.locator("a.table-link").get_attribute("href"))
        expect(guest.locator(".cs-prompt")).to_contain_text("You are watching")
        guest.get_by_label("Your name").fill("Nonna")
        tap(guest, "Take a new seat")
        expect(page.locator(".cs-comings")).to_contain_text("Nonna is watching, and will join at the next hand.")
        guest.reload()
        expect(guest.locator(".cs-prompt")).to_contain_text("You will join at the next hand.")
        expect(guest.locator("button.move")).to_have_text(["Give up my seat and leave"])
        tap(page, "Remove Bruna", "Call the last hand")
        expect(guest.locator(".cs-comings")).to_contain_text("Bruna will leave the table after this hand.")
        play([page], lambda taps: page.get_by_text("Nonna has joined the table.").count())
        play([page, guest], all_over([page, guest]))
        rows = page.locator(".game-over .cs-figures tr th[scope=row]").all_inner_texts()
        assert sorted(row.split()[1] for row in rows) == ["Carlo", "Nonna", "You"]
        is_first = "in place 1 of" in guest.locator(".cs-prompt").inner_text()
        assert bool(re.search("wins?! This is how", guest.locator(".game-over").inner_text())) != is_first
        tap(guest, "Review the game")
        expect(guest.locator(".cs-prompt")).to_contain_text("Hand 2")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360 and page.problems == []
