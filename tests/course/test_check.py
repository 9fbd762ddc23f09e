"""`cardschool check` names the notebook, the cell and the cause."""

import json
import shutil

import pytest

from cardschool.commands import cli
from cardschool.commands.jupyterlab import copy_course
from tests.tools import own_course

TOP = ("title", "# Ours"), ("import", "from widgets import euchre")
END = "end", 'euchre.lesson_end("ours")'
ASK = "ask", 'euchre.which_suit("JD", trump="H")'
UNMARKABLE = """from cards.exercise import RulesKey
RulesKey.mark, mark = lambda *_: 1 / 0, RulesKey.mark"""


def check(capsys, *arguments):
    status = cli.main(["check", *map(str, arguments)])
    return status, capsys.readouterr().out.splitlines()


def test_the_labs_copy_and_a_lesson_from_the_template_pass_and_nothing_is_written(tmp_path, capsys):
    copy_course(lab := tmp_path / "lab")
    shutil.copy(lab / "it/euchre/template.ipynb", lab / "it/euchre/18-nostra.ipynb")
    before = {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*")}
    status, lines = check(capsys, lab)
    names = ("en/euchre/template", "it/euchre/18-nostra", "it/euchre/template")
    assert (status, lines[:-1]) == (0, [f"In “{name}.ipynb”: No problems were found." for name in names])
    assert lines[-1].startswith("3 notebooks were checked. No problems were found.")
    assert {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*")} == before


def test_each_cell_at_fault_is_named_with_its_cause(tmp_path, capsys):
    illegal = 'euchre.use_the_method("JH JD AH KS 9C", upcard="9H", dealer="east", moves="call S")'
    cells = {
        "euchre.which_suit('JD'": "There is a Python syntax error on line 1: '(' was never closed.",
        "euchre.which_suit('ZZ')": "“ZZ” is not",
        "euchre.which_card_wins('AD AD', trump='H')": "A♦ appears twice.",
        illegal: "A move breaks rule E",
        "euchre.which_suite('JD')": "This game has no table or exercise called “which_suite”.",
        "table = euchre.which_suit('JD')": "The exercise in this cell is not shown",
        "%timing 1": "This cell fails with UsageError",
        "print('hello'); input()": "This cell fails with EOFError",
        "# See [this](99-no.ipynb), [that](04-bowers.ipynb#a), `[x](y)`": "The link to “99-no.ipynb” is broken",
    }
    own_course.write(tmp_path / "18-ours.ipynb", *TOP, *((f"c{n}", text) for n, text in enumerate(cells, 3)), END)
    status, lines = check(capsys, tmp_path)
    assert (status, lines[-1]) == (1, "1 notebook was checked. 9 problems were found.")
    for number, (line, (text, cause)) in enumerate(zip(lines, cells.items(), strict=False), 3):
        assert line.startswith(f"In “18-ours.ipynb”: Cell {number} (id c{number}), which begins “{text[:60]}")
        assert cause in line


@pytest.mark.slow
def test_faults_of_a_whole_lesson_and_of_its_twin(tmp_path, capsys):
    lessons = {
        "en/euchre/20-bare": (TOP[1], ASK),
        "en/euchre/21-late": (*TOP, END, ASK),
        "en/euchre/22-twins": (*TOP, ASK, END),
        "it/euchre/22-twins": (*TOP, ("ask", ASK[1].replace("JD", "JS")), ("more", ASK[1]), END),
        "en/euchre/23-ids": (*TOP, ASK, ("twice", ASK[1]), END),
        "en/euchre/24-endless": (*TOP, ("loop", "while True: pass"), END),
        "en/euchre/25-exit": (*TOP, ("exit", "raise SystemExit"), END),
        "en/euchre/26-mark": (*TOP, ("spoil", UNMARKABLE), ASK, ("mend", "RulesKey.mark = mark"), END),
        "notes": (TOP[0],),
    }
    for name, cells in lessons.items():
        own_course.write(tmp_path / f"{name}.ipynb", *cells)
    own_course.write(tmp_path / "en/euchre/27-copy.ipynb", *TOP, END, cardschool={"id": "euchre/04-bowers"})
    doubled = tmp_path / "en/euchre/23-ids.ipynb"
    doubled.write_text(doubled.read_text().replace('"twice"', '"ask"'))
    (tmp_path / "en/euchre/28-cut.ipynb").write_text(json.dumps({"cells": []})[:-2])
    status, lines = check(capsys, tmp_path, "--seconds=4")
    expected = [
        ("notes", "Cardschool can’t tell from the code which game"),
        ("20-bare", "The lesson has no title."),
        ("20-bare", 'add a cell with euchre.lesson_end("20-bare").'),
        ("21-late", "This exercise comes after lesson_end, which is in cell 3"),
        ("22-twins", "has an extra exercise, in the cell with id more."),
        ("22-twins", "The translation “it/euchre/22-twins.ipynb” has a different exercise"),
        ("23-ids", "Cell 3 has the same id as this cell."),
        (
            "24-endless",
            "Cell 3 (id loop), which begins “while True: pass”: This cell was still running after 4 seconds",
        ),
        ("25-exit", "This cell stops Python"),
        ("26-mark", "The exercise in this cell can’t be graded. This cell fails with ZeroDivisionError"),
        ("27-copy", "and “en/euchre/04-bowers.ipynb” both have the id “euchre/04-bowers”"),
        ("28-cut", "The JSON is broken or cut short"),
        ("22-twins", "The translation “en/euchre/22-twins.ipynb” has a different exercise"),
        ("22-twins", "has no exercise in a cell with this id."),
    ]
    assert (status, lines[-1]) == (1, "11 notebooks were checked. 14 problems were found."), lines
    for line, (name, cause) in zip(lines, expected, strict=False):
        assert f"{name}.ipynb”: " in line and cause in line
