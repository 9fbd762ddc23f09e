"""A class does the unit on probability, and its labs."""

import json
import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from cardschool.classes.register import Register
from cardschool.site import packages
from cardschool.store import Store
from tests.browser.test_everyone import check
from tests.tools import labbing
from tests.tools.browsing import CARDSCHOOL, hidden_parts, running, step, tap, wait_for_paint, watched_page

FROM_PYTHON = """import js
async def tried(attempt):
    try:
        await attempt()
        return "reached"
    except Exception:
        return "refused"
here = "{url}"
[await tried(each) for each in (
    lambda: js.fetch(here + "/lite/jupyter-lite.json"),
    lambda: js.fetch(here + "/teacher", mode="no-cors", credentials="include"),
    lambda: js.fetch(here + "/labs/work", mode="no-cors", method="POST"),
    lambda: js.indexedDB.databases(),
)]"""
FROM_THE_PAGE = """() => [() => parent.document.title, () => parent.localStorage, () => top.location.assign("/teacher")]
  .map((attempt) => { try { return attempt(), "reached"; } catch { return "refused"; } })"""


@pytest.fixture
def school(browser):
    group = Register(Store()).create("3B", ["Ada", "Bo"])
    with running([*CARDSCHOOL, "serve"]) as server, browser.new_context(viewport={"width": 1280, "height": 800}) as own:
        teacher = watched_page(own)
        teacher.goto(f"{server.url}/teach/{group.teacher_key}")

        def join(page, number, path):
            page.goto(f"{server.url}/join/{group.learners[number].code}?next=/voila/render/{path}")

        yield server, teacher, join
        assert teacher.problems == []


def types(page, text):
    page.locator(".staged .cs-figure input").fill(text)
    page.keyboard.press("Enter")
    return page.locator(".staged .feedback")


def test_homework_is_typed_a_slip_is_voted_on_and_trials_pool_on_the_projector(page, school):
    server, teacher, join = school
    teacher.get_by_role("link", name="Homework").click()
    teacher.locator("#assign summary", has_text="Probability").click()
    teacher.get_by_label("1. Counting outcomes").check()
    tap(teacher, "Assign")
    teacher.get_by_role("link", name="Class", exact=True).click()
    page.set_viewport_size({"width": 360, "height": 740})
    join(page, 0, "en/index.ipynb")
    page.locator(".cs-assigned a").click()
    step(page, 3).locator("input").press_sequentially("16/40")
    expect(tap(page.locator(".staged"), "Check")).to_contain_text("2 cards are already on the table")
    assert hidden_parts(page) == []
    expect(types(page, "1/2/3")).to_contain_text("That could mean (1/2)/3 or 1/(2/3).")
    expect(types(page, "P(safe) = 1 - 23/38 = 39,5%")).to_contain_text("Right. Read as 1 − 23/38 = 15/38 ≈ 39.5%.")
    assert hidden_parts(page) == []
    expect(teacher.locator("#grid-probability")).to_contain_text("1/6")

    with teacher.context.expect_page() as opened:
        teacher.locator("#mistake-1").click()
    wait_for_paint(projector := opened.value)
    tap(projector, "Ask the class")
    page.get_by_role("link", name="Your teacher has a question").click()
    expect(tap(page, "15/38")).to_contain_text("Your vote is in")
    expect(tap(projector, "Reveal the answer")).to_contain_text("The answer: 15/38")
    tap(projector, "Close the question")

    projector.goto(f"{server.url}/voila/render/en/class/pool.ipynb")
    wait_for_paint(projector)
    expect(tap(projector, "Choose an experiment", "A face card", "Use this experiment")).to_contain_text(
        "There are no trials yet"
    )
    for number, taps, trials in ((0, ["10", "1"], 11), (1, ["10000"], 10011)):
        join(page, number, "en/probability/experiment.ipynb")
        expect(page.locator(".cs-prompt")).to_contain_text("The next card is a face card")
        expect(types(page, f"{number + 1}/4")).to_contain_text("You predicted")
        tap(page, *taps)
        expect(projector.locator(".feedback")).to_contain_text(f"of {trials} trials")
    expect(tap(projector, "Exact value")).to_contain_text(
        "2 students. Their median prediction was 37.5%. The exact probability is 11/38"
    )
    expect(page.locator(".cs-chart svg").first).to_be_in_viewport(ratio=0.9)
    with page.expect_download() as saved:
        tap(page, "CSV")
    assert len(saved.value.path().read_bytes().splitlines()) == 10_001
    check(page, "en")
    assert page.problems == [] and page.request.get(projector.url).status == 403
    teacher.get_by_role("link", name="Ada").last.click()
    with teacher.context.expect_page() as opened:
        teacher.locator("#mistakes a.button").first.click()
    expect(opened.value.locator(".cs-prompt")).to_contain_text("Ada answered “16/40”")


def test_a_lab_runs_in_the_pupils_browser_and_reaches_nothing_else(page, school):
    server, teacher, join = school
    join(page, 0, "it/labs/00-count-the-cards.ipynb")
    labbing.passes_a_check_stops_a_loop_and_keeps_its_code(page)
    expect(teacher.locator("#grid-labs tr", has_text="Ada")).to_contain_text("1/2")
    expect(teacher.locator("section", has=teacher.locator("#grid-labs"))).to_contain_text("self-reported")
    assert page.problems == []

    told = labbing.run(page, 2, FROM_PYTHON.format(url=server.url))
    expect(told).to_contain_text("['reached', 'refused', 'refused', 'refused']")
    assert page.frames[1].evaluate(FROM_THE_PAGE) == ["refused"] * 3
    labbing.run(page, 1, "while True: print('again')")
    expect(page.locator("#status")).to_contain_text("stampava troppo", timeout=labbing.TO_START)

    def saved(tab):
        plan = json.loads(tab.locator("#plan").text_content())["server"]
        sent = {"data": {"who": plan["who"], "language": "it"}, "headers": {"X-XSRFToken": plan["xsrf"]}}
        return tab.request.post(f"{server.url}/labs/work", **sent)

    assert labbing.HEARTS in saved(page).text()
    join(other := page.context.new_page(), 1, "it/labs/00-count-the-cards.ipynb")  # On the same computer.
    assert saved(other).json() == {} and saved(page).status == 403
    other.close()
    labbing.run(page, 1, "1")
    expect(page.locator("#trouble")).to_contain_text("Un’altra persona")


def test_with_no_way_to_build_the_labs_one_can_still_be_read(page, tmp_path):
    (tmp_path / "empty").mkdir()
    cut_off = {
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "PATH": str(tmp_path / "empty"),
        "NPM_CONFIG_REGISTRY": tmp_path.as_uri(),
    }
    with running([*CARDSCHOOL, "serve"], env=cut_off) as server:
        page.goto(f"{server.url}/voila/render/en/labs/01-who-wins.ipynb")
        expect(page.locator("#status")).to_contain_text("shows the cause")
        page.get_by_role("link", name="Read the lab").click()
        expect(page.locator(".feedback")).to_contain_text("Your function says")


def test_the_labs_are_got_ready_with_no_node_js(tmp_path):
    for name, file in packages.fetch().items():
        if pin := packages.PINNED["npm"].get(name):
            (mirrored := tmp_path / "mirror" / name / "-").mkdir(parents=True)
            shutil.copy(file, mirrored / f"{name.rpartition('/')[2]}-{pin['version']}.tgz")
        else:
            shutil.copytree(file.parent, tmp_path / "cardschool/packages" / file.parent.name)
    bare = {"XDG_CACHE_HOME": str(tmp_path), "PATH": "", "NPM_CONFIG_REGISTRY": (tmp_path / "mirror").as_uri()}
    subprocess.run([*CARDSCHOOL, "labs"], env=os.environ | bare, check=True)
    assert len(list(tmp_path.glob("cardschool/lite-*/pyodide/pyodide.asm.wasm.gz"))) == 1
