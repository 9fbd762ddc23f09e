import json
import sqlite3
from base64 import b64decode
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from ipywidgets import HTML, FileUpload

from cardschool import progress
from cardschool.progress import file
from cardschool.progress.keeper import StoreKeeper
from cardschool.progress.records import History, Unavailable
from cardschool.store import Store
from cardschool.store.schema import SCHEMA
from cardschool.words import say
from tests.learner import Learner, parts
from widgets import euchre, home

SAMPLES = Path(__file__).parent / "samples"
FILE = (SAMPLES / "progress-v1.json").read_text(encoding="utf-8")
HISTORY = file.read("sample", FILE.encode())


def restore_version_1():
    Store().file.parent.mkdir(parents=True)
    with closing(sqlite3.connect(Store().file)) as database:
        database.executescript((SAMPLES / "store-v1.sql").read_text(encoding="utf-8"))


def upload(sheet, name, content):
    given = {"name": name, "type": "", "size": len(content), "content": memoryview(content), "last_modified": 0}
    next(parts(sheet, FileUpload)).set_state({"value": [given]})
    return Learner(sheet).reads


def test_version_1_of_the_file_reads_whole_and_writes_back_the_same():
    assert (len(HISTORY.attempts), HISTORY.attempts[1].idea, HISTORY.games[0].feats) == (2, "E7.6", 1)
    assert file.write(HISTORY).decode() == FILE.strip()


def test_version_1_of_the_store_opens_whole_and_its_game_resumes():
    restore_version_1()
    assert progress.current().history == HISTORY
    assert "queen of spades" in Learner(euchre.play()).buttons


def test_the_migrations_give_the_schema_that_the_code_uses(either_database):
    with Store().transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []


def test_learners_are_kept_apart_and_a_record_is_kept_once(either_database):
    one, other = (StoreKeeper(Store(), name) for name in ("one", "other"))
    for _ in range(2):
        one.add(HISTORY)
        one.save("game", {"a": 1})
    assert (one.history(), one.saved("game")) == (HISTORY, {"a": 1})
    assert (other.history(), other.saved("game")) == (History(), None)


def test_a_newer_store_is_left_as_it_is():
    restore_version_1()
    with closing(sqlite3.connect(Store().file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    before = Store().file.read_bytes()
    with pytest.raises(Unavailable, match="newer"):
        StoreKeeper(Store(), "local").add(HISTORY)
    assert Store().file.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(FILE), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert file.read("again", text.encode(encoding)) == HISTORY


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is not a Cardschool progress file"),
        ("[" * 100_000, "is not a Cardschool progress file"),
        (FILE[:200], "cut short"),
        (FILE.replace('"version":1', '"version":2'), "newer Cardschool"),
        (FILE.replace('"right":false', '"right":"no"'), "attempts[1].right"),
        (FILE.replace("0.31", "NaN"), "attempts[1].loss"),
        (FILE.replace("2026-03-01T10:02", "yesterday"), "lessons[0].at"),
        (FILE + " " * file.LARGEST, "limit of 8 MB"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_by_name_and_what_was_there_stays(content, cause, new_learner):
    Learner(euchre.which_suit("JD", trump="H")).taps("♥ Hearts")
    told = upload(home.keep_progress(), "<mine>.json", content.encode())
    assert "“<mine>.json”" in told and cause in told
    new_learner()
    assert len(progress.current().history) == 1


@settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.integers(0, len(FILE)), st.integers(0, 12), st.text('0123456789-e.,:"[]{}\\ux', max_size=6))
def test_any_damage_is_either_refused_or_storable(at, length, junk):
    try:
        history = file.read("fuzz", (FILE[:at] + junk + FILE[at + length :]).encode())
    except file.BadFile as refusal:
        assert "fuzz" in say(refusal.reason)
    else:
        assert file.read("again", file.write(history)) == history


def test_loading_adds_to_what_is_there_and_the_download_has_it_all(new_learner, either_database):
    Learner(euchre.which_suit("JD", trump="H")).taps("♥ Hearts")
    sheet = home.keep_progress()
    assert "4 new records" in upload(sheet, "a.json", FILE.encode())
    assert "0 new records" in upload(sheet, "a.json", FILE.encode())
    link = next(part.value for part in parts(sheet, HTML) if "download=" in part.value)
    downloaded = file.read("b", b64decode(link.split("base64,")[1].split('"')[0]))
    new_learner()
    assert downloaded == progress.current().history and len(downloaded) == 5
    assert "finished 1 of 11 lessons" in (told := Learner(home.where_next()).reads) and "Go on: 2. The deal" in told


def test_a_lesson_is_finished_when_all_its_exercises_are_answered_even_across_a_reload(new_learner, either_database):
    def lesson():
        new_learner()
        return map(
            Learner,
            (euchre.which_suit("JD", trump="H"), euchre.which_suit("JS", trump="H"), euchre.lesson_end("04-bowers")),
        )

    first, _, tally = lesson()
    first.taps("♦ Diamonds")
    assert "answered 1 of this lesson’s 2" in tally.reads
    _, second, tally = lesson()
    second.taps("♠ Spades")
    assert "You have finished this lesson" in tally.reads
    history = StoreKeeper(Store(), progress.OWN_COMPUTER).history()
    assert [attempt.right for attempt in history.attempts] == [False, True]
    assert [lesson.name for lesson in history.lessons] == ["euchre/04-bowers"]
    assert datetime.fromisoformat(history.lessons[0].at) <= datetime.now(UTC)


@pytest.mark.parametrize("blocked", ["folder", "file"])
def test_when_the_store_cannot_be_written_the_lesson_goes_on_says_so_and_catches_up(blocked):
    obstacle = Store().file.parent if blocked == "folder" else Store().file
    obstacle.parent.mkdir(parents=True, exist_ok=True)
    obstacle.write_bytes(b"not what should be here" * 99)
    learner = Learner(euchre.which_suit("JD", trump="H", seed=1))
    told = learner.taps("♥ Hearts")
    assert "Right." in told and "cannot be saved" in told
    obstacle.unlink()
    assert "cannot be saved" not in learner.taps("Another one", "♥ Hearts")
    assert len(StoreKeeper(Store(), progress.OWN_COMPUTER).history().attempts) == 2
