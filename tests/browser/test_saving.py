"""Every page is used through the real server with no warning, a lab is shared by two tabs, and a table makes sounds."""

import json
import re

import pytest
from playwright.sync_api import expect

from cardschool import course
from cardschool.classes.register import Register
from cardschool.progress import file
from cardschool.progress.records import History
from cardschool.server.voila.handlers import _TEACHERS
from cardschool.store import Store
from tests.browser.test_playing import tap_until
from tests.learning.test_progress import SAMPLES
from tests.tools import labbing
from tests.tools.browsing import (
    CARDSCHOOL,
    load_progress,
    open_lesson,
    running,
    show_the_file_buttons,
    tap,
    use_every_table,
    watched_page,
)
from tests.tools.saving import recorded_games


@pytest.mark.parametrize("folders", [("", "euchre"), ("sette", "probability", "labs", "class")], ids=" ".join)
def test_every_page_is_used_by_a_student_with_a_record_and_nothing_warns(page, tmp_path, folders):
    group, log = Register(Store()).create("3B", ["Ada"]), tmp_path / "server.log"
    page.emulate_media(reduced_motion="reduce")
    with log.open("w") as errors, running([*CARDSCHOOL, "serve"], stderr=errors) as server:
        page.goto(f"{server.url}/join/{group.learners[0].code}")
        load_progress(page, SAMPLES / "progress-v5.json")
        pages = [each for each in course.pages("en") if each.folder in folders]
        pages.sort(key=lambda each: each.path.endswith(_TEACHERS))
        for each in pages:
            if each.path.endswith(_TEACHERS):
                page.goto(f"{server.url}/teach/{group.teacher_key}")
            page.goto(f"{server.url}/voila/render/{each.path}?view=page")
            assert (each.name, use_every_table(page, each.path), log.read_text()) == (each.name, [], "")
    assert len(pages) > 30 and page.problems == []


@pytest.mark.parametrize("width", [1280])
def test_two_tabs_edits_to_a_served_lab_are_both_kept_and_one_too_large_is_named(page, context, server):
    other = watched_page(context)
    for tab in (page, other):
        tab.goto(f"{server.url}/voila/render/en/labs/00-count-the-cards.ipynb")
        labbing.ready(tab)
    with page.expect_response(lambda reply: "first_tab = 1" in (reply.request.post_data or "")):
        labbing.run(page, 1, "first_tab = 1")
    labbing.run(other, 2, "second_tab = 2")
    expect(other.locator("#trouble")).to_contain_text("Both sets of changes are saved")
    other.close()
    page.reload()
    notebook = labbing.ready(page).locator(".jp-Notebook")
    expect(notebook).to_contain_text(re.compile("first_tab = 1.*second_tab = 2", re.S))

    plan = json.loads(page.locator("#plan").text_content())
    edit = {"before": [], "after": [{"cell_type": "code", "source": ""}] * 1001}
    sent = {"who": plan["server"]["who"], "language": "en", "work": {plan["path"]: edit}, "passed": ["hearts"]}
    reply = page.request.post(f"{server.url}/labs/save", data=sent, headers={"X-XSRFToken": plan["server"]["xsrf"]})
    assert "more than 1000 cells" in reply.json()["notice"] and reply.json()["refused"] == [plan["path"]]
    page.goto(server.url)
    show_the_file_buttons(page)
    with page.expect_download() as download:
        tap(page, "Download progress")
    assert all(words in download.value.path().read_text() for words in ("first_tab", "second_tab", "check/hearts"))


HEAR = """window.heard = [];
window.BiquadFilterNode = class extends BiquadFilterNode {
  constructor(audio, options) {
    super(audio, options);
    heard.push({ 2200: "card", 2600: "deal", 1100: "trick" }[options.frequency]);
  }
};"""


def test_a_deal_a_card_and_a_trick_are_heard_only_once_sounds_are_on(page, server):
    page.add_init_script(HEAR)
    table = open_lesson(page, server, "play").first
    tap(table, "Start the game", "Settings", "Fast")
    tap_until(page, page.locator("button.move.spot"))
    assert page.evaluate("heard") == []
    tap(table, "Sounds", "Give up", "Yes, give up", "Start the game")
    tap_until(page, page.get_by_role("button", name="Next hand"))
    assert {"deal", "card", "trick"} <= set(page.evaluate("heard"))


def test_a_long_list_of_games_fits_a_phone(page, server, tmp_path):
    (games := tmp_path / "games.json").write_bytes(file.write(History(), {"euchre/recorded": recorded_games(25)}))
    page.goto(server.url)
    load_progress(page, games)
    table = open_lesson(page, server, "review")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert table.locator("button.move").first.bounding_box()["width"] > 300
    tap(table, "Older games")
    expect(table.locator("button.move")).to_have_count(6)
