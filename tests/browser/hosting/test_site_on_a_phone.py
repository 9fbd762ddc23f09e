"""What the static site downloads and keeps, and how it copes with an old browser or one that clears its storage."""

import re
import shutil
from base64 import b64encode
from contextlib import contextmanager
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser.hosting.test_site import LIVE, follow
from tests.learning.test_progress import SAMPLES
from tests.tools import labbing
from tests.tools.browsing import chromium, quietly, step, tap, wait_for_paint, watched_page
from tests.tools.hosting import hosting, kept_offline

NO_FETCHING_AHEAD = "addEventListener('DOMContentLoaded', () => (tab.fetchTheRest = () => {}))"
SNAPSHOTS = """async () => {
  const name = (await caches.keys()).find((each) => each.includes("Python"));
  return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
}"""


def packs_asked_of(host):
    return {found[1] for path in host.asked if (found := re.search(r"(\w+)\.pack$", path))}


@pytest.mark.parametrize(
    ("lesson", "packs"),
    [("en/euchre/04-bowers", {"en", "euchre"}), ("it/sette/01-cards-and-matta", {"it", "sette"})],
)
def test_a_rules_lesson_needs_under_8_mb_and_only_its_own_packs(page, built, lesson, packs):
    page.add_init_script(NO_FETCHING_AHEAD)
    with hosting(built, compresses=True) as host:
        page.goto(f"{host.url}{lesson}.html")
        step(page, 1).locator("button.move").first.click()
        page.wait_for_function("tab.state.ready && document.querySelector('.staged.touched')")
        assert packs_asked_of(host) == {"libraries", "course", *packs} and host.sent < 8e6
    assert page.problems == []


def test_a_pack_that_has_not_arrived_is_fetched_when_python_needs_it_or_else_the_page_says_so(page, built, tmp_path):
    page.add_init_script(NO_FETCHING_AHEAD)
    (pack,) = shutil.copytree(built, tmp_path / "site").glob("assets/*/advisors.pack")
    pack.rename(tmp_path / "aside")
    with hosting(tmp_path / "site") as host:
        page.goto(f"{host.url}en/euchre/03-calling-trump.html#cell-9")
        tap(page, "Order it up")
        expect(page.get_by_role("alert")).to_contain_text("didn’t load")
        (tmp_path / "aside").rename(pack)
        tap(page, "Reload")
        tap(page, "Order it up")
        expect(page.locator(".staged .feedback")).to_contain_text("Best move.")


def test_a_return_visit_starts_from_a_snapshot_and_a_damaged_one_is_replaced(page, host):
    def first_question():
        page.goto(f"{host.url}en/euchre/04-bowers.html")
        return tap(step(page, 2), "♥ Hearts")

    warnings = []
    page.on("console", lambda message: "snapshot" in message.text and warnings.append(message.text))
    page.goto(f"{host.url}it/sette/01-cards-and-matta.html")
    page.wait_for_function("tab.state.ready")
    kept_offline(page)
    (address,) = page.evaluate(SNAPSHOTS)
    page.add_init_script(NO_FETCHING_AHEAD)
    expect(first_question()).to_contain_text("Right.")
    assert warnings == [] and page.workers[0].evaluate("performance.getEntriesByName('snapshot loaded').length")

    page.evaluate(
        """async (address) => {
          const name = (await caches.keys()).find((each) => each.includes("Python"));
          await (await caches.open(name)).put(address, new Response(new Uint8Array(4096)));
        }""",
        address,
    )
    page.reload()
    expect(page.locator(".staged .feedback")).to_contain_text("Right.")
    assert len(warnings) == 1


def test_a_new_release_downloads_only_the_files_that_have_changed(page, built, tmp_path):
    site = shutil.copytree(built, tmp_path / "site")
    worker, changed = site / "service-worker.js", site / "it/sette/rules.html"
    with hosting(site) as host:
        page.goto(f"{host.url}en/euchre/04-bowers.html")
        kept_offline(page)
        before = checksum(changed)
        changed.write_bytes(changed.read_bytes() + b"\n")
        worker.write_text(worker.read_text().replace(before, checksum(changed)).replace('RELEASE = "', 'RELEASE = "2'))
        host.asked.clear()
        page.evaluate("""() => new Promise((taken) => {
          navigator.serviceWorker.oncontrollerchange = () => taken();
          navigator.serviceWorker.ready.then((registration) => registration.update());
        })""")
        assert set(host.asked) == {"service-worker.js", "it/sette/rules.html"}


def checksum(file):
    return b64encode(sha256(file.read_bytes()).digest()).decode()


@contextmanager
def restartable_browser(browser, profile):
    """Chromium with a profile on disk, which is all that one start leaves for the next."""
    options = {"executable_path": chromium(), "args": quietly(), "viewport": {"width": 1280, "height": 700}}
    with browser.browser_type.launch_persistent_context(profile, **options) as context:
        yield watched_page(context)


def test_after_home_a_lab_and_a_restart_with_no_host_everything_opens(browser, built, tmp_path):
    site = shutil.copytree(built, tmp_path / "site")
    (site / "neighbor").mkdir()
    (site / "neighbor/worker.js").write_text("")
    scopes = "navigator.serviceWorker.getRegistrations().then((all) => all.map(({ scope }) => scope).sort())"
    with hosting(site) as host, restartable_browser(browser, tmp_path / "profile") as page:
        page.goto(f"{host.url}en/index.html")
        page.locator(LIVE).first.wait_for()
        page.evaluate("navigator.serviceWorker.register('../neighbor/worker.js').then(() => {})")
        page.goto(f"{host.url}en/labs/00-count-the-cards.html")
        labbing.ready(page)
        expect(page.locator("html")).to_have_attribute("data-offline", "true", timeout=labbing.TO_START)
        assert page.evaluate(scopes) == [host.url, f"{host.url}neighbor/"]

    with restartable_browser(browser, tmp_path / "profile") as page:
        page.goto(host.url)
        page.locator(LIVE).first.wait_for()
        follow(page, f"{host.url}it/euchre/07-when-to-call.html")
        wait_for_paint(page)
        page.goto(f"{host.url}it/labs/01-who-wins.html")
        labbing.ready(page)
        listing = labbing.run(page, 0, "import os; sorted(os.listdir())[0], 6 * 7 + 1000")
        expect(listing).to_contain_text("('00-count-the-cards.ipynb', 1042)", timeout=labbing.TO_START)
        asking = labbing.run(page, 1, "input('Name?').upper()")
        asking.locator("input").fill("ada")
        page.keyboard.press("Enter")
        expect(asking).to_contain_text("'ADA'")


@pytest.mark.parametrize(
    ("lacking", "words"),
    [("CSS.supports = () => false", "iOS 16.4 or later"), ("delete window.WebAssembly", "Lockdown Mode")],
)
def test_a_browser_that_cannot_run_the_course_is_told_why_and_not_to_reload(page, host, lacking, words):
    page.add_init_script(lacking)
    page.route("**/worker.js", lambda route: route.abort())
    for name in ("euchre/04-bowers", "labs/00-count-the-cards"):
        page.goto(f"{host.url}en/{name}.html")
        expect(page.locator("#cannot-run")).to_contain_text(words)
        expect(page.locator("#cannot-run")).to_be_in_viewport()
        expect(page.locator(".skip")).not_to_be_in_viewport()
        expect(page.get_by_role("button", name="Reload")).to_have_count(0)


@pytest.mark.parametrize("granted", [True, False])
def test_storage_is_asked_to_last_once_there_is_progress_and_a_refusal_offers_a_copy(page, host, granted):
    page.add_init_script(f"navigator.storage.persist = async () => (window.asked = true, {str(granted).lower()})")
    page.goto(f"{host.url}en/euchre/04-bowers.html")
    table = step(page, 2)
    assert not page.evaluate("window.asked")
    expect(tap(table, "♥ Hearts")).to_contain_text("Right.")
    page.wait_for_function("window.asked")
    page.get_by_role("link", name="Cardschool").click()
    page.locator(".cs-files").wait_for()
    offer = page.get_by_role("button", name="Save a copy")
    if not granted:
        expect(offer).to_be_in_viewport()
        with page.expect_download() as download:
            offer.click()
        assert "04-bowers" in download.value.path().read_text()
        page.reload()
        page.locator(".cs-files").wait_for()
    expect(offer).to_be_hidden()
    expect(page.get_by_role("button", name="Load my copy")).to_be_hidden()


def test_an_installed_app_with_no_progress_offers_to_load_some(page, host):
    page.add_init_script(
        """const usual = matchMedia;
        window.matchMedia = (query) => (query.includes("standalone") ? { matches: true } : usual(query));"""
    )
    page.goto(f"{host.url}en/index.html")
    page.locator(".cs-files").wait_for(state="attached")
    with page.expect_file_chooser() as chooser:
        tap(page, "Load my copy")
    assert not chooser.value.element.get_attribute("accept")
    chooser.value.set_files(SAMPLES / "progress-v5.json")
    expect(page.locator(".feedback.right")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Load my copy")).to_be_hidden()
