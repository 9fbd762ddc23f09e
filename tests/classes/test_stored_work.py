"""A disk that is really full, a store that is really locked, and commands that could destroy work."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import psutil
import pytest

from cardschool.classes.register import Register
from cardschool.cli import main
from cardschool.progress.learner import RETRY
from cardschool.runtime.kernel import OWN_COMPUTER
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.browsing import CARDSCHOOL, eventually, running
from tests.classes.test_serving import BOWERS, answers, joined, serving, teaching
from tests.learner import Learner
from widgets import euchre

QUIET = {"stderr": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to limit a running process's files")


@contextmanager
def full_disk(server):
    process = psutil.Process(server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, roomy[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, roomy)


@contextmanager
def locked(server=None):
    with Store().transaction():
        yield


@pytest.mark.parametrize(
    "trouble, seconds, database",
    [pytest.param(full_disk, 0, "", marks=linux), (locked, 23, ""), (locked, 0, "postgresql")],
)
def test_the_server_holds_what_it_cannot_store_and_says_so_until_it_is_stored(
    trouble, seconds, database, request, monkeypatch
):
    if database:
        monkeypatch.setenv("CARDSCHOOL_DATABASE", request.getfixturevalue(database).new_database())

    async def check(server, group):
        devices, teacher = [await joined(server, each) for each in group.learners], await teaching(server, group)
        leaves, stays = [await device.open(BOWERS) for device in devices[:2]]
        with trouble(server):
            until = time.monotonic() + seconds
            for page in (leaves, stays):
                await page.tap("♥ Hearts", 2)
                await page.tap("jack of diamonds", 6)
                await page.until(lambda page=page: "Right." in page.reads(6) and "cannot be saved" in page.reads(6), 10)
            await leaves.close()
            again = await devices[0].open(BOWERS)
            assert "cannot be saved" in again.reads()
            await again.close()
            if trouble is full_disk:  # The warm kernels are used up, and a new one needs a file.
                replies = [await devices[2].fetch(f"/voila/render/{BOWERS}") for _ in range(3)]
                assert replies[-1].code == 503 and b"disk or memory may be full" in replies[-1].body
            await teacher.fetch("/teacher/assign", {"lesson": "euchre/04-bowers"})
            shown = (await teacher.fetch("/teacher")).body
            # Four answers and the assignment; and for each page, perhaps its place and the cell to continue from.
            assert re.search(rb"\b[5-9] answers or changes are not stored yet", shown)
            assert b"2/6" in shown or trouble is locked
            refused = await teacher.fetch("/teacher/learners", {"action": "remove", "learner": group.learners[0].id})
            assert refused.code == 503 and b"Is the disk full?" in refused.body
            await asyncio.sleep(until - time.monotonic())
        await stays.until(lambda: "cannot be saved" not in stays.reads(6), 20)
        while b"not stored" in (await teacher.fetch("/teacher/held")).body:
            await asyncio.sleep(0.2)
        server.process.kill()

    with serving(**QUIET) as (server, group):
        asyncio.run(check(server, group))
    assert list(map(answers, Register(Store()).find("3B").learners)) == [2, 2, 0]
    assert StoredProgress(Store(), group.id).saved("homework")["assignments"][0]["lessons"] == ["euchre/04-bowers"]


def test_a_server_that_is_stopped_while_it_holds_work_says_how_much():
    async def answer(server, group):
        page = await (await joined(server, group.learners[0])).open(BOWERS)
        with locked():
            await page.tap("♥ Hearts", 2)
            await page.until(lambda: "cannot be saved" in page.reads(2), 10)
            server.process.terminate()
            server.process.wait(30)

    with serving(size=1, stderr=subprocess.PIPE) as (server, group):
        asyncio.run(answer(server, group))
    said = server.process.stderr.read()  # The tap makes three writes, and the stop may come between them.
    assert re.search(rb"Stopped with [123] answers or changes that could not be stored", said)


def test_a_kernel_with_no_server_tries_again_by_itself():
    async def check():
        learner = Learner(euchre.which_suit("JD", trump="H"))
        with locked():
            assert "cannot be saved" in learner.taps("♥ Hearts")
        await asyncio.sleep(RETRY + 0.5)
        assert "cannot be saved" not in learner.reads

    asyncio.run(check())
    assert len(StoredProgress(Store(), OWN_COMPUTER).history().attempts) == 1


def test_restore_is_refused_under_a_running_server_and_a_killed_one_leaves_nothing(either_database, tmp_path, capsys):
    (temporary := tmp_path / "tmp").mkdir()
    backup, env = str(tmp_path / "copy.sqlite3"), {"TMPDIR": str(temporary)}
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
        assert main(["restore", backup]) == 2 and "A server is using the store" in capsys.readouterr().err
        assert Register(Store()).names() == ["3B"]
        other.process.kill()
    eventually(lambda: main(["restore", backup]) == 0, 5)
    assert Register(Store()).names() == []


@pytest.mark.parametrize(
    "command, name", [("backup", "names.xlsx"), ("class export 3B", "names.csv"), ("class export 3B", "names.xlsx")]
)
def test_a_command_replaces_only_a_file_that_it_made(command, name, tmp_path, capsys):
    Register(Store()).create("3B", ["Ada"])
    words, file = command.split(), tmp_path / name
    file.write_text("Name,Form\nAda,3B\n")
    assert main([*words, str(file)]) == 2 and f"{name}” is there already" in capsys.readouterr().err
    assert file.read_text() == "Name,Form\nAda,3B\n"
    file.write_text("")
    assert main([*words, str(file)]) == 0
    os.utime(file, (0, 0))
    assert main([*words, str(file)]) == 0 and file.stat().st_mtime


def test_a_backup_does_not_replace_another_programs_database(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "marks.sqlite3")) as database:
        database.execute("CREATE TABLE marks (name)")
    assert main(["backup", str(file)]) == 2
