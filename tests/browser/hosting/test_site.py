"""The static site, from a plain file server under a sub-path."""

import json
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from cardschool import course
from cardschool.classes.register import Register
from cardschool.progress import file as progress_file
from cardschool.progress.records import History
from cardschool.saved.lab_code import LabCode, SavedCell
from cardschool.store import Store
from tests.browser.test_club import reaches_the_board_and_comes_back
from tests.browser.test_everyone import check
from tests.browser.test_playing import hand, tap_until
from tests.browser.test_steps import ANSWERS
from tests.classes.test_serving import SERVE
from tests.euchre.egn.test_egn import record
from tests.learning.test_progress import SAMPLES
from tests.saved.test_two_tabs import HAND
from tests.tools import labbing
from tests.tools.browsing import (
    CARDSCHOOL,
    double_tap,
    eventually,
    hidden_parts,
    load_progress,
    open_lesson,
    panels_in,
    running,
    show_the_file_buttons,
    step,
    tap,
    use_every_table,
    wait_for_paint,
    watched_page,
)
from tests.tools.hosting import hosting, kept_offline

SAVED_LAB = """async () => {
  const script = document.querySelector("script[src$='lab.js'], script[src$='site.js']");
  const { rows } = await import(new URL("rows.js", script.src));
  let stored = {};
  await rows("cardschool /a-school/cards/")((all) => ((stored = all), {}));
  return stored["saved/lab/it/labs/00-count-the-cards.ipynb"] ?? "";
}"""
LIVE = ".cs-panel.widget-box"
SCORING = ["We score 1", "They score 2", "We score 4", "We score 2", "They score 1", "They score 2"]


@pytest.fixture(params=["online", "offline"])
def site(request, page, host):
    """Its address. Offline, that is after one visit to one page, in a tab that has been left."""
    page.set_viewport_size({"width": 360, "height": 740})
    if request.param == "offline":
        page.goto(host.url)
        kept_offline(page)
        page.goto("about:blank")
        host.stop()
        page.context.set_offline(True)
    return host.url


def follow(page, url):
    """As a link to it would."""
    page.evaluate("href => document.body.appendChild(Object.assign(document.createElement('a'), {href})).click()", url)
    page.wait_for_url(url)


def finish_the_bowers(page):
    for number, taps in enumerate(ANSWERS, 1):
        expect(tap(step(page, number), *taps)).to_contain_text("Right.")
        assert hidden_parts(page) == []
    expect(step(page, 7)).to_contain_text("You have finished this lesson")


def download(page, file):
    show_the_file_buttons(page)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download progress").click()
    saved.value.save_as(file)
    return file


@pytest.mark.timeout(900)
def test_every_page_opens_with_one_python_and_is_used_with_no_warning(page, site, request):
    code, workers = "it" if "offline" in request.node.name else "en", []
    page.goto(f"{site}{code}/index.html")
    page.locator(LIVE).first.wait_for()
    # Chromium's advice about reading canvases is about these tests' own way of looking at them.
    page.on("console", lambda it: it.type == "warning" and "Canvas2D" not in it.text and page.problems.append(it.text))
    load_progress(page, SAMPLES / "progress-v5.json")
    page.on("worker", lambda worker: workers.append(worker))
    for each in (each for each in course.pages(code) if each.folder != course.LABS):
        follow(page, f"{site}{code}/{each.name}.html?view=page")
        expect(page.locator("main h1")).to_have_text(each.title, use_inner_text=True)
        has_mistakes = each.name == "euchre/level"  # The loaded record has one to show there.
        expect(page.locator(LIVE)).to_have_count(panels_in(each.path) + has_mistakes)
        if code == "en":  # A second tap often asks the advisor for a new exercise, which is slow in a browser.
            assert (each.name, use_every_table(page, each.path, taps=1)) == (each.name, [])
        for number in range(page.locator(".cs-table").count()):
            wait_for_paint(page, number)
        assert (each.name, page.locator(".failed, a[href*='.ipynb']").count(), page.problems) == (each.name, 0, [])
    assert workers == []


def test_the_bower_and_scoring_lessons_are_finished_and_a_game_is_played(page, site):
    page.goto(f"{site}en/euchre/04-bowers.html")
    finish_the_bowers(page)
    follow(page, f"{site}en/euchre/06-scoring.html?view=page")
    tables = page.locator(LIVE)
    for number, answer in enumerate(SCORING, 1):
        expect(tap(tables.nth(number), answer)).to_contain_text("Right.")
    scores = [f"Us\xa0{ours}, them\xa0{theirs}" for ours, theirs in ((0, 2), (1, 2), (3, 2), (3, 3), (3, 5))]
    tap(tables.nth(7), *[button for score in scores for button in (score, "Continue")][:-1])
    expect(tables.last).to_contain_text("You have finished this lesson")
    page.get_by_role("link", name="Cardschool").click()
    expect(page.locator("main")).to_contain_text("finished 2 of 21")
    follow(page, f"{site}en/sette/play.html")
    tap(page, "Settings", "2", "Start the game", "Settings", "Fast", "Settings")
    tap_until(page, page.locator(".game-over"))
    page.go_back()
    expect(page.locator(".cs-home")).to_be_visible()
    follow(page, f"{site}en/sette/review.html")
    page.locator("button.move").first.click()
    expect(page.locator(".cs-chart").first).to_be_visible(timeout=90_000)
    follow(page, f"{site}en/euchre/review.html")
    named = json.dumps(record(), ensure_ascii=False).replace('"Ann"', '"Zoë"').encode("cp1252")
    with page.expect_file_chooser() as chooser:
        page.locator("button.cs-file").click()
    chooser.value.set_files({"name": "game.egn", "mimeType": "application/json", "buffer": named})
    expect(page.locator(LIVE)).to_contain_text("Zoë")
    assert page.problems == []


def test_a_lesson_and_its_first_table_are_there_before_python(page, host):
    page.route("**/libraries.pack", lambda route: None)
    page.goto(f"{host.url}it/euchre/04-bowers.html")
    expect(page.locator(".preview").get_by_role("img", name=re.compile("fante di picche"))).to_be_in_viewport()
    page.wait_for_function("document.querySelector('#loading progress').value > 0.3")
    assert page.locator("#loading progress").evaluate("bar => bar.value") < 0.9
    check(page, "it")


def test_a_start_that_fails_says_so(page, host):
    page.route("**/course.pack", lambda route: route.fulfill(status=404))
    page.goto(f"{host.url}en/euchre/04-bowers.html")
    expect(page.get_by_role("alert")).to_contain_text("didn’t load")
    page.unroute("**/course.pack")
    tap(page, "Reload")
    wait_for_paint(page)


def test_the_advisor_says_what_it_says_when_served(page, host, server):
    lessons = {"euchre/07-when-to-call": 3, "euchre/09-playing-the-hand": 3, "sette/03-draw-stand-bluff": 0}

    def verdicts(lesson):
        told = []
        expect(page.locator(LIVE).last).to_contain_text("You have answered")
        for table in page.locator(LIVE).all()[lessons[lesson] :][:2]:
            table.locator("button.move:enabled").first.click()
            told.append(table.locator(".feedback").text_content())
        return told

    served = {lesson: open_lesson(page, server, lesson) and verdicts(lesson) for lesson in lessons}
    page.goto(f"{host.url}en/index.html")
    for lesson, told in served.items():
        follow(page, f"{host.url}en/{lesson}.html?view=page")
        assert verdicts(lesson) == told and re.search(r"\d\.\d\d|\d%", str(told))


def test_terms_and_the_way_to_the_analysis_board_work_as_when_served(page, host):
    page.goto(f"{host.url}en/euchre/03-calling-trump.html#cell-9")
    reaches_the_board_and_comes_back(page)


def test_two_tabs_share_the_record_and_a_game_outlives_its_tab(page, context, host):
    other = watched_page(context)
    for each in (page, other):
        each.goto(f"{host.url}en/euchre/04-bowers.html")
    for number, taps in enumerate(ANSWERS, 1):
        expect(tap(step((page, other)[number % 2], number), *taps)).to_contain_text("Right.")
    follow(other, f"{host.url}en/euchre/play.html")
    tap(other, "Start the game", "Settings", "Fast", "Settings")
    tap_until(other, other.locator("button.move.spot"))
    held = hand(other)
    other.close()
    page.get_by_role("link", name="Cardschool").click()
    expect(page.locator("main")).to_contain_text("finished 1 of 21")
    page.get_by_role("link", name="Continue").click()
    assert hand(page) == held
    page.reload()
    assert hand(page) == held and page.problems == []


def test_storage_that_is_full_or_refused_is_named_and_the_work_is_stored_when_it_can_be(page, context, host):
    page.route("**/service-worker.js", lambda route: route.abort())
    browser, origin = context.new_cdp_session(page), re.match("http://[^/]+", host.url)[0]
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(f"{host.url}en/euchre/04-bowers.html")
    expect(tap(step(page, 2), "♥ Hearts")).to_contain_text("Right.")
    expect(page.locator("#unstored")).to_contain_text("no room")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(page.locator("#unstored")).to_be_empty(timeout=60_000)
    page.reload()
    expect(page.locator(".staged .feedback")).to_contain_text("Right.")
    page.evaluate("indexedDB.databases().then(([{name}]) => void indexedDB.open(name, 99))")
    expect(tap(step(page, 6), "jack of diamonds")).to_contain_text("Right.")
    expect(page.locator("#unstored")).to_contain_text("can’t save or load")


def test_a_release_replaces_the_kept_one_whole_or_not_at_all(page, built, tmp_path, monkeypatch):
    old, new, edited = shutil.copytree(built, tmp_path / "old"), tmp_path / "new", tmp_path / "notebooks"
    lesson = shutil.copytree(course.notebooks(), edited) / "en/euchre/04-bowers.ipynb"
    lesson.write_bytes(lesson.read_bytes().replace(b"4. The bowers", b"4. The two jacks"))
    monkeypatch.setenv("CARDSCHOOL_COURSE", str(edited))
    (shutil.copytree(built, new) / "CNAME").write_text("the host's own")
    subprocess.run([*CARDSCHOOL, "site", new], check=True)
    assert (new / "CNAME").exists() and len(list(new.glob("assets/course-*"))) == 1
    update = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      const settled = () => ["activated", "redundant", undefined].includes(installing?.state);
      while (!settled()) await new Promise(requestAnimationFrame);
    }"""
    with hosting(old) as host:
        page.goto(f"{host.url}en/euchre/04-bowers.html")
        expect(tap(step(page, 2), "♥ Hearts")).to_contain_text("Right.")
        kept_offline(page)
        assert page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] in (
            [],
            [{"errorId": "in-incognito", "errorArguments": []}],
        )
        host.folder, last = new, new / "it/sette/rules.html"
        whole = last.read_bytes()
        last.write_bytes(whole[:500])
        page.evaluate(update)
        page.reload()
        expect(page.locator(".staged .feedback")).to_contain_text("Right.")
        assert "The bowers" in page.title()
        last.write_bytes(whole)
        page.evaluate(update)  # This may only join the browser's own try, begun at the reload with the cut file.
        page.evaluate(update)
    page.get_by_role("link", name="Cardschool").click()
    expect(page.locator(LIVE).first).to_contain_text("The two jacks")
    expect(page.locator(LIVE).first).not_to_contain_text("The bowers")
    page.get_by_role("link", name="Continue").click()
    expect(page.locator(".staged .feedback")).to_contain_text("Right.")
    assert "The two jacks" in page.title()


def test_work_from_home_is_handed_in_and_marked_and_the_classs_comes_back(page, browser, host, tmp_path):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{host.url}en/euchre/04-bowers.html")
    finish_the_bowers(page)
    follow(page, f"{host.url}en/euchre/friends.html")
    page.get_by_role("link", name="How to set up a server").click()
    expect(page.locator("main")).to_contain_text("Start a class")
    page.get_by_role("link", name="Cardschool").click()
    homework, group = download(page, tmp_path / "home.json"), Register(Store()).create("3B", ["Ada"])
    with running(SERVE) as server, browser.new_page() as pupil, browser.new_page() as teacher:
        pupil.goto(f"{server.url}/join/{group.learners[0].code}")
        load_progress(pupil, homework)
        expect(tap(open_lesson(pupil, server, "06-scoring").nth(1), SCORING[0])).to_contain_text("Right.")
        teacher.goto(f"{server.url}/teach/{group.teacher_key}")
        expect(teacher.locator("#grid-euchre .brought").first).to_have_text("✓↓")
        expect(teacher.locator("#grid-euchre .begun").first).to_have_text("1/7")
        pupil.goto(server.url)
        both = download(pupil, tmp_path / "both.json")
    load_progress(page, both)
    expect(page.locator(".feedback")).to_contain_text("had 1 new record")
    page.reload()
    assert len(json.loads(download(page, tmp_path / "again.json").read_bytes())["attempts"]) == 7


@pytest.mark.parametrize("width", [1280])
def test_a_lab_runs_in_jupyterlite_in_its_language_and_a_pass_is_in_the_progress_file(page, host, tmp_path):
    page.goto(f"{host.url}it/labs/00-count-the-cards.html")
    labbing.passes_a_check_stops_a_loop_and_keeps_its_code(page)
    (home := page.context.new_page()).goto(f"{host.url}en/index.html")
    with_code = download(home, tmp_path / "code.json")
    assert "while True: pass" in with_code.read_text()
    home.close()
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("#reset").click()
    expect(page.frame_locator("iframe").locator(".jp-Notebook")).to_contain_text("Suit.SPADES")
    eventually(lambda: "while True" not in page.evaluate(SAVED_LAB))
    page.goto(f"{host.url}en/index.html")
    history, values = progress_file.read("", download(page, tmp_path / "progress.json").read_bytes())
    assert [each.name for each in history.lessons] == ["check/hearts"] and not values
    page.goto(f"{host.url}en/probability/02-the-long-run.html")
    page.locator(".staged .cs-figure input").fill("1/3")
    expect(tap(page, "Predict", "10000", "Exact value")).to_contain_text("The exact probability is 12/38")
    assert [each for each in page.problems if "favicon" not in each] == []


@pytest.mark.parametrize("width", [1280])
def test_lab_code_from_an_earlier_release_or_a_file_is_kept_and_a_tab_that_is_behind_is_told(page, host, tmp_path):
    lab, path = f"{host.url}it/labs/00-count-the-cards.html", "it/labs/00-count-the-cards.ipynb"
    page.goto(lab)
    labbing.ready(page).locator("body").evaluate(
        """async (_, folder) => {
          const { contents } = jupyterapp.serviceManager;
          for (const name of ["01-who-wins", "02-how-often-a-bower"]) {
            const cell = { cell_type: "code", source: `earlier = "${name}"`, metadata: {}, outputs: [] };
            const content = { cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 4 };
            await contents.save(`${folder}/${name}.ipynb`, { type: "notebook", format: "json", content });
          }
        }""",
        "it/labs",
    )

    def load(tab, code_by_lab):
        values = {f"lab/{name}": LabCode((SavedCell("code", code),)) for name, code in code_by_lab.items()}
        (file := tmp_path / "labs.json").write_bytes(progress_file.write(History(), values))
        tab.goto(f"{host.url}en/index.html")
        load_progress(tab, file)

    load(page, {path: "from_the_file = 1", "it/labs/01-who-wins.ipynb": "newer = 1"})
    eventually(lambda: "from_the_file" in (page.evaluate(SAVED_LAB) or ""))
    page.goto(lab)
    expect(labbing.ready(page).locator(".jp-Notebook")).to_contain_text("from_the_file = 1")
    set_aside = """async () => {
      const { contents } = jupyterapp.serviceManager, whole = { content: true };
      const files = (await contents.get("it/labs", whole)).content.filter(({ name }) => name.includes("-earlier-"));
      return Promise.all(files.map(({ path }) => contents.get(path, whole).then(JSON.stringify)));
    }"""
    (kept,) = labbing.ready(page).locator("body").evaluate(set_aside)
    assert 'earlier = \\"01-who-wins' in kept

    load(other := page.context.new_page(), {path: "from_another_tab = 2"})
    assert '02-how-often-a-bower\\"' in download(other, tmp_path / "both.json").read_text()
    labbing.run(page, 0, "typed_here = 3")
    expect(page.locator("#trouble")).to_contain_text("un’altra scheda")
    assert "from_another_tab" in page.evaluate(SAVED_LAB) and "typed_here" not in page.evaluate(SAVED_LAB)
    page.locator("#keep").click()
    expect(page.locator("#trouble")).to_be_empty()
    assert "typed_here" in page.evaluate(SAVED_LAB)


def test_a_double_tap_counts_once_also_on_a_page_that_was_reached_by_a_link(page, host):
    page.goto(f"{host.url}en/index.html")
    page.locator(LIVE).first.wait_for()
    follow(page, f"{host.url}en/euchre/record.html")
    tap(page, "East", *HAND, "queen of hearts")
    pass_button = page.get_by_role("button", name="Pass", exact=True)
    double_tap(pass_button, lambda: expect(page.locator(LIVE)).to_contain_text("West say?"))


def test_a_setting_that_is_changed_while_storage_cannot_be_read_leaves_the_stored_ones(page, host):
    def switch(name):
        return page.get_by_role("button", name=name)

    page.route("**/service-worker.js", lambda route: route.abort())
    page.goto(f"{host.url}en/index.html")
    switch("Sounds").click()
    expect(switch("Sounds")).to_have_attribute("aria-pressed", "true")
    refusing = "indexedDB.open = () => { throw new Error('refused'); };"
    page.route("**/rows.js", lambda route: route.fulfill(response=(real := route.fetch()), body=refusing + real.text()))
    page.reload()
    switch("Four-color deck").click()
    expect(switch("Four-color deck")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#unstored")).to_contain_text("can’t save or load")
    page.workers[0].evaluate("delete indexedDB.open")
    expect(page.locator("#unstored")).to_be_empty()
    page.unroute("**/rows.js")
    page.reload()
    for name in ("Sounds", "Four-color deck"):
        expect(switch(name)).to_have_attribute("aria-pressed", "true")
