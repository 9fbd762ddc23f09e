"""A disk that is really full, a store that is really locked, and commands that could destroy work."""

import asyncio
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import quote

import psutil
import pytest

from cardschool import course
from cardschool.classes.register import Register
from cardschool.commands.cli import main
from cardschool.files.folders import data_folder
from cardschool.progress.learner import current as record
from cardschool.runtime.kernel import OWN_COMPUTER
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.classes.test_serving import BOWERS, SERVE, answers, joined, serving, teaching
from tests.tools.browsing import CARDSCHOOL, eventually, running, until
from tests.tools.learner import Learner
from tests.tools.saving import stored_json
from widgets import euchre

QUIET = {"stderr": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to limit a running process's files")


@contextmanager
def full_disk(server):
    process = psutil.Process(server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, roomy[1]))
    yield
    if server.process.poll() is None:
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)


@contextmanager
def locked(server=None):
    with Store().transaction():
        yield


async def until_it_holds(teacher, count):
    """Wait until the teacher's page says that exactly so many answers or changes are held."""

    async def held():
        shown = re.search(
            rb"(\d+) answers? or changes? (?:has|have) not been saved", (await teacher.fetch("/teacher/held")).body
        )
        return count == (int(shown[1]) if shown else 0)

    await until(held)


WRITES_IN_A_TAP = 3
"""The answer, the table's place, and where to continue."""


@pytest.mark.slow
@pytest.mark.parametrize(
    "trouble, database", [pytest.param(full_disk, "", marks=linux), (locked, ""), (locked, "postgresql")]
)
def test_the_server_holds_what_it_cannot_store_and_says_so_until_it_is_stored(trouble, database, request, monkeypatch):
    if database:
        monkeypatch.setenv("CARDSCHOOL_DATABASE", request.getfixturevalue(database).new_database())

    async def check(server, group):
        devices, teacher = [await joined(server, each) for each in group.learners], await teaching(server, group)
        leaves, stays = [await device.open(BOWERS) for device in devices[:2]]
        with trouble(server):
            for page in (leaves, stays):
                await page.tap("♥ Hearts", 2)
                await page.tap("jack of diamonds", 6)
                await page.until(lambda page=page: "Right." in page.reads(6) and "cannot be saved" in page.reads(6), 10)
            await until_it_holds(teacher, 4 * WRITES_IN_A_TAP)
            await leaves.close()
            again = await devices[0].open(BOWERS)
            assert "cannot be saved" in again.reads()
            await again.close()
            if trouble is full_disk:  # The warm kernels are used up, and a new one needs a file.
                replies = [await devices[2].fetch(f"/voila/render/{BOWERS}") for _ in range(3)]
                assert replies[-1].code == 503 and b"out of disk space or memory" in replies[-1].body
            await teacher.fetch("/teacher/homework", {"id": "a" * 12, "lesson": "euchre/04-bowers"})
            shown = (await teacher.fetch("/teacher")).body
            assert b"%d answers or changes have not been saved yet" % (4 * WRITES_IN_A_TAP + 1) in shown
            assert b"2/6" in shown or trouble is locked
            refused = await teacher.fetch("/teacher/learners", {"action": "remove", "learner": group.learners[0].id})
            assert refused.code == 503 and b"whether the disk is full" in refused.body
        await stays.until(lambda: "cannot be saved" not in stays.reads(6), 20)
        await until_it_holds(teacher, 0)
        server.process.kill()

    with serving(**QUIET) as (server, group):
        asyncio.run(check(server, group))
    assert list(map(answers, Register(Store()).find("3B").learners)) == [2, 2, 0]
    assert StoredProgress(Store(), group.id).saved("homework")["assignments"][0]["lessons"] == ["euchre/04-bowers"]


def stopped_while_holding(trouble):
    """Answer once while the store fails, and stop the server. Return the learner, its exit status and its log."""

    async def answer(server, group):
        page, teacher = await (await joined(server, group.learners[0])).open(BOWERS), await teaching(server, group)
        with trouble(server):
            await page.tap("♥ Hearts", 2)
            await until_it_holds(teacher, WRITES_IN_A_TAP)
            server.process.terminate()
            server.process.wait(30)

    with serving(size=1, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL) as (server, group):
        asyncio.run(answer(server, group))
    return group.learners[0], server.process.returncode, server.process.stderr.read().decode()


@pytest.mark.slow
def test_work_that_is_held_when_the_server_stops_is_stored_at_the_next_start():
    learner, status, said = stopped_while_holding(locked)
    (file,) = data_folder().glob("held-*")
    assert status == 0 and f"could not be stored: {WRITES_IN_A_TAP}. They are in {file}" in said
    assert answers(learner) == 0 and (os.name == "nt" or file.stat().st_mode & 0o777 == 0o600)
    with running(SERVE):
        assert answers(learner) == 1 and not file.exists()
    assert stored_json("place/euchre/04-bowers", learner.id)["cells"]


@pytest.mark.slow
@linux
def test_a_server_that_can_keep_its_held_work_nowhere_exits_with_an_error():
    _learner, status, said = stopped_while_holding(full_disk)
    assert status == 1 and f"Answers or changes that are lost: {WRITES_IN_A_TAP}" in said
    assert not list(data_folder().glob("*held-*"))


@pytest.mark.slow
def test_a_kernel_with_no_server_tries_again_by_itself():
    async def check():
        learner = Learner(euchre.which_suit("JD", trump="H"))
        with locked():
            assert "cannot be saved" in learner.taps("♥ Hearts")
        await until(lambda: "cannot be saved" not in learner.reads)

    asyncio.run(check())
    assert len(StoredProgress(Store(), OWN_COMPUTER).history().attempts) == 1


@pytest.mark.slow
def test_a_kernel_with_no_server_keeps_what_it_holds_for_the_next_one():
    answer = (
        "from widgets import euchre; from tests.tools.learner import Learner; "
        "Learner(euchre.which_suit('JD', trump='H'))"
    )
    with locked():
        subprocess.run([sys.executable, "-c", f"{answer}.taps('♥ Hearts')"], check=True)
    assert len(list(data_folder().glob("held-*"))) == 1
    assert len(record().history().attempts) == len(StoredProgress(Store(), OWN_COMPUTER).history().attempts) == 1
    assert not list(data_folder().glob("held-*"))


@pytest.mark.slow
def test_restore_is_refused_under_a_running_server_and_a_killed_one_leaves_nothing(either_database, tmp_path, capsys):
    (temporary := tmp_path / "tmp").mkdir()
    backup, env = str(tmp_path / "copy.sqlite3"), {"TMPDIR": str(temporary)}
    Register(Store()).create("2A")
    assert main(["backup", backup]) == 0
    Register(Store()).create("3B")
    with running([*CARDSCHOOL, "serve"], env) as other:
        (others,) = temporary.glob("cardschool-*")
        with running([*CARDSCHOOL, "serve"], env) as killed:
            killed.process.kill()
        assert len(list(temporary.glob("cardschool-*"))) == 2
        with running([*CARDSCHOOL, "serve"], env):
            pass
        assert list(temporary.glob("cardschool-*")) == [others]
        assert (
            main(["restore", backup]) == 2 and "Cardschool is running and using the database" in capsys.readouterr().err
        )
        assert Register(Store()).names() == ["2A", "3B"]
        other.process.kill()
    eventually(lambda: main(["restore", backup]) == 0, 5)
    assert Register(Store()).names() == ["2A"]


@pytest.mark.parametrize(
    "command, name", [("backup", "names.xlsx"), ("class export 3B", "names.csv"), ("class export 3B", "names.xlsx")]
)
def test_a_command_replaces_only_a_file_that_it_made(command, name, tmp_path, capsys):
    Register(Store()).create("3B", ["Ada"])
    words, file = command.split(), tmp_path / name
    file.write_text("Name,Form\nAda,3B\n")
    assert main([*words, str(file)]) == 2 and f"{name}” already exists" in capsys.readouterr().err
    assert file.read_text() == "Name,Form\nAda,3B\n"
    file.write_text("")
    assert main([*words, str(file)]) == 0
    os.utime(file, (0, 0))
    assert main([*words, str(file)]) == 0 and file.stat().st_mtime


def test_a_backup_does_not_replace_another_programs_database(tmp_path):
    Register(Store()).create("3B")
    with closing(sqlite3.connect(file := tmp_path / "marks.sqlite3")) as database:
        database.execute("CREATE TABLE marks (name)")
    assert main(["backup", str(file)]) == 2


@pytest.mark.slow
def test_answers_in_an_own_lesson_with_a_no_break_space_in_its_name_are_stored(tmp_path):
    (folder := tmp_path / "ours/en/euchre").mkdir(parents=True)
    shutil.copy(course.notebooks() / BOWERS, folder / "20-our\u00a0bowers.ipynb")

    async def answer(server, group):
        page = await (await joined(server, group.learners[0])).open(quote("en/euchre/20-our\u00a0bowers.ipynb"))
        await page.tap("♥ Hearts", 2)
        assert "cannot be saved" not in await page.tap("jack of diamonds", 6)

    with serving(f"--course={tmp_path / 'ours'}", size=1, **QUIET) as (server, group):
        asyncio.run(answer(server, group))
    stored = StoredProgress(Store(), group.learners[0].id).history().attempts
    assert [each.source.partition("#")[0] for each in stored] == ["lesson:euchre/20-our\u00a0bowers"] * 2
