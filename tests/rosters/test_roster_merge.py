import json
import shlex

import pytest

from cardschool.classes.register import Learner
from cardschool.commands.cli import main
from cardschool.rosters import merging, roster


def merged(known, listed):
    learners = [Learner(str(n), name, f"CODE{n}", n) for n, name in enumerate(known, 1)]
    return merging.merge(learners, roster.reading("\n".join(listed)).pupils)


@pytest.mark.parametrize(
    "name", ["NICCOLO' D'ARVO DE LUCA", "niccolo  d’arvo deluca", "D'Arvo De Luca Niccolò", "Niccolò D Arvo-De Luca"]
)
def test_case_spacing_apostrophes_accents_and_order_make_no_new_pupil(name):
    found = merged(["Niccolò D’Arvo De Luca"], [name])
    assert (len(found.staying), found.alike, found.new, found.gone) == (1, (), (), ())


@pytest.mark.parametrize(
    ("before", "after", "offered"),
    [
        ("Tam Wrenfeild", "Wrenfield Tam", True),
        ("Anna Rossi", "Anna Maria Rossi", True),
        ("Samuel Hill", "Sam Hill", True),
        ("Mario Rossi", "Maria Rossi", True),
        ("Luca Rossi", "Anna Rossi", False),
        ("Anna Neri", "Anna Bianchi", False),
    ],
)
def test_a_likely_respelling_is_offered_and_never_assumed(before, after, offered):
    found = merged([before], [after])
    assert [len(each) for each in (found.staying, found.alike, found.new)] == [0, offered, not offered]


def test_an_exports_number_says_which_namesake_stays():
    found = merged(["Anna Rossi", "Anna Rossi"], ["Anna Rossi #2"])
    assert ([learner.place for learner in found.gone], found.uncertain) == ([1], ())


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(arguments, text=None, status=0):
        if text is not None:
            (tmp_path / "r.csv").write_text(text, encoding="utf-8")
        assert main(shlex.split(f"class {arguments}") + ["--roster", "r.csv"] * (text is not None)) == status
        return "".join(capsys.readouterr())

    return run


def codes(run):
    return [(each["name"], each["code"]) for each in json.loads(run("show 3B --json"))["learners"]]


def test_the_command_prints_its_reading_and_refuses_a_doubt_with_the_option(run):
    text = "Class 3B\nSurname,Called\nRossi,Anna\nNeri,Ugo\nTotal: 2\n"
    assert "--columns B,A" in run("create 3B", text, 2) and run("list") == ""
    assert "row 3: Anna Rossi" in run("create 3B --columns b,a --dry-run", text) and run("list") == ""
    told = run("create 3B --columns B,A --skip 4", text)
    assert "Heading: row 2. Columns: B (Called) + A (Surname)." in told and "python3 start.py serve" in told
    assert "row 4: Neri · Ugo  [You left this row out.]" in told and "row 5: Total: 2" in told
    assert [name for name, _ in codes(run)] == ["Anna Rossi"]
    assert "--skip only works together with --roster" in run("add 3B Ugo --skip 2", status=2)
    assert "has no row 9" in run("add 3B --skip 9", text, 2)


def test_a_second_roster_is_a_merge_that_removes_nobody_unasked(run, either_database):
    run("create 3B", "Anna Rossi\nTam Wrenfeild\nUgo Neri\n")
    anna, tam, ugo = codes(run)
    text = "ROSSI ANNA\nTam Wrenfield\nEva Bo\n"
    assert "--same 2 if this is the same student, or --new 2" in run("add 3B", text, 2) and codes(run) == [
        anna,
        tam,
        ugo,
    ]
    told = run("add 3B --same 2", text)
    assert "New students (1):\n  Eva Bo" in told and "--remove-missing (1):\n  Ugo Neri" in told
    after = codes(run)
    assert after[:3] == [anna, ("Tam Wrenfield", tam[1]), ugo] and after[3][0] == "Eva Bo"
    run("add 3B --same 2", text)
    assert codes(run) == after
    run("add 3B --remove-missing", text)
    assert codes(run) == after[:2] + after[3:]


def test_a_namesake_is_added_on_purpose_and_never_removed_by_a_guess(run):
    run("create 3B", "Anna Rossi\n")
    assert "Anna Rossi #2" in run("add 3B 'Anna Rossi'") and "Anna Rossi #1" in run("show 3B")
    assert "which one left" in run("add 3B --remove-missing", "Anna Rossi\n", 2)
    assert [name for name, _ in codes(run)] == ["Anna Rossi"] * 2
