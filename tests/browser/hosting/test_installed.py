"""The course installed in clean environments, away from the checkout. These tests fetch packages."""

import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import start
from tests.tools.browsing import open_from_home, running, step
from tests.tools.installing import LOCKED, ROOT, UV, environment, from_wheels, micromamba

pytestmark = pytest.mark.install


@contextmanager
def read_only(folder):
    """Permissions do not stop root, so this also checks that nothing but Python's own bytecode was written."""

    def files():
        return {file: file.stat().st_mtime for file in folder.rglob("*") if file.is_file() and file.suffix != ".pyc"}

    before, folders = files(), [each for each in folder.rglob("*") if each.is_dir() and not each.is_symlink()]
    for each in folders:
        each.chmod(0o555)
    try:
        yield
    finally:
        for each in folders:
            each.chmod(0o755)
    assert files() == before


def answer_an_exercise(page, url):
    page.goto(url)
    open_from_home(page, "04-bowers")
    table = step(page, 2)
    table.get_by_role("button", name="♥ Hearts").click()
    expect(table.locator(".feedback")).to_contain_text("Right.")
    assert page.problems == []


@pytest.mark.parametrize("source", ["wheel", "source package", "git"])
def test_an_installed_copy_serves_the_course(page, tmp_path, source):
    if source != "git":
        subprocess.run(
            [*UV, "build", "--wheel" if source == "wheel" else "--sdist", "--out-dir", tmp_path / "dist", ROOT],
            check=True,
        )
        (requirement,) = (tmp_path / "dist").glob("cardschool*")
    elif (ROOT / ".git").exists():
        requirement = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("needs a git checkout")
    programs = environment(tmp_path / "env", LOCKED, requirement)
    with read_only(tmp_path / "env"), running([programs / "cardschool", "serve"], cwd=tmp_path) as server:
        answer_an_exercise(page, server.url)
        page.get_by_role("link", name="Italiano").click()
        expect(page.locator(".staged .feedback")).to_contain_text("Giusto.")


def test_the_newest_python_serves_the_course_with_an_intel_macs_versions(page, tmp_path):
    """Those differ most from the ones that the other tests run on."""
    python = "python={}.{}".format(*start.NEWEST_PYTHON)
    made = micromamba("create", "--prefix", tmp_path / "python", python)
    assert made.returncode == 0, made.stdout
    resolved = from_wheels("x86_64-apple-darwin", start.NEWEST_PYTHON)
    assert resolved.returncode == 0, resolved.stderr
    programs = environment(tmp_path / "env", ROOT, *resolved.stdout.split(), python=tmp_path / "python/bin/python")
    with running([programs / "cardschool", "serve"], env={"CARDSCHOOL_NO_FORK": "1"}, cwd=tmp_path) as server:
        answer_an_exercise(page, server.url)
