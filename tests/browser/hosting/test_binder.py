"""The course on an installation made by Binder's recipe, from the README's links. These tests fetch packages."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.tools.binder import PREFIX, TOKEN, Image, UnknownStep
from tests.tools.browsing import eventually, kernel_id, open_from_home, step, tap
from tests.tools.installing import ROOT, clone
from tests.tools.pages import loads_whole_though_its_states_are_late

FINISHED = "You have finished this lesson."

pytestmark = pytest.mark.install


@pytest.fixture(scope="module")
def image(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("binder")
    return Image(folder).build(clone(folder / "repository"))


@pytest.fixture(scope="module")
def binder(image, tmp_path_factory):
    log = tmp_path_factory.mktemp("log") / "binder.txt"
    with log.open("wb") as output, image.serving(stdout=output) as server:
        server.log = log
        yield server


def follow_the_readme(page, binder, kind):
    path = re.search(rf"urlpath=({kind}/[^)\s]+)", (ROOT / "README.md").read_text(encoding="utf-8"))[1]
    page.goto(f"{binder.url}{PREFIX}{path}?token={TOKEN}")


def open_from_the_index(page, binder, lesson):
    follow_the_readme(page, binder, "voila")
    open_from_home(page, lesson)
    return step(page, 0)


def finish(page, answers):
    for number, taps in enumerate(answers, 1):
        expect(page.locator(".cs-tally")).to_contain_text(f"answered {number - 1} of")
        expect(tap(step(page, number), *taps)).to_contain_text("Right.")
    expect(page.locator(".cs-tally")).to_contain_text(FINISHED)
    assert page.problems == []


def test_the_bower_lesson_is_finished(page, binder):
    table = open_from_the_index(page, binder, "04-bowers")
    expect(tap(table, "♥ Hearts")).to_contain_text("J♦ is the left bower")
    answers = [
        ["jack of spades", "jack of clubs"],
        ["♥ Hearts"],
        ["jack of diamonds", "jack of hearts", "ace of diamonds", "nine of diamonds", "ace of hearts"],
        ["nine of clubs", "Check"],
        ["nine of hearts", "Check"],
        ["jack of diamonds"],
    ]
    finish(page, answers)


def test_the_scoring_lesson_is_finished(page, binder):
    table = open_from_the_index(page, binder, "06-scoring")
    expect(tap(table, "5", "Alone")).to_contain_text("Your team scores 4 points")
    expect(tap(step(page, 8), "Order it up")).to_contain_text("How the hand ends")
    deals = ["We score 1", "They score 2", "We score 4", "We score 2", "They score 1", "They score 2"]
    scores = [f"Us\xa0{ours}, them\xa0{theirs}" for ours, theirs in ((0, 2), (1, 2), (3, 2), (3, 3), (3, 5))]
    game = [button for score in scores for button in (score, "Continue")][:-1]
    finish(page, [*([answer] for answer in deals), game])


def test_late_states_are_drawn_and_a_page_that_cannot_draw_says_so_and_logs_why(page, binder):
    lesson = f"{binder.url}{PREFIX}voila/render/notebooks/en/euchre/04-bowers.ipynb?view=page&token={TOKEN}"
    loads_whole_though_its_states_are_late(page, lesson)
    page.route("**/voila.js*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("didn’t load")
    eventually(lambda: re.search("could not draw its tables: .*voila.js", binder.log.read_text()))


def test_a_reload_frees_the_kernel(page, binder):
    open_from_the_index(page, binder, "04-bowers")
    first = kernel_id(page)
    assert first in binder.kernels()
    page.reload()
    eventually(lambda: first not in binder.kernels())


def test_the_readmes_other_link_opens_the_course_in_jupyterlab(page, binder):
    page.set_viewport_size({"width": 1280, "height": 700})
    follow_the_readme(page, binder, "lab")
    expect(page.locator(".jp-Notebook").get_by_role("link", name="The bowers")).to_be_attached()


def test_the_image_has_the_locked_versions_and_they_suit_binders_own_packages(image):
    image.run("pip check")
    image.run("pip install --quiet --no-index --constraint constraints.txt cardschool[binder]")
    image.run("! python -c 'import numba'")


def test_a_requirement_that_repo2docker_misreads_fails_the_build(tmp_path, capfd):
    """It takes these two bytes for UTF-16, and so runs pip before it copies the repository."""
    repository = clone(tmp_path / "repository")
    (repository / "binder/requirements.txt").write_bytes(b".\n")
    with pytest.raises(subprocess.CalledProcessError, match="pip install"):
        Image(tmp_path).build(repository)
    assert "Directory '.' is not installable" in capfd.readouterr().err


@pytest.mark.parametrize(("file", "text"), [("apt.txt", "cowsay"), ("start", 'exec "$@"')])
def test_a_step_that_is_not_understood_fails_the_build(tmp_path, file, text):
    repository = clone(tmp_path / "repository")
    (repository / "binder" / file).write_text(text)
    with pytest.raises(UnknownStep, match=r"cowsay|binder/start"):
        Image(tmp_path).build(repository)
