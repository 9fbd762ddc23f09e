import re
from pathlib import Path

import nbformat
import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from cardschool import course, share
from cardschool.commands.jupyterlab import copy_course
from cardschool.words import BOOKS, PHRASES

ROOT = Path(__file__).parents[2]
LESSONS = [page.path for page in course.lessons()]


def cells(path, kind):
    return [cell for cell in nbformat.read(course.notebooks() / path, 4).cells if cell.cell_type == kind]


@pytest.mark.parametrize("path", course.notebook_paths())
def test_cells_are_short_and_have_no_outputs_and_links_lead_somewhere(path):
    for cell in cells(path, "code"):
        assert (
            not cell.outputs
            and cell.execution_count is None
            and ("/labs/" in path or len(cell.source.splitlines()) <= 2)
        )
    links = re.findall(r"\]\(([^?)]+)", "".join(cell.source for cell in cells(path, "markdown")))
    assert links and all(((course.notebooks() / path).parent / link).is_file() for link in links)


@pytest.mark.parametrize("path", LESSONS)
def test_a_lesson_has_five_exercises_of_two_kinds(path):
    calls = [re.search(r"^(?:euchre|sette|probability)\.(\w+)", cell.source, re.M) for cell in cells(path, "code")]
    exercises = [
        call[1]
        for call in calls
        if call and not call[1].startswith(("try_", "weigh_", "first_", "how_", "method_", "lesson_"))
    ]
    assert len(exercises) >= 5 and len(set(exercises)) >= 2


@pytest.mark.parametrize("path", LESSONS)
def test_a_lesson_ends_with_its_own_tally(path):
    assert cells(path, "code")[-1].source == f'{Path(path).parent.name}.lesson_end("{Path(path).stem}")'


def test_every_phrase_is_marked_for_translation():
    found = extract_from_dir(ROOT / "cardschool", keywords=DEFAULT_KEYWORDS | {"Nn_": (1, 2)})
    assert set(PHRASES.values()) <= {message for _, _, message, *_ in found}


def test_no_two_phrases_share_a_name():
    assert len(PHRASES) == sum(map(len, BOOKS))


def test_the_editable_copy_keeps_edits_and_regains_what_is_missing(tmp_path):
    copy_course(tmp_path)
    (tmp_path / LESSONS[0]).write_text("my own work")
    (tmp_path / LESSONS[1]).unlink()
    copy_course(tmp_path)
    assert (tmp_path / LESSONS[0]).read_text() == "my own work"
    assert (tmp_path / LESSONS[1]).read_bytes() == (course.notebooks() / LESSONS[1]).read_bytes()


def test_no_cell_has_the_id_of_a_part_of_the_page():
    taken = set(re.findall(r' id="([\w-]+)"', (share.STATIC.parent / "index.html.j2").read_text(encoding="utf-8")))
    ids = {cell.id for path in course.notebook_paths() for kind in ("code", "markdown") for cell in cells(path, kind)}
    assert "back" in taken and not ids & taken
