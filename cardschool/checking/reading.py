"""Finds the faults that show in a notebook without running it."""

import ast
import json
import os
import posixpath
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

import nbformat

from cards.reasons import Reason, because
from cardschool import course
from cardschool.course import own_files, prose_links
from cardschool.course.overlay import Overlay
from cardschool.games import SUBJECTS
from cardschool.words.language import LANGUAGES


class Cell(NamedTuple):
    """This is one cell of a notebook, with what is needed to point a teacher to it."""

    number: int
    """Its place in the notebook, counting from 1 and including prose cells."""
    id: str
    kind: str
    text: str

    @property
    def first_line(self) -> str:
        line = self.text.strip().partition("\n")[0]
        return line if len(line) <= 70 else f"{line[:69]}…"


Fault = tuple[Cell | None, Reason]
"""A fault is a reason, after the cell that it is in. The cell is None if it is about the whole notebook."""


def cells_of(page: course.Page) -> list[Cell]:
    cells = json.loads((course.notebooks() / page.path).read_bytes())["cells"]
    return [
        Cell(n + 1, course.cell_id(cell, n), cell["cell_type"], "".join(cell["source"])) for n, cell in enumerate(cells)
    ]


def faults(page: course.Page, cells: Sequence[Cell], laid: Overlay) -> Iterator[Fault]:
    """Yield a page's faults: in its file, its cell IDs and its links, and for a lesson its ending and translations."""
    yield from _file_faults(page, cells)
    first: dict[str, Cell] = {}
    for cell in cells:
        if first.setdefault(cell.id, cell) is not cell:
            yield cell, because("cell-id-twice", number=first[cell.id].number)
        if cell.kind == "markdown":
            yield from ((cell, reason) for reason in _link_faults(page, cell.text, laid))
    if page.is_lesson:
        yield from _ending_faults(page, cells)
        yield from _translation_faults(page, cells)


def _file_faults(page: course.Page, cells: Sequence[Cell]) -> Iterator[Fault]:
    notebook = json.loads((course.notebooks() / page.path).read_bytes())
    for cell in notebook["cells"]:  # A missing or doubled id is mended when a notebook is opened.
        cell.pop("id", None)
    with warnings.catch_warnings(action="ignore"):
        try:
            nbformat.validate({**notebook, "nbformat_minor": 4}, version=4)
        except nbformat.ValidationError as error:
            yield None, because("notebook-is-invalid", text=shorten(error.message, 120))
    has_heading = any(cell.kind == "markdown" and re.search(r"(?m)^#+ +\S", cell.text) for cell in cells)
    if not has_heading:
        yield None, because("no-title")
    for other in course.pages(page.path.partition("/")[0]):
        if other.id == page.id and other.path != page.path:
            yield None, because("lesson-id-twice", id=page.id, name=other.path)
    if page.folder not in SUBJECTS:
        return
    skills = SUBJECTS[page.folder].skills
    for skill in page.cover.skills:
        if skill not in skills:
            yield None, because("no-such-skill-taught", text=skill, names=tuple(f"“{each}”" for each in skills))


def _link_faults(page: course.Page, prose: str, laid: Overlay) -> Iterator[Reason]:
    """Yield a fault for each link or picture that leads to nothing in the course. The overlay has mended the rest."""
    own = laid.placed.get(page.path)
    templates = {path for path, other in laid.placed.items() if other.is_template and other is not own}
    for link in prose_links.links_in(prose):
        path = posixpath.normpath(posixpath.join(posixpath.dirname(page.path), link.target))
        if path in laid.handouts or (path in course.notebook_paths() and path not in templates):
            continue
        file = prose_links.file_of(link, own.file.parent) if own else None
        if not file:
            yield because("link-is-broken", text=link.address)
        elif file.suffix.lower() == ".ipynb":
            yield because("notebook-is-not-a-page", name=file.name)
        elif reason := own_files.why_left_out(file, laid.own.root):
            yield reason
        elif link.is_picture:
            yield because("not-a-picture", name=file.name)
        else:
            yield because(
                "file-is-not-for-labs" if page.folder == course.LABS else "file-does-not-open", name=file.name
            )


def why_missing(name: str, page: course.Page, laid: Overlay) -> Reason | None:
    """Say why a cell did not find a file in the teacher's folder. Return None if there is no such file."""
    if not name or page.path not in laid.placed:
        return None
    path = Path(name)
    if path.is_absolute() and path.is_relative_to(course.notebooks().parent):
        path = Path(os.path.relpath(path, course.notebooks() / page.files))
    file = laid.placed[page.path].file.parent / path
    if not file.is_file():
        return None
    if page.folder == course.LABS:
        return because("file-is-not-for-labs", name=file.name)
    if not os.access(file, os.R_OK):
        return because("file-does-not-open", name=file.name)
    limits = {"count": own_files.MOST_FILES, "limit": own_files.LARGEST_COPY_MB}
    return own_files.why_left_out(file, laid.own.root) or because("folder-is-too-large", name=file.name, **limits)


def _ending_faults(page: course.Page, cells: Sequence[Cell]) -> Iterator[Fault]:
    """Yield a fault if a lesson never calls `lesson_end`, and for each exercise that comes after that call."""
    ends = [cell for cell in cells if cell.kind == "code" and re.search(r"(?m)^[^#\n]*\blesson_end\(", cell.text)]
    if not ends:
        yield None, because("no-lesson-end", text=f'{page.folder}.lesson_end("{posixpath.basename(page.name)}")')
        return
    sources = {exercise.source for exercise in page.exercises}
    for cell in cells[ends[-1].number :]:
        if course.source_of(page.id, cell.id) in sources:
            yield cell, because("after-lesson-end", number=ends[-1].number)


def _translation_faults(page: course.Page, cells: Sequence[Cell]) -> Iterator[Fault]:
    """Yield each way in which a lesson's ID or exercises differ from those of its twin in another language."""
    for others in (course.pages(code) for code in LANGUAGES if not page.path.startswith(f"{code}/")):
        twins = [each for each in others if each.name == page.name] or [each for each in others if each.id == page.id]
        if not twins or twins[0].fault:
            continue
        twin = twins[0]
        if twin.id != page.id:
            yield None, because("twin-has-another-id", id=page.id, name=twin.path, text=twin.id)
        if twin.id != page.id or page.fault:
            continue
        calls, twin_calls = _calls(page), _calls(twin)
        for cell in cells:
            if cell.id in calls and calls[cell.id] != twin_calls.get(cell.id):
                yield cell, because("twin-differs" if cell.id in twin_calls else "twin-lacks", name=twin.path)
        yield from (
            (None, because("twin-has-more", name=twin.path, id=each)) for each in twin_calls if each not in calls
        )


def _calls(page: course.Page) -> dict[str, str]:
    """Return each exercise's call in a form that can be compared, by its cell's ID.

    The arguments of a teacher's own question are left out, because its words may be translated.
    """
    return {
        exercise.source.removeprefix(course.source_of(page.id, "")): ast.dump(
            exercise.call.func if exercise.name == course.OWN_QUESTION else exercise.call
        )
        for exercise in page.exercises
    }
