"""The faults that show without running a notebook."""

import ast
import json
import posixpath
import re
import warnings
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple
from urllib.parse import unquote

import nbformat

from cards.reasons import Reason, because
from cardschool import course
from cardschool.course.overlay import LINK
from cardschool.games import SUBJECTS
from cardschool.words.language import LANGUAGES

_CODE_IN_PROSE = re.compile(r"```.*?```|`[^`\n]*`|<!--.*?-->", re.S)


class Cell(NamedTuple):
    number: int
    """From 1, counting prose too."""
    id: str
    kind: str
    text: str

    @property
    def first_line(self) -> str:
        line = self.text.strip().partition("\n")[0]
        return line if len(line) <= 70 else f"{line[:69]}…"


Fault = tuple[Cell | None, Reason]


def cells_of(page: course.Page) -> list[Cell]:
    cells = json.loads((course.notebooks() / page.path).read_bytes())["cells"]
    return [
        Cell(n + 1, course.cell_id(each, n), each["cell_type"], "".join(each["source"])) for n, each in enumerate(cells)
    ]


def faults(page: course.Page, cells: Sequence[Cell]) -> Iterator[Fault]:
    yield from _of_the_file(page, cells)
    first: dict[str, Cell] = {}
    for cell in cells:
        if first.setdefault(cell.id, cell) is not cell:
            yield cell, because("cell-id-twice", number=first[cell.id].number)
        if cell.kind == "markdown":
            yield from ((cell, because("link-is-broken", text=link)) for link in _broken_links(page, cell.text))
    if page.is_lesson:
        yield from _of_the_ending(page, cells)
        yield from _of_the_twins(page, cells)


def _of_the_file(page: course.Page, cells: Sequence[Cell]) -> Iterator[Fault]:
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
    for skill in page.cover.skills if page.folder in SUBJECTS else ():
        if skill not in (skills := SUBJECTS[page.folder].skills):
            yield None, because("no-such-skill-taught", text=skill, names=tuple(f"“{each}”" for each in skills))


def _broken_links(page: course.Page, prose: str) -> Iterator[str]:
    for _lead, link in LINK.findall(_CODE_IN_PROSE.sub("", prose)):
        target = unquote(re.split("[#?]", link.strip("<>"))[0])
        if target and not re.match(r"/|(?!attachment:|file:)\w\w+:", target):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(page.path), target))
            if path not in course.notebook_paths():
                yield link


def _of_the_ending(page: course.Page, cells: Sequence[Cell]) -> Iterator[Fault]:
    ends = [cell for cell in cells if cell.kind == "code" and re.search(r"(?m)^[^#\n]*\blesson_end\(", cell.text)]
    if not ends:
        yield None, because("no-lesson-end", text=f'{page.folder}.lesson_end("{posixpath.basename(page.name)}")')
    sources = {each.source for each in page.exercises}
    for cell in cells[ends[-1].number :] if ends else ():
        if course.source_of(page.id, cell.id) in sources:
            yield cell, because("after-lesson-end", number=ends[-1].number)


def _of_the_twins(page: course.Page, cells: Sequence[Cell]) -> Iterator[Fault]:
    for others in (course.pages(code) for code in LANGUAGES if not page.path.startswith(f"{code}/")):
        twins = [each for each in others if each.name == page.name] or [each for each in others if each.id == page.id]
        if not twins or (twin := twins[0]).fault:
            continue
        if twin.id != page.id:
            yield None, because("twin-has-another-id", id=page.id, name=twin.path, text=twin.id)
        if twin.id != page.id or page.fault:
            continue
        own, theirs = _calls(page), _calls(twin)
        for cell in cells:
            if cell.id in own and own[cell.id] != theirs.get(cell.id):
                yield cell, because("twin-differs" if cell.id in theirs else "twin-lacks", name=twin.path)
        yield from ((None, because("twin-has-more", name=twin.path, id=each)) for each in theirs if each not in own)


def _calls(page: course.Page) -> dict[str, str]:
    """By the cell's id."""
    return {each.source.removeprefix(course.source_of(page.id, "")): ast.dump(each.call) for each in page.exercises}
