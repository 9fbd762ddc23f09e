"""A teacher's own lessons: known without being run, safe to edit, and harmless to the others when broken."""

import asyncio
import importlib

import pytest

from cardschool import course
from cardschool.games import GAMES
from cardschool.progress.records import first_sources
from tests import own_course
from tests.browsing import running
from tests.classes.test_serving import BOWERS, SERVE, joined, serving, teaching

IMPORT = ("import", "from widgets import euchre")
ACROSS_CELLS = (
    ("empty", ""),
    ("title", "# 12. Ours"),
    ("hand", 'from widgets import euchre\nCARD = "JD"'),
    ("first", 'euchre.which_suit(CARD, trump="H")'),
    ("second", 'from widgets.euchre import which_suit\nwhich_suit("JS", trump="C")'),
    ("end", 'euchre.lesson_end("12-ours")'),
)


def test_no_cell_is_run_to_list_a_lessons_exercises(tmp_path):
    ran = ("ran", f"open({str(tmp_path / 'ran')!r}, 'w')\n%time 1")
    own_course.write(file := tmp_path / "12-ours.ipynb", ran, *ACROSS_CELLS)
    page = course.read(file, "en/euchre/12-ours.ipynb")
    assert (page.title, page.fault) == ("12. Ours", None) and not (tmp_path / "ran").exists()
    assert [each.source for each in page.exercises] == [f"lesson:euchre/12-ours#{cell}" for cell in ("first", "second")]


def test_a_lessons_own_function_and_a_line_that_begins_with_a_percent_sign(tmp_path):
    cells = ("own", "def ask(card):\n    return euchre.which_suit(card)"), ("asked", 'ask(\n    "%s"\n    % "JD")')
    own_course.write(file := tmp_path / "12-ours.ipynb", IMPORT, *cells)
    page = course.read(file, "en/euchre/12-ours.ipynb")
    assert not page.fault and [each.source for each in page.exercises] == ["lesson:euchre/12-ours#asked"]


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"{}", b'{"cells": [7]}', b"\xff\xfe\x00", b"[" * 100_000], ids=range(6)
)
def test_a_file_that_is_no_notebook_is_a_fault_of_its_own_page(tmp_path, content):
    (file := tmp_path / "12-x.ipynb").write_bytes(content)
    page = course.read(file, "en/euchre/12-x.ipynb")
    assert page.fault and not page.readable and page.title == "12-x"


def test_every_released_exercise_keeps_its_identity_in_every_language():
    for code in ("en", "it"):
        assert set(first_sources().values()) <= {each.source for page in course.pages(code) for each in page.exercises}


@pytest.mark.parametrize("game", GAMES)
def test_a_games_spec_names_the_calls_that_count(game):
    calls = vars(importlib.import_module(GAMES[game].widgets))
    counting = {
        name for name, call in calls.items() if getattr(getattr(call, "__code__", 0), "co_name", "") == "at_a_table"
    }
    assert counting == set(GAMES[game].exercises)


def test_an_edited_lesson_keeps_who_did_it_and_a_broken_one_affects_only_itself(tmp_path):
    folder = own_course.copy_to(tmp_path) / "en/euchre"
    own_course.write(folder / "12-ours.ipynb", *ACROSS_CELLS)
    own_course.write(folder / "13-typo.ipynb", ("title", "# 13. Typo"), IMPORT, ("oops", "euchre.which_suit('JD'"))
    own_course.write(folder / "14-card.ipynb", ("title", "# 14. Card"), IMPORT, ("oops", "euchre.which_suit('ZZ')"))
    (folder / "15-cut.ipynb").write_text('{"cells": [')
    options = {"env": {"CARDSCHOOL_COURSE": str(folder.parents[1])}, "size": 1}

    async def answer(server, group):
        pupil, teacher = await joined(server, group.learners[0]), await teaching(server, group)
        assert "Not quite." in await (await pupil.open("en/euchre/12-ours.ipynb")).tap("♦ Diamonds")
        assert "Right." in await (await pupil.open(BOWERS)).tap("♥ Hearts", 2)
        shown = (await teacher.fetch("/teacher")).body.decode()
        assert "1/2" in shown and "13-typo.ipynb”: Cell 3 has a Python syntax error" in shown
        for name, cause in {"13-typo": b"SyntaxError", "14-card": b"ZZ", "15-cut": b"cut short at line 1"}.items():
            assert cause in (await teacher.fetch(f"/voila/render/en/euchre/{name}.ipynb")).body
        await teacher.fetch("/teacher/project", {"topic": "euchre/bowers", "source": "lesson:euchre/12-ours#first"})
        assert "Which suit does J♦ belong to?" in (await teacher.open("en/class/projector.ipynb")).reads()
        assert (await teacher.fetch("/teacher/results.xlsx")).code == 200

    async def come_back(server, group):
        page = await (await joined(server, group.learners[0])).open("en/euchre/20-renamed.ipynb")
        assert "answered 1 of this lesson’s 2" in str(page.states)
        assert "1/2" in (await (await teaching(server, group)).fetch("/teacher")).body.decode()

    with serving(**options) as (server, group):
        asyncio.run(answer(server, group))
    (folder / "12-ours.ipynb").unlink()
    edited = [(cell, text.replace('trump="H"', 'trump="D"')) for cell, text in ACROSS_CELLS]
    own_course.write(folder / "20-renamed.ipynb", *edited, cardschool={"id": "euchre/12-ours"})
    with running(SERVE, options["env"]) as server:
        asyncio.run(come_back(server, group))
