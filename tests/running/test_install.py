"""The tested versions, `start.py`, and a fork's links. The tests of versions ask the package index."""

import re
import shutil
import subprocess
import sys
import sysconfig

import pytest

import lock
import start
from tests.tools.installing import ROOT, UV, from_wheels

PLATFORMS = {
    "macosx-10.9-x86_64": "x86_64-apple-darwin",
    "macosx-11.0-arm64": "aarch64-apple-darwin",
    "win-amd64": "x86_64-pc-windows-msvc",
    "win-arm64": "aarch64-pc-windows-msvc",
    "linux-x86_64": "x86_64-manylinux_2_28",
    "linux-aarch64": "aarch64-manylinux_2_28",
}
"""Python's name for each platform, and uv's."""
PINS = start.LOCK.read_text(encoding="utf-8")


@pytest.fixture
def project(tmp_path):
    for name in ("pyproject.toml", "constraints.txt", "README.md", "binder/links.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


def edit(file, old, new):
    file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def relocked(project):
    subprocess.run([*UV, *lock.uv_arguments()], cwd=project, check=True)
    return (project / "constraints.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("extras", [[], ["--extra=test"]], ids=["course", "tests"])
@pytest.mark.parametrize("age", ["oldest", "newest"])
@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.install
def test_the_locked_versions_install_from_wheels_alone(platform, age, extras):
    version = start.oldest_python(platform) if age == "oldest" else start.NEWEST_PYTHON
    resolved = from_wheels(PLATFORMS[platform], version, *extras)
    assert resolved.returncode == 0, resolved.stderr
    chosen = resolved.stdout.split()
    assert chosen and set(chosen) <= set(PINS.split())
    assert extras or "numba" not in resolved.stdout


@pytest.mark.parametrize(
    ("platform", "extras", "lacking"), [("macosx-10.9-x86_64", ["--extra=numba"], "numba"), ("win-arm64", [], "pyyaml")]
)
@pytest.mark.install
def test_what_we_do_not_claim_does_lack_a_wheel(platform, extras, lacking):
    resolved = from_wheels(PLATFORMS[platform], start.OLDEST_PYTHON, *extras)
    assert resolved.returncode and re.search(rf"{lacking}\S* has no (usable )?wheels", resolved.stderr)


@pytest.mark.install
def test_the_lock_has_not_drifted_from_pyproject(project):
    assert relocked(project) == PINS, "run python3 lock.py"


@pytest.mark.parametrize("new", ["", '"segno<1.6",', '"segno", "tomli",'], ids=["dropped", "bounded", "added"])
@pytest.mark.install
def test_a_changed_dependency_is_drift(project, new):
    edit(project / "pyproject.toml", re.search('"segno.*', (project / "pyproject.toml").read_text())[0], new)
    assert relocked(project) != PINS


def test_the_lock_holds_only_pins():
    pins = [line for line in PINS.splitlines() if not line.startswith("#")]
    assert pins and all(re.fullmatch(r"[\w-]+==[\w.]+( ; .*)?", line) for line in pins)
    assert "/" not in PINS


def test_start_installs_from_the_lock_and_again_when_it_or_pyproject_changes(project, monkeypatch):
    runs = []
    for name, value in {"ROOT": project, "ENVIRONMENT": project, "LOCK": project / "constraints.txt"}.items():
        monkeypatch.setattr(start, name, value)
    monkeypatch.setattr(start, "pip_install", lambda *arguments: runs.append(arguments))

    def installs(extras=""):
        runs.clear()
        start.install(extras)
        return runs == [("--constraint", "constraints.txt", "--editable", f".{extras}")]

    assert installs() and installs("[test]") and not installs()
    edit(start.LOCK, "segno==", "segno==0")
    assert installs() and not installs()
    edit(start.LOCK, "segno==0", "segno==")
    assert installs("[test]")  # Its old receipt matches again, but the versions have changed since.
    edit(project / "pyproject.toml", "segno", "other")
    assert installs("[test]")


@pytest.mark.parametrize(
    ("platform", "version", "told"),
    [
        ("linux-x86_64", (3, 10), "needs Python 3.11 to 3.15 on this computer, and this is 3.10"),
        ("win-amd64", (3, 16), "needs Python 3.11 to 3.15 on this computer, and this is 3.16"),
        ("win-arm64", (3, 11), "needs Python 3.12 to 3.15 on this computer, and this is 3.11"),
    ],
)
def test_start_names_the_pythons_that_it_takes(monkeypatch, platform, version, told):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=told):
        patch.setattr(start, "install", pytest.fail)
        patch.setattr(sysconfig, "get_platform", lambda: platform)
        patch.setattr(sys, "version_info", (*version, 0))
        start.main([])


@pytest.mark.parametrize(("arguments", "extras"), [([], ""), (["lab"], "[lab]"), (["labs"], "")])
def test_start_installs_pandas_and_matplotlib_for_jupyterlab(monkeypatch, arguments, extras):
    monkeypatch.setattr(start, "install", sys.exit)
    with pytest.raises(SystemExit) as stopped:
        start.main(arguments)
    assert stopped.value.code == extras


@pytest.mark.parametrize(
    "arguments, quick", [([], True), (["-k", "bower"], True), (["--all"], False), (["tests/browser"], False)]
)
def test_start_runs_the_quick_tests_unless_all_or_some_are_asked_for(arguments, quick):
    chosen = start.pytest_arguments(arguments)
    assert (start.QUICK_TESTS in chosen) == quick and "--all" not in chosen


def test_the_processes_that_the_tests_start_keep_their_bytecode():
    asked = subprocess.check_output([sys.executable, "-c", "import sys; print(sys.dont_write_bytecode)"], text=True)
    assert asked.strip() == "False"


def test_the_readme_claims_the_same_pythons():
    claim = "Python {}.{} to {}.{}".format(*start.OLDEST_PYTHON, *start.NEWEST_PYTHON)
    assert claim in (ROOT / "README.md").read_text(encoding="utf-8")


def point_links(project, *arguments):
    return subprocess.run([sys.executable, project / "binder/links.py", *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_a_fork_changes_its_links_and_nothing_else(project, newline):
    readme = project / "README.md"
    readme.write_bytes(before := newline.join(readme.read_bytes().splitlines()))
    (old,) = set(re.findall(rb"/gh/\S+?/HEAD", before))
    (site,) = re.findall(rb"https://[\w-]+\.github\.io/[\w./-]*", before)
    for fork in ("ada/cards", "a-school/giochi.di-carte"):
        assert point_links(project, fork).returncode == 0
        expected = before.replace(site, "https://{}.github.io/{}/".format(*fork.split("/")).encode())
        assert readme.read_bytes() == expected.replace(old, f"/gh/{fork}/HEAD".encode())


@pytest.mark.parametrize(
    "origin",
    ["https://github.com/ada/giochi", "https://ada@github.com/ada/giochi.git/", "git@github.com:ada/giochi.git"],
)
def test_the_links_follow_the_clones_origin(project, origin):
    if not shutil.which("git"):
        pytest.skip("needs git")
    subprocess.run(["git", "init", "--quiet", project], check=True)
    subprocess.run(["git", "remote", "add", "origin", origin], cwd=project, check=True)
    assert point_links(project).returncode == 0
    assert (project / "README.md").read_bytes().count(b"https://mybinder.org/v2/gh/ada/giochi/HEAD?urlpath=") == 2


@pytest.mark.parametrize("arguments", [[], ["ada"], ["https://example.org/ada/cards"], ["ada/two words"]])
def test_what_names_no_repository_on_github_changes_no_link(project, arguments):
    refused = point_links(project, *arguments)
    assert refused.returncode and "ACCOUNT/NAME" in refused.stderr
    assert (project / "README.md").read_bytes() == (ROOT / "README.md").read_bytes()
