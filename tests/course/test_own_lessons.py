"""A teacher's own lessons: known without being run, safe to edit, and harmless to the others when broken."""

import asyncio
import importlib
import json
import shutil

import pytest

from cardschool import course
from cardschool.commands import cli
from cardschool.commands.jupyterlab import copy_course
from cardschool.course import overlay, own_pages
from cardschool.games import GAMES
from cardschool.progress.records import first_sources
from cardschool.words import language
from tests.classes.test_serving import BOWERS, SERVE, joined, serving, teaching
from tests.tools import own_course
from tests.tools.browsing import CARDSCHOOL, fetch, running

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
    calls = vars(importlib.import_module(f"{GAMES[game].widgets}.notebook_calls"))
    counting = {
        name for name, call in calls.items() if getattr(getattr(call, "__code__", 0), "co_name", "") == "at_a_table"
    }
    assert counting == set(GAMES[game].exercises)


@pytest.mark.slow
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
        assert "Which suit does J♦ count as?" in (await teacher.open("en/class/projector.ipynb")).reads()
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


SETTE = (("title", "# Nostra"), ("import", "from widgets import sette"), ("ask", "sette.find_the_matta()"))


def laid_over(folder):
    return overlay.laid_over(own_pages.read(folder))


def lessons_in(code):
    with language.speaking(code):
        return {page.id: page for page in course.lessons()}


def save_with_outputs(file):
    notebook = json.loads(file.read_bytes())
    output = {"output_type": "stream", "name": "stdout", "text": "left over"}
    for cell in notebook["cells"]:
        cell |= {"outputs": [output], "execution_count": 1} if cell["cell_type"] == "code" else {}
    notebook["metadata"]["kernelspec"] = {"name": "conda-env", "display_name": "Conda"}
    file.write_text(json.dumps(notebook))


@pytest.mark.parametrize("place", ["en/euchre", "it/euchre", "euchre", "", "it", "week 1", "Euchre/en"])
def test_a_lesson_joins_the_path_in_both_languages_wherever_it_lies(tmp_path, place):
    own_course.write(file := tmp_path / "own" / place / "9-ours.ipynb", *ACROSS_CELLS)
    save_with_outputs(file)
    shipped = list(lessons_in("en"))
    after = shipped.index("euchre/09-playing-the-hand") + 1
    with laid_over(tmp_path / "own"):
        for code in ("en", "it"):
            assert list(lessons_in(code)) == [*shipped[:after], "euchre/9-ours", *shipped[after:]]
            served = (course.notebooks() / code / "euchre/9-ours.ipynb").read_text()
            assert "left over" not in served and "conda-env" not in served
        assert course.exercises()["lesson:euchre/9-ours#first"][0].title == "12. Ours"
    assert list(lessons_in("en")) == shipped and [each for each in tmp_path.rglob("*") if each.is_file()] == [file]


def test_a_flat_folder_of_both_games_keeps_its_links_and_pictures(tmp_path):
    links = ("links", "# On\n[next](la%20nostra.ipynb#ask) ![](felt.png) ![](../secret.png)")
    own_course.write(tmp_path / "own/ours.ipynb", *ACROSS_CELLS, links)
    own_course.write(tmp_path / "own/la nostra.ipynb", *SETTE)
    own_course.write(tmp_path / "own/Untitled.ipynb", ("empty", ""))
    for name in ("own/felt.png", "secret.png"):
        (tmp_path / name).write_bytes(b"PNG")
    with laid_over(tmp_path / "own"):
        assert [course.lessons(game)[-1].id for game in ("euchre", "sette")] == ["euchre/ours", "sette/la nostra"]
        assert json.loads((course.notebooks() / "it/euchre/ours.ipynb").read_bytes())["cells"][-1]["source"] == (
            "# On\n[next](../sette/la%20nostra.ipynb#ask) ![](data:image/png;base64,UE5H) ![](../secret.png)"
        )


@pytest.mark.parametrize("name, metadata", [("18-ours", {}), ("18-nostra", {"id": "euchre/18-ours"})])
def test_a_translation_is_the_same_lesson(tmp_path, name, metadata):
    own_course.write(tmp_path / "en/euchre/18-ours.ipynb", *ACROSS_CELLS)
    own_course.write(
        tmp_path / f"it/euchre/{name}.ipynb", ("titolo", "# La nostra"), *ACROSS_CELLS, cardschool=metadata
    )
    count = len(course.lessons())
    with laid_over(tmp_path):
        for code, title in (("en", "12. Ours"), ("it", "La nostra")):
            with language.speaking(code):
                assert (len(course.lessons()), lessons_in(code)["euchre/18-ours"].title) == (count + 1, title)


def test_an_older_labs_copy_hides_only_the_pages_that_were_edited(tmp_path):
    older, lab, shipped = own_course.copy_to(tmp_path), tmp_path / "lab", lessons_in("en")
    (older / "en/euchre/17-playing-to-the-score.ipynb").unlink()
    for name in ("04-bowers", "00-withdrawn"):
        own_course.write(older / f"en/euchre/{name}.ipynb", ("title", "# As it once was"))
    course.use(str(older))
    try:
        copy_course(lab)
    finally:
        course.use(None)
    save_with_outputs(lab / "en/euchre/04-bowers.ipynb")
    own_course.write(lab / "en/euchre/05-tricks.ipynb", ("title", "# Tricks, our way"))
    own_course.write(lab / "en/euchre/.ipynb_checkpoints/19-old-checkpoint.ipynb", *ACROSS_CELLS)
    for name in ("18-ours", "template-Copy1"):
        shutil.copy(lab / "en/euchre/template.ipynb", lab / f"en/euchre/{name}.ipynb")
    with laid_over(lab):
        titles = {name: page.title for name, page in lessons_in("en").items()}
        assert lessons_in("it")["euchre/05-tricks"].title == "5. Le prese"
        assert not [path for path in course.notebook_paths() if "template" in path]
    ours = {"euchre/05-tricks": "Tricks, our way", "euchre/18-ours": "Our lesson"}
    assert titles == {name: page.title for name, page in shipped.items()} | ours


def test_an_edited_page_with_no_language_folder_replaces_the_one_that_it_was(tmp_path):
    text = (course.notebooks() / "it/euchre/04-bowers.ipynb").read_text(encoding="utf-8")
    (tmp_path / "04-bowers.ipynb").write_text(text.replace("4. I bower", "I fanti"), encoding="utf-8")
    with laid_over(tmp_path):
        assert [lessons_in(code)["euchre/04-bowers"].title for code in ("en", "it")] == ["4. The bowers", "I fanti"]


@pytest.mark.parametrize(
    "names, cells, cause",
    [
        ((), (), "There is no notebook"),
        (("notes",), (("title", "# Notes"),), "Move it into a folder named “euchre”, “sette”, or “probability”."),
        (
            ("a/18-ours", "b/18-ours"),
            ACROSS_CELLS,
            "“b/18-ours.ipynb”: This notebook and “a/18-ours.ipynb” would be the same page",
        ),
    ],
)
def test_a_folder_that_cannot_be_placed_is_refused_with_the_cause(tmp_path, capsys, names, cells, cause):
    for name in names:
        own_course.write(tmp_path / f"{name}.ipynb", *cells)
    assert cli.main(["site", str(tmp_path / "site"), "--course", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "site").exists()


@pytest.mark.slow
def test_serve_takes_a_folder_of_lessons(tmp_path):
    own_course.write(tmp_path / "own/ours.ipynb", *ACROSS_CELLS)
    with running([*CARDSCHOOL, "serve", "--course", str(tmp_path / "own")]) as server:
        page = fetch(f"{server.url}/voila/render/it/euchre/ours.ipynb").read().decode()
    assert 'aria-current="page">12. Ours' in page and 'class="cardschool lesson"' in page
    assert page.count('class="output"') == 3 and "prose failed" not in page
