"""The course installed in clean environments, away from the checkout. These tests fetch packages."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browsing import eventually, kernel_id, running, tap, wait_for_paint

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv", "--quiet"]


def environment(folder, *requirements):
    subprocess.run([*UV, "venv", "--python", sys.executable, folder], check=True)
    subprocess.run([*UV, "pip", "install", "--python", folder, *requirements], check=True, cwd=ROOT)
    return folder / ("Scripts" if os.name == "nt" else "bin")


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
    page.locator("main").get_by_role("link", name="The bowers").click()
    page.wait_for_url("**/04-bowers.ipynb")
    wait_for_paint(page, 2)
    table = page.locator(".cs-panel").nth(2)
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
    programs = environment(tmp_path / "env", requirement)
    with read_only(tmp_path / "env"), running([programs / "cardschool", "serve"], cwd=tmp_path) as server:
        answer_an_exercise(page, server.url)
        page.get_by_role("link", name="Italiano").click()
        expect(tap(page.locator(".cs-panel").nth(2), "♥ Cuori")).to_contain_text("Giusto.")


@pytest.mark.skipif(os.name == "nt", reason="Binder's build steps need a POSIX shell")
def test_binders_steps_give_the_course_under_a_url_prefix(page, tmp_path):
    recipe = subprocess.run([sys.executable, "-m", "repo2docker", "--no-build", ROOT], capture_output=True, text=True)
    assert recipe.returncode == 0, recipe.stderr
    assert all(step in recipe.stdout for step in ("binder/requirements.txt", "binder/postBuild"))

    programs = environment(tmp_path / "env", "--reinstall-package=cardschool", "-r", "binder/requirements.txt")
    home = {"HOME": str(tmp_path), "JUPYTER_CONFIG_DIR": str(tmp_path / ".jupyter"), "JUPYTER_TOKEN": "test"}
    home["PATH"] = f"{programs}{os.pathsep}{os.environ['PATH']}"
    subprocess.run([ROOT / "binder/postBuild"], check=True, cwd=ROOT, env=os.environ | home)
    link = re.search(r"urlpath=(voila[^)\s]+)", (ROOT / "README.md").read_text(encoding="utf-8"))[1]
    jupyter = [programs / "jupyter-lab", "--allow-root", "--ServerApp.base_url=/user/learner/"]
    with running(jupyter, env=home, cwd=ROOT) as server:
        answer_an_exercise(page, f"{server.url}/user/learner/{link}?token=test")
        first = kernel_id(page)
        assert first in server.kernels()
        page.reload()
        eventually(lambda: first not in server.kernels())
