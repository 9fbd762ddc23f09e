"""Backups and restores, by command and on the page of all classes."""

import asyncio
import errno
import json
import os
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pytest

from cards.errors import Refusal
from cardschool.backups import class_backup
from cardschool.backups.restoring import Restore
from cardschool.classes.class_question import Question, QuestionState
from cardschool.classes.homework import Homework
from cardschool.classes.register import Register
from cardschool.commands.cli import main
from cardschool.files.folders import data_folder
from cardschool.progress.learner import current as record
from cardschool.progress.records import History, timestamp
from cardschool.store import Store, rows
from cardschool.store.backup import opened
from cardschool.store.progress import StoredProgress
from cardschool.store.schema import LEARNERS, SCHEMA
from cardschool.words import say
from tests.classes.test_classes import HOME, at_the_computer, owners
from tests.classes.test_serving import answers, joined, teaching
from tests.learning.test_progress import HISTORY, OWN, SAMPLES
from tests.tools.browsing import CARDSCHOOL, running

BACKUP = Path("copy.sqlite3")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run a command, check its status, and return what it printed: its error, if it failed."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, status=0):
        actual, printed = main(shlex.split(arguments)), capsys.readouterr()
        assert actual == status, printed
        return printed.err if status else printed.out

    return run


@pytest.fixture
def register():
    return Register(Store())


def class_with_work(name="3B", names=("Ada", "Bo", "Cy")):
    group = Register(Store()).create(name, names)
    for learner in group.learners:
        StoredProgress(Store(), learner.id).add(OWN)
    return group


def answer_more(learner, count=1):
    attempts = tuple(replace(OWN.attempts[0], at=f"{timestamp()[:20]}{n:06}+00:00") for n in range(count))
    StoredProgress(Store(), learner.id).add(History(attempts))


@pytest.fixture
def changed(run):
    """A class that has newer work than its backup."""
    group = class_with_work()
    run(f"backup {BACKUP}")
    answer_more(group.learners[0])
    return group


def everything():
    """Return every row of the store, and the names of the files in the data folder."""
    with Store().transaction() as connection:
        stored = [{row for batch in rows.read(connection, table) for row in batch} for table in SCHEMA.sorted_tables]
    return stored, sorted(file.name for file in data_folder().glob("*"))


def execute(file, statement):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(statement)


def restore_classes(file):
    """Restore as the page does, and return the lines of the preview."""
    with opened(file, "mine") as backup:
        restore = Restore(Store(), backup, everything=False)
        preview = restore.preview()
        if preview.changes_anything:
            restore.carry_out(preview.fingerprint)
    return [say(line) for section in preview.sections for line in section.lines]


def test_a_backup_restores_everything_and_keeps_what_it_replaced(run, either_database, register):
    group, secret = class_with_work(), Store().cookie_secret()
    run(f"backup {BACKUP}")
    run("class delete 3B --yes")
    run("class create other")
    kept = run(f"restore {BACKUP}").split("is saved in ")[1].strip()
    assert register.classes() == [group] and Store().cookie_secret() == secret
    assert StoredProgress(Store(), group.learners[1].id).history() == HISTORY
    run(f"restore {shlex.quote(kept)}")
    assert run("class list") == "other\n" and owners() == set()


def test_a_backup_moves_everything_to_postgresql_and_back(run, monkeypatch, postgresql):
    class_with_work()
    Store().cookie_secret()
    before = everything()[0]
    run(f"backup {BACKUP}")
    monkeypatch.setenv("CARDSCHOOL_DATABASE", postgresql.new_database())
    run(f"restore {BACKUP} --dry-run")
    assert not Store().exists()
    run(f"restore {BACKUP}")
    assert everything()[0] == before
    run(f"backup {BACKUP}")
    monkeypatch.delenv("CARDSCHOOL_DATABASE")
    assert "nothing to restore" in run(f"restore {BACKUP}")


def test_the_preview_says_what_changes_and_replaced_codes_stay_replaced(run, either_database, register):
    group = class_with_work()
    ada, bo, cy = group.learners
    run(f"backup {BACKUP}")
    other = register.create("4A", ["Di"])
    register.rename(ada, "Adele")
    code = register.reissue(ada)
    answer_more(ada, 3)
    StoredProgress(Store(), ada.id).add(History(games=(replace(OWN.games[0], at=timestamp()),)))
    register.remove(bo)
    register.move(cy, other)
    register.rename_class(group, "3C")
    register.reissue_teacher_key(group)
    key, before = register.find("3C").teacher_key, everything()
    assert run(f"restore {BACKUP} --dry-run").splitlines() == [
        "Class “3B”",
        "  The class “3C” will be renamed “3B”.",
        "  The teacher’s current link keeps working. The older link in the backup will not work.",
        "  1 student comes back, with the code that is in the backup: Bo.",
        "  “Adele” will be renamed “Ada”.",
        "  “Adele” keeps their current code. The older code in the backup will not work.",
        "  “Adele” loses newer work: 3 answers and 1 game.",
        "  “Bo” gets back 2 answers, 1 finished lesson, and 1 game.",
        "  “Cy” moves back to this class from “4A”.",
        "Class “4A”",
        "  This class is not in the backup, so it will be deleted.",
        "  “Di” is not in the backup, and will be removed.",
        "This was only a preview. Nothing was changed.",
    ]
    assert everything() == before
    run(f"restore {BACKUP}")
    assert register.classes() == [replace(group, teacher_key=key, learners=(replace(ada, code=code), bo, cy))]
    assert [answers(each) for each in group.learners] == [2, 2, 2]
    restored = everything()
    assert "nothing to restore" in run(f"restore {BACKUP}") and everything() == restored


def test_the_preview_counts_work_that_was_done_outside_a_class(run, changed):
    StoredProgress(Store(), "local").add(OWN)
    assert "Whoever uses Cardschool without a class loses newer work: 2 answers" in run(f"restore {BACKUP}")
    assert "local" not in owners()


@pytest.mark.parametrize("typed, option, status", [("y", "", 0), ("n", "", 2), ("", "", 2), ("n", "--yes", 0)])
def test_the_command_asks_at_a_terminal(run, changed, monkeypatch, typed, option, status):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: typed)
    run(f"restore {BACKUP} {option}", status)
    assert answers(changed.learners[0]) == (3 if status else 2)


def test_work_that_arrives_after_the_preview_stops_the_restore(run, changed, monkeypatch):
    def agree_late(question):
        answer_more(changed.learners[1])
        return "y"

    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", agree_late)
    assert "changed since the preview" in run(f"restore {BACKUP}", 2)
    assert [answers(each) for each in changed.learners] == [3, 3, 2]


def test_on_the_page_nobody_is_erased_duplicated_or_renumbered(run, either_database, register):
    group, other = class_with_work(), register.create("4A", ["Di"])
    ada, bo, cy = group.learners
    class_backup.back_up(Store(), group, BACKUP)
    register.remove(cy)
    register.add(group, ["Ed"])
    register.move(bo, other)
    answer_more(bo)
    ed, other = register.find("3B").learners[1], register.find("4A")
    answer_more(ed)
    assert ed.place == cy.place
    lines = restore_classes(BACKUP)
    assert "“Bo” has moved to “4A”, and stays there with all their work." in lines
    assert "“Ed” joined after the backup was made, and stays in the class with all their work." in lines
    assert register.classes() == [replace(group, learners=(ada, ed, replace(cy, place=4))), other]
    assert [answers(each) for each in (ada, bo, cy, ed)] == [2, 3, 2, 1]
    restored = everything()
    restore_classes(BACKUP)
    assert everything() == restored


def test_a_name_or_code_that_was_taken_since_stays_with_its_new_owner(run, register):
    group = class_with_work(names=["Ada"])
    register.archive(group)
    class_backup.back_up(Store(), group, BACKUP)
    register.delete(group)
    register.create("3b", ["Bo"])
    with Store().transaction() as connection:
        connection.execute(LEARNERS.update().values(code=group.learners[0].code))
    assert "“Ada” comes back with a new code, because someone else now has the old one." in restore_classes(BACKUP)
    new, old = register.classes()
    assert (old.name, old.archived, len(old.learners[0].code)) == ("3B (2)", True, 6)
    assert new.learners[0].code == group.learners[0].code != old.learners[0].code
    restored = everything()
    restore_classes(BACKUP)
    assert everything() == restored


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_after_any_changes_to_the_lists_a_restore_keeps_codes_and_places_and_a_second_does_nothing(run, register, seed):
    def students():
        return {each.id: (group.id, each) for group in register.classes() for each in group.learners}

    random, groups = Random(seed), [class_with_work("A"), class_with_work("B")]
    run(f"backup {BACKUP}")
    in_backup = students()
    for _ in range(8):
        _, learner = random.choice(sorted(students().values(), key=lambda it: (it[1].name, it[1].place)))
        group = random.choice(groups)
        move, add = partial(register.move, to=group), lambda _, to=group: register.add(to, ["New"])
        random.choice([register.remove, register.reissue, answer_more, move, move, add])(learner)
    before, on_the_page = students(), seed % 2 == 0
    restore = partial(restore_classes, BACKUP) if on_the_page else partial(run, f"restore {BACKUP}")
    restore()
    after, restored = students(), everything()
    assert after.keys() == (in_backup.keys() | before.keys() if on_the_page else in_backup.keys())
    assert len({(group, each.place) for group, each in after.values()}) == len(after)
    for key in before.keys() & after.keys():
        assert after[key][1].code == before[key][1].code
        if on_the_page or after[key][0] == before[key][0]:
            assert (after[key][0], after[key][1].place) == (before[key][0], before[key][1].place)
    restore()
    assert everything() == restored


@pytest.mark.slow
@pytest.mark.parametrize("too_large", ["the store", "the backup", "the last write", "the store, which is damaged"])
def test_a_restore_that_runs_out_of_space_changes_nothing(run, register, too_large):
    resource = pytest.importorskip("resource")
    group = class_with_work()
    if too_large in ("the backup", "the last write"):
        answer_more(group.learners[0], 1500)
    run(f"backup {BACKUP}")
    register.remove(group.learners[0])
    answer_more(group.learners[1], 1 if too_large == "the backup" else 1500)
    execute(Store().file, "VACUUM")
    sizes = sorted(file.stat().st_size for file in (BACKUP, Store().file))
    limit = sum(sizes) // 2
    if too_large == "the last write":  # Both copies fit, but the store itself is past the limit and cannot grow.
        execute(Store().file, "CREATE TABLE padding AS SELECT zeroblob(1000000)")
        limit = sizes[1] * 2
    if "damaged" in too_large:
        execute(Store().file, "UPDATE saves SET value = '{'")
    before = everything()
    finished = subprocess.run(
        [*CARDSCHOOL, "restore", str(BACKUP)],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert finished.returncode == 2 and "Check that the disk has free space" in finished.stderr, finished
    assert everything() == before


def test_a_locked_store_is_not_taken_for_a_damaged_one(run, changed, monkeypatch):
    before = everything()
    monkeypatch.setattr("cardschool.store.Store", partial(Store, patience=0))
    with closing(sqlite3.connect(Store().file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert "database is locked" in run(f"restore {BACKUP}", 2)
    assert everything() == before


def test_a_store_from_a_newer_version_is_not_taken_for_a_damaged_one(run, changed):
    execute(Store().file, "UPDATE alembic_version SET version_num = '99'")
    before = Store().file.read_bytes()
    assert "newer Cardschool" in run(f"restore {BACKUP}", 2) and Store().file.read_bytes() == before


def test_a_safety_copy_that_cannot_be_read_back_stops_the_restore(run, changed, monkeypatch):
    def on_a_bad_disk(file):
        if file.exists():
            file.write_bytes(file.read_bytes()[:-4096] + b"?" * 4096)
        return Store(file)

    before = everything()
    monkeypatch.setattr("cardschool.backups.restoring.Store", on_a_bad_disk)
    assert "othing was changed" in run(f"restore {BACKUP}", 2) and everything() == before


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_a_restore_that_is_stopped_at_any_write_changes_nothing(run, either_database, register, monkeypatch, failure):
    group = class_with_work(names=["Ada"])
    run(f"backup {BACKUP}")
    answer_more(group.learners[0])
    register.rename(group.learners[0], "Adele")
    before, write, writes_left = everything(), rows.write, 0

    def write_or_fail(*arguments):
        nonlocal writes_left
        write(*arguments)
        writes_left -= 1
        if writes_left == 0:
            raise failure

    monkeypatch.setattr(rows, "write", write_or_fail)
    for writes in range(1, 11):  # Six for the safety copy, and four for the student's work.
        writes_left = writes
        assert "othing was changed" in run(f"restore {BACKUP}", 2) and everything() == before


def test_ctrl_c_during_the_last_step_lets_the_restore_finish(run, changed, monkeypatch):
    carry_out = Restore.carry_out

    def interrupted(self, fingerprint, before_commit):
        return carry_out(self, fingerprint, lambda: (before_commit(), signal.raise_signal(signal.SIGINT)))

    monkeypatch.setattr(Restore, "carry_out", interrupted)
    usual = signal.getsignal(signal.SIGINT)
    assert "has been restored" in run(f"restore {BACKUP}") and answers(changed.learners[0]) == 2
    assert signal.getsignal(signal.SIGINT) == usual


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_each_version_of_the_store_restores_over_a_damaged_one(run, version):
    execute("old.sqlite3", (SAMPLES / f"store-v{version}.sql").read_text(encoding="utf-8"))
    Store().file.parent.mkdir(parents=True)
    Store().file.write_bytes(b"garbled" * 999)
    kept = run("restore old.sqlite3").split("is saved in ")[1].strip()
    assert Path(kept).read_bytes() == b"garbled" * 999
    assert "nothing to restore" in run("restore old.sqlite3")
    assert record().history() == HISTORY and run("class list") == "3B\n" * (version > 1)
    if version > 1:
        saved = StoredProgress(Store(), Register(Store()).find("3B").id).saved
        question, votes = Question("sette", "totals", seed=1), {"1b57cbdb1d13d4efae32e12113128c3c": (1,)}
        assert QuestionState.read(saved("board")) == QuestionState(question, "voting", votes)
        (set_,) = Homework.read(saved("homework"), saved("board")).assignments
        assert (set_.lessons, set_.practice, set_.pupils) == (("euchre/04-bowers",), (("sette", "totals"),), None)


@pytest.mark.parametrize("on_the_page", [False, True])
def test_a_restore_repairs_a_damaged_value_and_keeps_a_new_code(run, changed, register, on_the_page):
    code, good = register.reissue(changed.learners[0]), BACKUP.read_bytes()
    execute(Store().file, "UPDATE games SET transcript = '{'")
    assert "is damaged" in run(f"backup {BACKUP}", 2) and BACKUP.read_bytes() == good
    if on_the_page:
        restore_classes(BACKUP)
    else:
        run(f"restore {BACKUP}")
    assert register.find("3B").learners[0].code == code
    assert StoredProgress(Store(), changed.learners[0].id).history() == HISTORY


def test_a_missing_store_is_not_backed_up_or_created(run, either_database):
    assert "there is no Cardschool database" in run(f"backup {BACKUP}", 2)
    assert not BACKUP.exists() and not Store().exists() and not data_folder().exists()


def test_an_emptied_store_never_replaces_a_good_backup(run, changed):
    good = BACKUP.read_bytes()
    Store().file.write_bytes(b"")
    assert "0 bytes" in run(f"backup {BACKUP}", 2)
    run(f"restore {BACKUP} --dry-run")
    assert Store().file.read_bytes() == b""
    Store().cookie_secret()
    assert "is empty, but the backup" in run(f"backup {BACKUP}", 2)
    StoredProgress(Store(), "local").add(OWN)
    assert "has no classes, but the backup" in run(f"backup {BACKUP}", 2)
    assert BACKUP.read_bytes() == good and not list(Path().glob("*.partial"))
    run("backup another.sqlite3")
    Store().file.write_bytes(b"")
    run(f"restore {BACKUP}")
    assert Register(Store()).classes() == [changed]


def test_a_backup_replaces_neither_a_folder_nor_the_store(run, changed):
    assert "“data” already exists" in run("backup data", 2)
    assert "is the database that Cardschool is using" in run("backup data/cardschool.sqlite3", 2)


def test_a_class_that_is_gone_from_the_store_is_not_backed_up(run):
    group = class_with_work()
    Store().file.unlink()
    with pytest.raises(Refusal, match="no class called"):
        class_backup.back_up(Store(), group, BACKUP)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE saves SET value = '{\"version\": 1, '",
        "UPDATE saves SET value = '[1]'",
        "UPDATE saves SET value = 7",
        "UPDATE saves SET value = '{\"a\": NaN}'",
        "UPDATE saves SET value = printf('%.100000c', '[')",
        "INSERT INTO saves SELECT id, 'homework', '{\"version\": 1, \"assignments\": [{}]}' FROM classes",
        "UPDATE games SET transcript = x'ff00'",
        "UPDATE attempts SET loss = 'much'",
        "UPDATE attempts SET loss = 9e999",
        "UPDATE attempts SET level = 1 << 40",
        'UPDATE attempts SET "right" = 7',
        "UPDATE attempts SET skill = CAST(x'c328' AS TEXT)",
        "UPDATE attempts SET skill = CAST(x'6100' AS TEXT)",
        "UPDATE lessons SET at = 'yesterday'",
        "UPDATE learners SET place = 'first'",
        "UPDATE learners SET name = ''",
        "UPDATE learners SET class_id = 'nowhere'",
        "UPDATE classes SET name = x'41'",
        "ALTER TABLE learners DROP COLUMN name; ALTER TABLE learners ADD COLUMN name VARCHAR",
        "ALTER TABLE games DROP COLUMN feats",
        "DROP TABLE lessons",
        "DELETE FROM alembic_version",
        "UPDATE alembic_version SET version_num = '2'",
        "UPDATE alembic_version SET version_num = ''",
        "UPDATE alembic_version SET version_num = x'35'",
        "INSERT INTO alembic_version VALUES ('4')",
    ],
)
def test_a_backup_with_a_damaged_value_is_refused_by_name(run, changed, damage):
    execute(BACKUP, damage)
    before = everything()
    told = run(f"restore {BACKUP}", 2)
    assert f"“{BACKUP}”" in told and "or it is damaged" in told and everything() == before


@pytest.mark.slow
@pytest.mark.parametrize("version", [2, 5])
def test_a_backup_with_any_byte_changed_is_refused_by_name_or_can_be_restored(run, capsys, version):
    execute("good", (SAMPLES / f"store-v{version}.sql").read_text(encoding="utf-8"))
    good, random, refused = Path("good").read_bytes(), Random(version), 0
    places = [place for place, byte in enumerate(good) if byte]
    for place in [18, 19, *random.sample(places, 80)]:
        BACKUP.write_bytes(good[:place] + random.randbytes(1) + good[place + 1 :])
        shutil.rmtree(data_folder(), ignore_errors=True)
        status, printed = main(["restore", str(BACKUP)]), capsys.readouterr()
        if status:
            assert f"“{BACKUP}”" in printed.err and not Store().exists(), (place, printed.err)
            refused += 1
        else:
            assert isinstance(StoredProgress(Store(), "local").history(), History)
    assert refused > 20


def test_a_newer_backup_is_refused(run, changed):
    execute(BACKUP, "UPDATE alembic_version SET version_num = 'future'")
    assert f"“{BACKUP}” was made by a newer version" in run(f"restore {BACKUP}", 2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows neither ? nor : in a name.")
@pytest.mark.parametrize("name", ["what?.db", "#1.db", "100%41.db", "file:a?mode=ro", ":memory:", r"\\server\share"])
def test_a_backup_of_any_name_is_made_replaced_and_restored(run, changed, name):
    for _ in range(2):
        run(f"backup {shlex.quote(name)}")
    run("class delete 3B --yes")
    run(f"restore {shlex.quote(name)}")
    assert answers(changed.learners[0]) == 3
    assert {file.name for file in Path().iterdir()} == {name, BACKUP.name, "data"}


def test_sqlite_is_never_given_a_uri_which_could_not_name_a_windows_share(run, changed, monkeypatch):
    connect, calls = sqlite3.connect, []

    def watched(database, **options):
        calls.append((Path(database).is_absolute(), bool(options.get("uri"))))
        return connect(database, **options)

    monkeypatch.setattr("sqlite3.connect", watched)
    monkeypatch.setattr("sqlite3.dbapi2.connect", watched)
    run(f"restore {BACKUP}")
    run(f"backup {BACKUP}")
    assert set(calls) == {(True, False)}


async def send(device, content, confirmed=""):
    path = f"/classes/restore?name=mine&confirmed={confirmed}&_xsrf={device.cookies['_xsrf'].value}"
    reply = await device.fetch(path, method="POST", body=content)
    return reply.code, json.loads(reply.body)


@pytest.mark.slow
def test_the_page_previews_and_restores_a_class_and_touches_no_other(run, either_database, register):
    one, other = class_with_work("3B", ["Ada", "Cy"]), class_with_work("4A", ["Bo"])
    ada, cy = one.learners

    async def check(server):
        teacher = await teaching(server, one)
        await teacher.fetch("/teacher/homework", {"id": "a" * 12, "lesson": "euchre/04-bowers", "learner": cy.id})
        saved = (await teacher.fetch(f"/classes/backup?class={one.id}")).body
        assert b"Ada" in saved and other.learners[0].id.encode() not in saved
        await teacher.fetch(f"/teacher/learners/{cy.id}", {"to": other.id})
        await teacher.fetch("/teacher/learners", {"action": "rename", "learner": ada.id, "name": "Since"})
        for content in (b"", b"Ada\nBo\n", saved[:9000], saved.replace(b'{"version"', b'?"version"')):
            status, answer = await send(teacher, content)
            assert status == 400 and "“mine” is not a Cardschool backup" in answer["fault"]

        _, preview = await send(teacher, saved)
        lines = ["“Since” will be renamed “Ada”.", "“Cy” has moved to “4A”, and stays there with all their work."]
        assert preview["sections"] == [{"heading": "Class “3B”", "lines": lines}]
        answer_more(ada)
        _, preview = await send(teacher, saved, preview["fingerprint"])
        assert "changed since the preview" in preview["fault"] and answers(ada) == 3
        _, answer = await send(teacher, saved, preview["fingerprint"])
        assert register.find("3B").learners == (ada,) and register.find("4A").learners[1].code == cy.code
        assert [answers(each) for each in (ada, cy, *other.learners)] == [2] * 3
        kept = Path(answer["done"].partition("is saved in ")[2])
        assert Register(Store(kept)).find("3B").learners[0].name == "Since"
        await teacher.fetch("/teacher")
        assert "nothing to restore" in (await send(teacher, saved))[1]["done"]

        await teacher.fetch("/teacher/learners", {"action": "delete", "name": "3B"})
        register.create("3B")
        teacher = await at_the_computer(server)
        _, answer = await send(teacher, saved, (await send(teacher, saved))[1]["fingerprint"])
        assert answer == {"done": "“3B (2)” has been restored."}
        assert (await (await joined(server, ada)).fetch(HOME)).code == 200

    with running([*CARDSCHOOL, "serve"]) as server:
        asyncio.run(check(server))


@pytest.mark.slow
def test_the_page_names_a_full_disk_changes_nothing_and_opens_the_class_again(run, changed):
    resource = pytest.importorskip("resource")
    answer_more(changed.learners[0], 1500)
    saved = BACKUP.read_bytes()

    async def check(server):
        teacher = await teaching(server, changed)
        _, preview = await send(teacher, saved)
        before = everything()
        for limit in (len(saved) // 2, len(saved) * 2):  # The upload fails first, and then the safety copy.
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))
            status, answer = await send(teacher, saved, preview["fingerprint"])
            assert status == 400 and "Check that the disk has free space" in answer["fault"]
            assert everything() == before
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert (await teacher.fetch("/teacher")).code == 200
        assert "has been restored" in (await send(teacher, saved, preview["fingerprint"]))[1]["done"]

    with running([*CARDSCHOOL, "serve"]) as server:
        asyncio.run(check(server))
