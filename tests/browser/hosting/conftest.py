import shutil
import subprocess

import pytest
from filelock import FileLock

from tests.tools.browsing import CARDSCHOOL
from tests.tools.hosting import hosting


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The static site's folder. It is built once, by whichever of the test processes needs it first."""
    if not shutil.which("npm"):
        pytest.skip("needs Node.js")
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "built-site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            subprocess.run([*CARDSCHOOL, "site", folder], check=True)
    return folder


@pytest.fixture
def host(built, page):
    page.emulate_media(reduced_motion="reduce")  # Gliding cards would take the processor from Python.
    with hosting(built) as host:
        yield host
