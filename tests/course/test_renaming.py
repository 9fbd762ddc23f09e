"""A teacher's lesson keeps its results when it is renamed, and is edited without restarting the server."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from cardschool import course
from cardschool.classes.homework import VERSION, Assignment, Homework
from cardschool.classes.register import Register
from cardschool.course import identities, overlay, own_pages
from cardschool.files.folders import data_folder
from cardschool.progress import renumbering
from cardschool.progress.records import Attempt, History, timestamp
from cardschool.saved import HOMEWORK
from cardschool.saved.changes import Change
from cardschool.serialization import versioned
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.classes.test_serving import SERVE, joined, serving, teaching
from tests.tools import own_course
from tests.tools.browsing import running


@pytest.fixture
def own(tmp_path):
    return tmp_path / "own"


def write(file, card="JD", title="Ours", end="ours", **metadata):
    cells = {
        "title": f"# {title}",
        "import": "from widgets import euchre",
        "ask": f"euchre.which_suit({card!r}, trump='H')",
        "more": "euchre.which_suit('JS', trump='C')",
        "end": f"euchre.lesson_end({end!r})",
    }
    own_course.write(file.with_suffix(".ipynb"), *cells.items(), cardschool=metadata)


def rename(folder, old, new):
    (folder / f"{old}.ipynb").rename(folder / f"{new}.ipynb")


def ids(folder, results=None):
    """Serve the folder, and return each lesson's ID without its game, by its file's name."""
    with overlay.laid_over(own_pages.read(folder), remember=True) as laid:
        laid.update(results or {})
        pages = (course.read(course.notebooks() / path, path) for path in laid.placed)
        return {Path(page.path).stem: page.id.removeprefix("euchre/") for page in pages}


@pytest.mark.parametrize("name, card", [("03-ours", "JD"), ("03-ours", "JH"), ("ours", "JH"), ("7-jacks", "JD")])
def test_a_renamed_lesson_keeps_its_id_even_if_it_was_edited_too(own, name, card):
    write(own / "19-ours")
    assert ids(own) == {"19-ours": "19-ours"}
    (own / "19-ours.ipynb").unlink()
    write(own / name, card)
    assert ids(own) == ids(own) == {name: "19-ours"}


def test_lessons_that_differ_only_in_their_numbers_can_change_places(own):
    write(own / "19-quiz", "JD")
    write(own / "20-quiz", "JH")
    ids(own)
    rename(own, "20-quiz", "21-quiz")
    rename(own, "19-quiz", "20-quiz")
    write(own / "19-quiz", "AS")
    assert ids(own) == {"19-quiz": "19-quiz-2", "20-quiz": "19-quiz", "21-quiz": "20-quiz"}


def test_a_copy_or_an_unrelated_lesson_does_not_take_anothers_results(own):
    write(own / "19-ours")
    ids(own)
    shutil.copy(own / "19-ours.ipynb", own / "03-ours.ipynb")
    assert ids(own) == {"19-ours": "19-ours", "03-ours": "03-ours"}
    shutil.rmtree(own)
    write(own / "20-aces", "AS", "Aces")
    assert ids(own, {"euchre/19-ours": {"ask"}}) == {"20-aces": "20-aces"}


def test_a_translation_follows_its_lesson_and_an_id_that_is_set_by_hand_wins(own):
    write(own / "en/19-ours")
    write(own / "it/19-nostra", title="Nostra", id="euchre/19-ours")
    ids(own)
    rename(own, "en/19-ours", "en/03-ours")
    assert ids(own) == {"03-ours": "19-ours", "19-nostra": "19-ours"}
    write(own / "en/03-ours", id="euchre/mine")
    assert ids(own)["03-ours"] == "mine"


@pytest.mark.parametrize(
    "name, end, results, expected",
    [
        ("03-ours", "ours", {"euchre/19-ours": {"ask"}}, "19-ours"),
        ("03-ours", "ours", {"euchre/19-ours": set()}, "19-ours"),
        ("03-jacks", "19-ours", {"euchre/19-ours": {"ask"}}, "19-ours"),
        ("03-ours", "ours", {"euchre/19-ours": {"another-cell"}}, "03-ours"),
        ("03-ours", "ours", {"euchre/19-ours": {"ask"}, "euchre/03-ours": {"ask"}}, "03-ours"),
        ("30-bowers", "ours", {"euchre/04-bowers": set()}, "30-bowers"),
    ],
)
def test_results_from_before_the_lesson_was_remembered_are_matched_by_name(own, name, end, results, expected):
    write(own / name, end=end)
    assert ids(own, results) == ids(own) == {name: expected}


def test_the_first_format_of_the_file_is_read_and_a_damaged_one_is_ignored(own):
    write(own / "03-ours")
    data_folder().mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples/lesson-ids-v1.json", data_folder() / identities.FILE)
    assert ids(own) == {"03-ours": "19-ours"}
    (data_folder() / identities.FILE).write_text('{"version": 1, "lessons": [3')
    assert ids(own) == {"03-ours": "03-ours"}


def test_a_browsers_rows_follow_a_renumbered_lesson_unless_another_has_its_name(own):
    for name in ("03-città", "20-quiz", "21-quiz", "30-bowers"):
        write(own / name)

    def rows(*names):
        return {name: json.dumps([f"euchre/{name}", f"lesson:euchre/{name}#ask"], separators=",:") for name in names}

    with overlay.laid_over(own_pages.read(own)) as laid:
        (course.notebooks() / renumbering.FILE).write_bytes(renumbering.table(laid.by_any_number()))
        others = rows("19-quiz", "04-bowers") | {"removed": None}
        renamed = renumbering.with_current_ids(rows("19-città") | others)
    assert renamed == {"19-città": rows("03-città")["03-città"]} | others


@pytest.mark.slow
def test_results_and_homework_from_before_an_upgrade_are_kept_after_a_rename(own):
    group = Register(Store()).create("3B", ["Ada"])
    answer = Attempt(at=timestamp(), game="euchre", skill="bowers", source="lesson:euchre/19-ours#ask", right=True)
    StoredProgress(Store(), group.learners[0].id).write(History((answer,)))
    homework = Homework([Assignment("a", timestamp(), lessons=("euchre/19-ours", "euchre/20-aces"))])
    StoredProgress(Store(), group.id).write(Change.of(HOMEWORK, None, versioned(homework, VERSION)))
    write(own / "03-ours")
    write(own / "04-aces", "AS", "Aces")

    async def check(server):
        student = await joined(server, group.learners[0])
        assert "answered 1 of this lesson’s 2" in str((await student.open("en/euchre/03-ours.ipynb")).states)
        shown = (await (await teaching(server, group)).fetch("/teacher/homework")).body.decode()
        assert "Euchre, Ours" in shown and "Euchre, Aces" in shown

    with running([*SERVE, f"--course={own}"]) as server:
        asyncio.run(check(server))


@pytest.mark.slow
def test_a_running_server_takes_in_each_change_to_the_folder(own):
    def lesson(name, title):
        cells = (
            ("title", f"# {title}\n[Sheet](sheet.txt)"),
            ("import", "from widgets import euchre\nimport ours"),
            ("ask", "euchre.which_suit(ours.CARD, trump='H')"),
            ("print", "print('Trump is', open('trump.txt').read())"),
        )
        own_course.write(own / f"{name}.ipynb", *cells, ("end", "euchre.lesson_end('ours')"))

    lesson("19-ours", "First title")
    for name, text in {"ours.py": "CARD = 'JD'", "trump.txt": "hearts", "sheet.txt": "One"}.items():
        (own / name).write_text(text)

    async def check(server, group):
        student, teacher = await joined(server, group.learners[0]), await teaching(server, group)

        async def text(device, path):
            return (await device.fetch(path if path.startswith("/") else f"/voila/render/{path}")).body.decode()

        assert "Right." in await (await student.open("en/euchre/19-ours.ipynb")).tap("♥ Hearts")
        (own / "19-ours.ipynb").unlink()
        lesson("03-ours", "Second title")
        write(own / "20-aces", "AS", "Added later")
        for name, content in {"ours.py": "CARD = 'JC'", "trump.txt": "still hearts", "sheet.txt": "Two"}.items():
            (own / name).write_text(content)
        own_course.write(own / "notes.ipynb", ("title", "# Notes"))
        shown = await text(teacher, "/teacher")
        assert "Second title" in shown and "Added later" in shown and "which game this notebook is for" in shown
        assert "Added later" in str((await student.open("en/index.ipynb")).states)
        assert (await student.fetch("/voila/render/en/euchre/19-ours.ipynb")).code == 404
        assert "finished this lesson" in str((await student.open("en/euchre/03-ours.ipynb")).states)
        page = await text(teacher, "it/euchre/03-ours.ipynb")
        assert "Trump is still hearts" in page
        sheet = "assets/" + page.partition('href="../../assets/')[2].partition('"')[0]
        assert await text(student, sheet) == "Two"
        assert (await type(student)(server).fetch(f"/voila/render/{sheet}")).headers["Location"].startswith("/join")
        for path in (sheet.replace("sheet", "trump"), "en/euchre/trump.txt", ".files/trump.txt", ".files/notes.ipynb"):
            assert (await student.fetch(f"/voila/render/{path}")).code == 404
        await teacher.fetch("/teacher/project", {"topic": "euchre/bowers", "source": "lesson:euchre/19-ours#ask"})
        assert "Which suit does J♣ count as?" in (await teacher.open("en/class/projector.ipynb")).reads()
        assert not (own / "__pycache__").exists()
        shutil.rmtree(own)
        assert "Second title" not in await text(teacher, "/teacher")

    with serving(f"--course={own}", size=1) as (server, group):
        asyncio.run(check(server, group))
