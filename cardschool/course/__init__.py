"""The course list: its pages, lessons and exercises. They are learnt by reading the notebooks, and no cell is run.

A lesson is known by its path, such as `euchre/04-bowers`, or by `cardschool.id` in its notebook's metadata, which lets
it be renamed. An exercise is known by its lesson and its cell's id, so it can be edited, moved or translated.
"""

import ast
import hashlib
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from cards.reasons import Reason, because
from cardschool.games import SUBJECTS
from cardschool.serialization import MALFORMED
from cardschool.words import language as spoken

LABS, QUICK_START, FOLDER = "labs", "quick-start", "CARDSCHOOL_COURSE"
_AFTER_THE_LESSONS = (
    "experiment unaided placement method practice sprint daily level play friends review record statistics analyse "
    "position rules glossary"
)


@dataclass(frozen=True)
class Exercise:
    source: str
    """What its answers are stored under."""
    lesson: str
    number: int
    """Among the lesson's, from 1."""
    game: str
    call: ast.Call
    before: tuple[ast.stmt, ...]
    """The imports and assignments above it, which its arguments may need."""

    @property
    def name(self) -> str:
        return _called(self.call)

    @cached_property
    def first_source(self) -> str:
        """What version 2 of the store kept its answers under, if that can be told from the text."""
        try:
            named = {each.arg: ast.literal_eval(each.value) for each in self.call.keywords}
            return source_of_call(self.name, tuple(map(ast.literal_eval, self.call.args)), named)
        except MALFORMED:
            return ""


@dataclass(frozen=True)
class Cover:
    """How a lesson shows on home's path, from `cardschool` in its notebook's metadata."""

    about: str = ""
    picture: str = ""
    """Cards in the game's notation, with ? for one that is face down."""
    tag: str = ""
    """A few characters on the picture."""
    unit: str = ""
    """The name of the unit that it opens, if it does."""
    skills: tuple[str, ...] = ()
    """Those of practice that it teaches."""

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> "Cover":
        """What is of the wrong type is left out."""
        texts = {name: own for name in ("about", "picture", "tag", "unit") if isinstance(own := given.get(name), str)}
        skills = own if isinstance(own := given.get("skills"), list) else ()
        return cls(**texts, skills=tuple(each for each in skills if isinstance(each, str)))


@dataclass(frozen=True)
class Page:
    path: str
    """Below the notebooks' folder, such as `en/euchre/04-bowers.ipynb`."""
    title: str = ""
    id: str = ""
    exercises: tuple[Exercise, ...] = ()
    fault: Reason | None = None
    readable: bool = True
    cover: Cover = Cover()
    joins_the_path: bool = False
    """Whether its metadata makes it a lesson, with no number in its name."""

    @property
    def name(self) -> str:
        """The same in every language, such as `euchre/04-bowers`."""
        return self.path.partition("/")[2].removesuffix(".ipynb")

    @property
    def folder(self) -> str:
        """Such as `euchre`."""
        return self.name.rpartition("/")[0]

    @property
    def is_lesson(self) -> bool:
        return self.folder in SUBJECTS and (
            Path(self.path).name[0].isdigit() or self.joins_the_path or self.is_quick_start
        )

    @property
    def is_quick_start(self) -> bool:
        """Whether this is a game's quick start, which is a lesson that stands apart from the game's path."""
        return self.name == f"{self.folder}/{QUICK_START}"


def source_of(lesson: str, cell: str) -> str:
    return f"lesson:{lesson}#{cell}"


def source_of_call(name: str, args: tuple[Any, ...], kwargs: Mapping[Any, Any]) -> str:
    """For an exercise that is in no notebook's cell."""
    return "lesson:" + hashlib.sha256(repr((name, args, kwargs)).encode()).hexdigest()[:12]


def cell_id(cell: Mapping[str, Any], place: int) -> str:
    """Cells have had ids since format 4.5. An older notebook's go by their places."""
    return str(cell.get("id") or place)


def home() -> str:
    return f"{spoken.current()}/index.ipynb"


def notebooks() -> Path:
    """The folder in `CARDSCHOOL_COURSE`; or else inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    shipped = package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    return Path(os.environ.get(FOLDER) or shipped).absolute()


def use(folder: str | None) -> None:
    """From now on, here and in any process that is started. None is the shipped course."""
    os.environ.pop(FOLDER, None)
    os.environ.update({FOLDER: folder} if folder else {})
    pages.cache_clear()
    exercises.cache_clear()


def notebook_paths() -> list[str]:
    paths = (file.relative_to(notebooks()) for file in notebooks().rglob("*.ipynb"))
    return sorted(path.as_posix() for path in paths if not any(part.startswith(".") for part in path.parts))


@cache
def pages(language: str) -> tuple[Page, ...]:
    """The index, then each folder's quick start, its lessons in order, and its other pages."""
    found = (read(notebooks() / path, path) for path in notebook_paths() if path.startswith(f"{language}/"))
    return tuple(sorted(found, key=_order))


def _order(page: Page) -> tuple[object, ...]:
    name, after = Path(page.path).stem, _AFTER_THE_LESSONS.split()
    number = int(found[0]) if (found := re.match("[0-9]+", name)) else float("inf")
    return (
        page.folder,
        page.name != "index",
        not page.is_quick_start,
        after.index(name) if name in after else -1,
        number,
    )


def lessons(game: str = "") -> tuple[Page, ...]:
    """Of one game or of all, in the language being spoken."""
    return tuple(page for page in pages(spoken.current()) if page.is_lesson and game in ("", page.folder))


def lessons_on_the_path(game: str) -> tuple[Page, ...]:
    """Return a game's lessons in order, without its quick start."""
    return tuple(page for page in lessons(game) if not page.is_quick_start)


def page_named(name: str) -> Page | None:
    """Such as `euchre/play`, in the language being spoken."""
    return next((page for page in pages(spoken.current()) if page.name == name), None)


@cache
def exercises() -> dict[str, tuple[Page, Exercise]]:
    """By source, in every language."""
    every = (page for code in reversed(spoken.LANGUAGES) for page in pages(code))
    return {exercise.source: (page, exercise) for page in every for exercise in page.exercises}


def faults() -> list[Reason]:
    return [page.fault for code in spoken.LANGUAGES for page in pages(code) if page.fault]


def read(file: Path, path: str) -> Page:
    """Whatever is wrong with the file is the page's `fault`. Its title is its first heading."""
    page = Page(path, file.stem, Page(path).name)
    try:
        notebook = json.loads(file.read_bytes())
        cells = [
            (cell_id(each, n), each["cell_type"], "".join(each["source"])) for n, each in enumerate(notebook["cells"])
        ]
        own = notebook["metadata"].get("cardschool", {})
        page = replace(page, id=str(own.get("id") or page.id), cover=Cover.read(own))
        page = replace(page, joins_the_path=own.get("lesson") is True)
    except (OSError, *MALFORMED) as error:
        cause = because("not-a-notebook")
        if isinstance(error, json.JSONDecodeError):
            cause = because("json-broken", line=error.lineno, column=error.colno)
        return replace(page, fault=because("in-file", name=path, text=cause), readable=False)
    heading = re.search(r"^#+ +(\S.*)", "\n".join(text for _, kind, text in cells if kind == "markdown"), re.M)
    return _with_exercises(replace(page, title=heading[1].strip() if heading else page.title), cells)


def _with_exercises(page: Page, cells: list[tuple[str, str, str]]) -> Page:
    games = {name: spec.name for spec in SUBJECTS.values() for name in spec.exercises}
    games |= dict.fromkeys(SUBJECTS[page.folder].exercises, page.folder) if page.folder in SUBJECTS else {}
    found, before = list[Exercise](), list[ast.stmt]()
    for number, (cell, kind, text) in enumerate(cells, 1):
        if kind != "code" or text.startswith("%%"):
            continue
        try:
            code = _parsed(text)
        except (SyntaxError, ValueError) as error:
            cause = because("cell-is-not-python", number=number, line=getattr(error, "lineno", None) or 1)
            page = replace(page, fault=page.fault or because("in-file", name=page.path, text=cause))
            continue
        for statement in code.body:
            calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call) and _called(node) in games]
            if isinstance(statement, ast.FunctionDef):  # A lesson's own way to make exercises.
                games |= {statement.name: games[_called(calls[0])]} if calls else {}
                before.append(statement)
            elif calls and (not found or found[-1].source != source_of(page.id, cell)):
                game = games[_called(calls[0])]
                found.append(Exercise(source_of(page.id, cell), page.id, len(found) + 1, game, calls[0], tuple(before)))
            elif not calls and not isinstance(statement, ast.Expr):
                before.append(statement)
    return replace(page, exercises=tuple(found))


def _parsed(text: str) -> ast.Module:
    try:
        return ast.parse(text)
    except SyntaxError:  # IPython's own lines begin with % or !.
        return ast.parse(re.sub(r"(?m)^([ \t]*)[%!].*", r"\1pass", text))


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))
