import json
import secrets
import sqlite3
from base64 import b64decode
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
import sqlalchemy as sql
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from ipywidgets import HTML, FileUpload

from cardschool.course import source_of_call
from cardschool.progress import file
from cardschool.progress.learner import current as record
from cardschool.progress.records import History, Unavailable
from cardschool.progress.summary import Summary
from cardschool.runtime.kernel import OWN_COMPUTER
from cardschool.saved.changes import Change
from cardschool.saved.preferences import Display, GamePreferences
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.schema import SCHEMA
from cardschool.words import say
from tests.tools.learner import Learner, in_cell, parts
from tests.tools.saving import read_value
from widgets import euchre, home
from widgets.lessons import cells

SAMPLES = Path(__file__).parents[1] / "samples"
FILE = (SAMPLES / "progress-v1.json").read_text(encoding="utf-8")
HISTORY, _ = file.read("sample", FILE.encode())
LATEST = (SAMPLES / "progress-v5.json").read_text(encoding="utf-8")
OWN = History(*(tuple(replace(each, imported=False) for each in kind) for kind in vars(HISTORY).values()))


def restore(version, more=""):
    Store().file.parent.mkdir(parents=True)
    with closing(sqlite3.connect(Store().file)) as database:
        database.executescript((SAMPLES / f"store-v{version}.sql").read_text(encoding="utf-8") + more)


def download(sheet):
    Learner(sheet).taps("Download progress")
    link = next(part.value for part in parts(sheet, HTML) if "download=" in part.value)
    return b64decode(link.split("base64,")[1].split('"')[0])


def upload(sheet, name, content):
    given = {"name": name, "type": "", "size": len(content), "content": memoryview(content), "last_modified": 0}
    next(parts(sheet, FileUpload)).set_state({"value": [given]})
    return Learner(sheet).reads


def test_each_version_of_the_file_reads_whole_and_the_latest_writes_back_the_same():
    assert (len(HISTORY.attempts), HISTORY.attempts[1].idea, HISTORY.games[0].feats) == (2, "E7.6", 1)
    history, wishes = file.read("latest", LATEST.encode())
    assert history.games[0].transcript["deals"] and history.attempts[0].position and wishes["euchre/preferences"].coach
    assert file.write(history, wishes).decode() == LATEST.strip()
    second, _ = file.read("second", (SAMPLES / "progress-v2.json").read_bytes())
    third, _ = file.read("third", (SAMPLES / "progress-v3.json").read_bytes())
    assert file.read("fourth", (SAMPLES / "progress-v4.json").read_bytes()) == (
        history,
        {"euchre/preferences": GamePreferences(coach=True)},
    )
    assert second | third == third | second == third and history.attempts[-1].best
    assert third.attempts == tuple(replace(each, link="") for each in history.attempts) != history.attempts


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_each_version_of_the_store_opens_whole_and_its_game_resumes(version):
    restore(version)
    assert record().history() == HISTORY and record().summary().answers == 2
    assert "queen of spades" in Learner(euchre.play()).buttons


def test_old_answers_find_their_exercises_and_only_first_tries_count():
    source, model = (
        source_of_call("which_suit", ("JD",), {"trump": "H"}),
        "('local', '2026-04-01T10:0{}:00.000000+00:00'",
    )
    rows = [f"{model.format(n)}, 'euchre', 'who wins', '', '{source}', {int(n > 0)}, 0, 1)" for n in range(4)]
    rows.append(f"{model.format(5)}, 'euchre', 'first round', '', 'game', 0, 0.5, 1)")
    restore(2, f"INSERT INTO attempts VALUES {', '.join(rows)}")
    summary = record().summary()
    assert summary.answered == {"lesson:euchre/04-bowers#cell-6"} and len(record().history().attempts) == 7
    assert summary.skill("euchre", "who wins").recent == (False,)
    assert not summary.skill("euchre", "first round").answers  # Only a game's mistakes were kept.
    in_cell("cell-6", euchre.which_suit, "JD", trump="H").taps("♥ Hearts")
    assert record().fresh_summary().answers == summary.answers
    old_file = FILE.replace('"source":"lesson"', f'"source":"{source}"').encode()
    assert file.read("old", old_file)[0].attempts[0].source in summary.answered


def test_only_the_first_try_at_a_position_counts_and_a_bar_shows_its_count(new_learner, either_database):
    for cell, answer in enumerate(["♦ Diamonds", "♥ Hearts", "♥ Hearts", "♥ Hearts"]):
        new_learner()
        cells.begin("euchre/04-bowers", "same", code=str(cell))  # Edited, so that it is asked afresh.
        Learner(euchre.which_suit("JD", trump="H")).taps(answer)
    assert "Bowers0 of 1" in Learner(home.keep_progress()).reads and len(record().history()) == 4
    for _ in range(2):
        new_learner()
        learner = Learner(euchre.which_suit("JS", trump="H", seed=1))
        learner.taps("♠ Spades", "Another one")
        learner.taps(learner.moves[0])
    assert record().fresh_summary().answers == 3 and len(record().history()) == 8
    assert record().summary() == Summary().after(record().history())


@settings(derandomize=True, database=None, deadline=None, max_examples=20, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.tuples(st.sampled_from(["game", "practice", "lesson:a"]), st.integers(0, 4), st.booleans(), st.booleans()),
        max_size=12,
    )
)
def test_the_running_summaries_are_those_of_the_whole_record(made):
    own = StoredProgress(Store(), secrets.token_hex(4))
    for minute, (source, position, right, imported) in enumerate(made):
        at = f"2026-03-01T10:{minute:02}:00.000000+00:00"
        attempt = replace(OWN.attempts[0], at=at, source=source, position=str(position), right=right, imported=imported)
        own.add(History((attempt,)))
    assert own.summary() == Summary().after(own.history())
    assert own.summary(earned=True) == Summary().after(own.history().earned())


def test_the_migrations_give_the_schema_that_the_code_uses(either_database):
    with Store().transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []


def test_learners_are_kept_apart_and_a_record_is_kept_once(either_database):
    one, other = (StoredProgress(Store(), name) for name in ("one", "other"))
    for _ in range(2):
        one.add(HISTORY)
        one.write(Change("euchre/game", None, {"a": 1}))
    assert (one.history(), one.saved("euchre/game")) == (HISTORY, {"a": 1})
    assert (other.history(), other.saved("euchre/game")) == (History(), None)


def test_a_newer_store_is_left_as_it_is():
    restore(1)
    with closing(sqlite3.connect(Store().file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    before = Store().file.read_bytes()
    with pytest.raises(Unavailable, match="newer"):
        StoredProgress(Store(), "local").add(HISTORY)
    assert Store().file.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(FILE), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert file.read("again", text.encode(encoding))[0] == HISTORY


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is not a Cardschool progress file"),
        ("[" * 100_000, "is not a Cardschool progress file"),
        (FILE[:200], "Part of the file is missing"),
        (FILE.replace('"version":1', f'"version":{file.VERSION + 1}'), "newer Cardschool"),
        (FILE.replace('"right":false', '"right":"no"'), "attempts[1].right"),
        (FILE.replace("0.31", "NaN"), "attempts[1].loss"),
        (FILE.replace("2026-03-01T10:02", "yesterday"), "lessons[0].at"),
        (FILE + " " * file.LARGEST, "limit of 40 MB"),
        (LATEST.replace('"coach":true', '"pace":-1'), "preferences.euchre/preferences"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_by_name_and_what_was_there_stays(content, cause, new_learner):
    Learner(euchre.which_suit("JD", trump="H")).taps("♥ Hearts")
    told = upload(home.keep_progress(), "<mine>.json", content.encode())
    assert "“<mine>.json”" in told and cause in told
    new_learner()
    assert len(record().history()) == 1


@settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.integers(0, len(LATEST)), st.integers(0, 12), st.text('0123456789-e.,:"[]{}\\ux', max_size=6))
def test_any_damage_is_either_refused_or_storable(at, length, junk):
    try:
        history, wishes = file.read("fuzz", (LATEST[:at] + junk + LATEST[at + length :]).encode())
    except file.BadFile as refusal:
        assert "fuzz" in say(refusal.reason)
    else:
        assert file.read("again", file.write(history, wishes)) == (history, wishes)


def test_loading_adds_to_what_is_there_and_the_download_has_it_all(new_learner, either_database):
    in_cell("cell-6", euchre.which_suit, "JD", trump="H").taps("♥ Hearts")
    sheet = home.keep_progress()
    assert "4 new records" in upload(sheet, "a.json", FILE.encode())
    assert "0 new records" in upload(sheet, "a.json", FILE.encode())
    new_learner()  # Another tab answers after the page was loaded.
    Learner(euchre.which_suit("JS", trump="H")).taps("♠ Spades")
    downloaded, _ = file.read("b", download(sheet))
    assert downloaded == record().history() and len(downloaded) == 6
    assert StoredProgress(Store(), OWN_COMPUTER).summary(earned=True).records == 2
    assert "finished 1 of 21 lessons" in Learner(home.where_next()).reads


def test_the_file_brings_games_to_review_and_preferences():
    upload(home.keep_progress(), "latest.json", LATEST.encode())
    assert read_value("euchre/preferences").coach
    learner = Learner(euchre.review())
    assert "graded" in learner.taps(learner.moves[0])
    assert json.loads(download(home.keep_progress())) == json.loads(LATEST)


def test_display_choices_from_a_file_survive_the_next_switch():
    switches = Learner(home.choose_display())
    content = LATEST.replace('"preferences":{', '"preferences":{"display":{"version":1,"four_colours":true},')
    upload(home.keep_progress(), "mine.json", content.encode())
    switches.taps("No card animations")
    assert read_value("display") == Display(four_colours=True, still=True)


def test_a_game_whose_moves_were_edited_in_the_file_says_so():
    upload(home.keep_progress(), "edited.json", LATEST.replace("euchre/1 |", "euchre/9 |").encode())
    learner = Learner(euchre.review())
    assert "moves are damaged" in learner.taps(learner.moves[0])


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
    history = StoredProgress(Store(), OWN_COMPUTER).history()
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
    assert len(StoredProgress(Store(), OWN_COMPUTER).history().attempts) == 2


def test_a_lesson_that_a_file_helped_to_finish_is_not_earned():
    upload(home.keep_progress(), "a-friends.json", LATEST.encode())
    in_cell("cell-6", euchre.which_suit, "JD", trump="H")
    in_cell("cell-7", euchre.which_suit, "JS", trump="H").taps("♠ Spades")
    assert "You have finished" in in_cell("end", euchre.lesson_end, "04-bowers").reads
    earned = StoredProgress(Store(), OWN_COMPUTER).summary(earned=True)
    assert (earned.lessons, earned.answered) == ((), {"lesson:euchre/04-bowers#cell-7"})


def test_an_exercise_whose_position_was_met_elsewhere_is_done_but_not_counted_again():
    for cell in ("one", "other"):
        in_cell(cell, euchre.which_suit, "JD", trump="H").taps("♥ Hearts")
    assert (record().fresh_summary().answers, len(record().summary().answered)) == (1, 2)


def test_version_2_of_a_postgresql_store_migrates_too(postgresql, monkeypatch):
    monkeypatch.setenv("CARDSCHOOL_DATABASE", url := postgresql.new_database())
    source, played = source_of_call("which_suit", ("JD",), {"trump": "H"}), (SAMPLES / "played-v1.json").read_text()
    config = Config()
    config.set_main_option("script_location", "cardschool.store:migrations")
    with sql.create_engine(url.replace("postgresql", "postgresql+psycopg", 1)).begin() as old:
        config.attributes["connection"] = old
        command.upgrade(config, "2")
        row = f"'local', '{OWN.attempts[0].at}', 'euchre', 'bowers', '', '{source}', true, 0, 1"
        old.exec_driver_sql(f"INSERT INTO attempts VALUES ({row})")
        old.exec_driver_sql(
            "INSERT INTO saves VALUES ('local', 'euchre/played', %s)", (json.dumps(json.loads(played)["euchre"]),)
        )
    assert record().summary().answered == {"lesson:euchre/04-bowers#cell-6"}
    assert record().games("euchre", 9)[0].transcript["target"] == 10
