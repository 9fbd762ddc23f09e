"""Backups and restores, by command and on the page of all classes."""

import asyncio
import shlex
import sqlite3
from contextlib import closing

import pytest

from cardschool.classes import backups
from cardschool.classes.board import Board, Question
from cardschool.classes.homework import Homework
from cardschool.classes.register import Register
from cardschool.progress.learner import current as record
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.classes.test_classes import HOME, at_the_computer, owners, reads, server  # noqa: F401
from tests.classes.test_commands import run, with_progress  # noqa: F401
from tests.classes.test_serving import answers, joined, teaching
from tests.test_progress import HISTORY, OWN, SAMPLES

# ruff: noqa: F811


@pytest.mark.slow
def test_a_class_is_backed_up_and_restored_and_no_other_is_touched(either_database, server, tmp_path):
    register = Register(Store())
    one, other = register.create("3B", ["Ada", "Cy"]), register.create("4A", ["Bo"])
    for learner in (*one.learners, *other.learners):
        StoredProgress(Store(), learner.id).add(OWN)

    async def restore(device, content):
        path = f"/classes/restore?name=mine&_xsrf={device.cookies['_xsrf'].value}"
        return (await device.fetch(path, method="POST", body=content)).body.decode()

    async def check():
        teacher = await teaching(server, one)
        await teacher.fetch(
            "/teacher/homework", {"id": "a" * 12, "lesson": "euchre/04-bowers", "learner": one.learners[1].id}
        )
        saved = (await teacher.fetch(f"/classes/backup?class={one.id}")).body
        assert b"Ada" in saved and other.learners[0].id.encode() not in saved
        await teacher.fetch(f"/teacher/learners/{one.learners[1].id}", {"to": other.id})
        await teacher.fetch("/teacher/learners", {"action": "rename", "learner": one.learners[0].id, "name": "Since"})
        for content in (b"", b"Ada\nBo\n", saved[:9000]):
            assert "not a Cardschool backup" in await restore(teacher, content)
        kept = (await restore(teacher, saved)).partition("is saved in ")[2]
        (ada, cy), moved = register.find("3B").learners, register.find("4A").learners[1]
        assert (
            ada == one.learners[0] and (cy.name, moved.code) == ("Cy", one.learners[1].code) and cy.code != moved.code
        )
        assert [answers(each) for each in (ada, cy, *register.find("4A").learners)] == [2] * 4
        assert ">Cy<" in await reads(teacher, f"/teacher/homework/{'a' * 12}")
        assert backups.classes_in(tmp_path / kept, "")[0].learners[0].name == "Since"

        await teacher.fetch("/teacher/learners", {"action": "delete", "name": "3B"})
        assert owners() == {each.id for each in register.find("4A").learners}
        register.create("3B")
        assert "“3B (2)” has been restored." in await restore(await at_the_computer(server), saved)
        assert (await (await joined(server, ada)).fetch(HOME)).code == 200

    asyncio.run(check())


def test_a_restore_erases_nobody_and_keeps_codes_and_archives(tmp_path):
    register = Register(store := Store())
    one, other = register.create("A", ["Ada"]), register.create("B", ["Bo", "Cy"])
    StoredProgress(store, other.learners[0].id).add(OWN)
    register.archive(register.create("C"))
    before = register.classes()
    backups.back_up(store, before, file := tmp_path / "all")
    register.move(other.learners[0], one)
    backups.restore(store, file, before[:1])
    assert [(it.name, it.code, answers(it)) for it in register.find("A").learners][1] == (
        "Bo",
        other.learners[0].code,
        2,
    )
    register.move(one.learners[0], other)
    assert backups.restore(store, file, backups.classes_in(file, ""))[0] == ["A", "B", "C"]
    assert register.classes() == before and answers(other.learners[0]) == 2


def test_a_newer_backup_is_refused(tmp_path):
    backups.back_up(Store(), [Register(Store()).create("3B")], file := tmp_path / "backup")
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(Exception, match="backup is newer"):
        backups.classes_in(file, "mine")


def test_a_backup_restores_everything_and_keeps_what_it_replaced(run, either_database):
    group, secret = with_progress(run), Store().cookie_secret()
    run("backup copy.sqlite3")
    run("class delete 3B --yes")
    run("class create other")
    kept = run("restore copy.sqlite3").split(" in ")[1].strip()
    assert Register(Store()).find("3B") == group and Store().cookie_secret() == secret
    assert StoredProgress(Store(), group.learners[1].id).history() == HISTORY
    assert "not a Cardschool backup" in run("restore roster.txt", 2) and run("class list") == "3B\n"
    run(f"restore {shlex.quote(kept)}")
    assert run("class list") == "other\n"


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_each_version_of_the_store_restores_over_a_damaged_one(run, version):
    with closing(sqlite3.connect("old.sqlite3")) as database:
        database.executescript((SAMPLES / f"store-v{version}.sql").read_text(encoding="utf-8"))
    Store().file.parent.mkdir(parents=True)
    Store().file.write_bytes(b"garbled" * 999)
    run("restore old.sqlite3")
    assert record().history() == HISTORY and run("class list") == "3B\n" * (version > 1)
    if version > 1:
        saved = StoredProgress(Store(), Register(Store()).find("3B").id).saved
        question, votes = Question("sette", "totals", seed=1), {"1b57cbdb1d13d4efae32e12113128c3c": (1,)}
        assert Board.read(saved("board")) == Board(question, "voting", votes)
        (set_,) = Homework.read(saved("homework"), saved("board")).assignments
        assert (set_.lessons, set_.practice, set_.pupils) == (("euchre/04-bowers",), (("sette", "totals"),), None)
