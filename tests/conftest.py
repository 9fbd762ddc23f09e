import os
from random import Random

import pytest

from cardschool.progress import learner
from tests.tools import postgres
from widgets.ui import display

# For the workers and all that they start. Otherwise glibc hands numpy's memory back after each use, which is slow.
os.environ.setdefault("MALLOC_TOP_PAD_", str(2**26))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped_in_ci((yield))


def _failed_if_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Nothing may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """Keep the tests out of the user's own data and Jupyter settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("CARDSCHOOL_DATABASE", raising=False)
        for name in ("CARDSCHOOL_DATA", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
            patch.setenv(name, str(tmp_path_factory.mktemp(name.lower())))
        yield


@pytest.fixture(autouse=True)
def new_learner(tmp_path, monkeypatch):
    """Each test starts with an empty store. Calling this fixture is a reload, after which only the store stays."""
    monkeypatch.setenv("CARDSCHOOL_DATA", str(tmp_path / "data"))

    def reload():
        learner.current.cache_clear()
        display._this_page.cache_clear()
        monkeypatch.setattr("widgets.lessons.lesson_progress.ON_THIS_PAGE", {})
        monkeypatch.setattr("widgets.lessons.cells._begun", [])

    reload()
    return reload


@pytest.fixture(autouse=True)
def same_luck(request, monkeypatch):
    """What a test deals in its own process, it deals in every run."""
    luck = Random(request.node.nodeid)
    monkeypatch.setattr("secrets.randbits", luck.getrandbits)
    monkeypatch.setattr("cardschool.tables.table.new_seed", lambda: luck.randbytes(16).hex())


@pytest.fixture(scope="session")
def postgresql():
    with postgres.server() as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, monkeypatch):
    if request.param == "postgresql":
        monkeypatch.setenv("CARDSCHOOL_DATABASE", request.getfixturevalue("postgresql").new_database())
