import json
import shlex
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from cardschool import course
from cardschool.classes.class_question import Question
from cardschool.classes.overview import StudentRow, commonest_mistakes
from cardschool.classes.register import Register
from cardschool.commands.cli import main
from cardschool.learning import links
from cardschool.progress.learner import current as record
from cardschool.progress.records import History, timestamp
from cardschool.progress.summary import Summary, Topic
from cardschool.saved import SPRINT_BESTS
from cardschool.saved.changes import Change
from cardschool.saved.scores import Bests
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.schema import SCHEMA
from tests.learning.test_progress import OWN
from tests.tools.learner import in_cell
from tests.tools.saving import stored_json
from widgets import classroom, euchre
from widgets.lessons import sharing

NAMES = ["Zoë O'Neil", "=1+1", "Zoë O'Neil", "<b>Ada</b>"]
LABELS = ["Zoë O'Neil #1", "=1+1", "Zoë O'Neil #3", "<b>Ada</b>"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "roster.txt").write_text("\n".join(NAMES), encoding="utf-8")

    def run(arguments, status=0):
        assert main(shlex.split(arguments)) == status
        return capsys.readouterr()[bool(status)]

    return run


def learners(run):
    return json.loads(run("class show 3b --json"))["learners"]


def with_progress(run):
    run("class create 3B --roster roster.txt")
    group = Register(Store()).find("3B")
    StoredProgress(Store(), group.learners[1].id).add(OWN)
    return group


def test_a_class_is_made_changed_and_deleted_with_all_its_data(run, either_database):
    with_progress(run)
    first = learners(run)
    assert [each["name"] for each in first] == NAMES and len({each["code"] for each in first}) == 4
    assert "already a class" in run("class create 3b --roster roster.txt", 2)
    assert "More than one student" in run("""class remove 3B "zoë o'neil" """, 2)
    run("class add 3B 'Luca  Verdi'")
    run(f"class rename 3B {first[0]['code'].lower()} 'Zoë A'")
    run("class remove 3B '<b>Ada</b>'")
    new_code = run("class reissue 3B =1+1").strip()
    assert [each["name"] for each in learners(run)] == ["Zoë A", "=1+1", "Zoë O'Neil", "Luca Verdi"]
    assert learners(run)[1]["code"] == new_code != first[1]["code"]
    assert "was not deleted" in run("class delete 3B", 2) and run("class list") == "3B\n"
    run("class delete 3B --yes")
    with Store().transaction() as connection:
        assert not any(connection.execute(table.select()).all() for table in SCHEMA.sorted_tables)
    assert "no class called “3B”" in run("serve --class 3B", 2)


def test_a_bad_roster_changes_nothing(run, tmp_path):
    (tmp_path / "two.csv").write_text("Rossi;Maria\n")
    assert "In “two.csv”: Line 1" in run("class create 3B --roster two.csv", 2)
    assert "missing.csv" in run("class create 3B --roster missing.csv", 1) and run("class list") == ""


@pytest.mark.slow
def test_thirty_writers_at_once_lose_nothing(either_database):
    now, model = datetime.now(UTC), OWN.attempts[0]

    def write(number):
        keeper = StoredProgress(Store(), str(number % 15))
        for step in range(5):
            keeper.add(History((replace(model, at=timestamp(now + timedelta(seconds=10 * number + step))),)))
            keeper.write(Change.of(SPRINT_BESTS.of("euchre"), None, Bests(timed=number + step)))

    Register(Store()).names()
    with ThreadPoolExecutor(30) as pool:
        list(pool.map(write, range(30)))
    assert [len(StoredProgress(Store(), str(number)).history()) for number in range(15)] == [10] * 15
    assert [stored_json("euchre/bests", str(number))["timed"] for number in range(15)] == list(range(19, 34))


def test_a_database_setting_that_fails_is_named_without_its_password(run, monkeypatch, postgresql):
    monkeypatch.setenv("CARDSCHOOL_DATABASE", postgresql.new_database().replace("made-up", "wrong-one"))
    assert "authentication failed" in (told := run("class list", 1)) and "wrong-one" not in told
    monkeypatch.setenv("CARDSCHOOL_DATABASE", "wrong-one")
    assert "should look like postgresql://" in run("class list", 1)


def test_who_is_stuck_and_the_commonest_mistake_leads_back_to_its_very_exercise():
    in_cell("cell-6", euchre.which_suit, "JD", trump="H").taps("♦ Diamonds")
    (miss,), now = record().history().attempts, datetime.now(UTC)
    page, exercise = course.exercises()[miss.source]
    assert (page.name, exercise.number) == ("euchre/04-bowers", 2)

    def row(*answers):
        sources = [miss.source, *(f"lesson:{number}" for number in range(9))]
        made = (
            replace(miss, right=right, source=source, position=source)
            for right, source in zip(answers, sources, strict=False)
        )
        return StudentRow(None, Summary().after(History(tuple(made))))

    assert row(False, True, False, False).stuck_on(now) and not row(False, False, True, True, False).stuck_on(now)
    assert not row(False, False, False).stuck_on(now + timedelta(minutes=11))
    topic = Topic("euchre", "bowers", source=miss.source)
    assert commonest_mistakes([row(False, True), row(True), row(False), row()]) == [(topic, 2, 3)]
    assert str(classroom.exercise_for(Question(**vars(topic), seed=1)).position.hand) == "(JD,)"


@pytest.mark.slow
def test_every_lessons_exercise_opens_on_the_projector():
    for source, (_, exercise) in course.exercises().items():
        one, other = (classroom.exercise_for(Question(exercise.game, "", source=source, seed=seed)) for seed in (1, 2))
        assert one.position == other.position or exercise.name in ("keep_the_score", "spot_the_mistake"), source
        again = sharing.exercise_of(links.read(links.write(links.Link.to(exercise.game, one))))
        assert links.seal_of(again) == links.seal_of(one)
