"""Lists the course's pages, lessons and exercises, by reading the notebooks without running them.

Start with `pages` and `Page`, below. The other modules prepare a notebook for display (`outline`, `steps`, `terms` and
`labs`), or add a teacher's own notebooks and files to the course (start with `overlay`).

A lesson is known by its path, such as `euchre/04-bowers`, or by `cardschool.id` in its notebook's metadata, which the
overlay sets for a lesson that has been renamed. An exercise is known by its lesson and its cell's id, so it can be
edited, moved or translated.
"""

import ast
import hashlib
import json
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from cards.reasons import Reason, because
from cardschool.games import SUBJECTS
from cardschool.serialization import MALFORMED
from cardschool.words import language as spoken

P = ParamSpec("P")
T = TypeVar("T")
LABS = "labs"
QUICK_START = "quick-start"
OWN_QUESTION = "ask"
"""The name of the call that asks a teacher's own question."""
FOLDER = "CARDSCHOOL_COURSE"
"""This environment variable names a folder of notebooks to use in place of the shipped course."""
IN_BROWSER = "cardschool_in_browser"
"""This key of a cell's metadata has the code that the static site runs in place of the cell's own."""
_CHANGES = ".changes"
"""This file in the course's folder grows by a byte whenever the notebooks are changed under a running server."""
_AFTER_THE_LESSONS = (
    "experiment unaided placement method practice puzzles sprint daily level play friends pass-the-phone night review "
    "record statistics analyse calling-chart position rules glossary"
)


@dataclass(frozen=True)
class Exercise:
    """An exercise is a call to an exercise builder, found in a lesson's code cell."""

    source: str
    """The name that its answers are stored under."""
    lesson: str
    number: int
    """Its place among the lesson's exercises, counting from 1."""
    game: str
    call: ast.Call
    before: tuple[ast.stmt, ...]
    """The imports and assignments above it, which its arguments may need."""

    @property
    def name(self) -> str:
        """Return the name of the function that builds it."""
        return _function_name(self.call)

    @cached_property
    def first_source(self) -> str:
        """Return the name that version 2 of the store kept its answers under, or "" if its text does not show that."""
        try:
            named = {keyword.arg: ast.literal_eval(keyword.value) for keyword in self.call.keywords}
            return source_of_call(self.name, tuple(map(ast.literal_eval, self.call.args)), named)
        except MALFORMED:
            return ""


@dataclass(frozen=True)
class Cover:
    """A cover says how a lesson looks on the home page's path.

    It comes from `cardschool` in the notebook's metadata.
    """

    about: str = ""
    picture: str = ""
    """Cards in the game's notation, with ? for one that is face down."""
    tag: str = ""
    """A few characters on the picture."""
    unit: str = ""
    """The name of the unit that it opens, if it does."""
    skills: tuple[str, ...] = ()
    """The practice skills that the lesson teaches."""

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> "Cover":
        """Read a cover from a notebook's metadata, leaving out any value of the wrong type."""
        texts = {name: given[name] for name in ("about", "picture", "tag", "unit") if isinstance(given.get(name), str)}
        skills = given["skills"] if isinstance(given.get("skills"), list) else ()
        return cls(**texts, skills=tuple(skill for skill in skills if isinstance(skill, str)))


@dataclass(frozen=True)
class Page:
    """A page is one notebook of the course, in one language."""

    path: str
    """Its path below the notebooks' folder, such as `en/euchre/04-bowers.ipynb`."""
    title: str = ""
    id: str = ""
    exercises: tuple[Exercise, ...] = ()
    fault: Reason | None = None
    readable: bool = True
    cover: Cover = Cover()
    joins_the_path: bool = False
    """Whether its metadata makes it a lesson, with no number in its name."""
    files: str = ""
    """The folder that a teacher's own page runs in, below the notebooks' folder."""

    @property
    def name(self) -> str:
        """Return the name that the page has in every language, such as `euchre/04-bowers`."""
        return self.path.partition("/")[2].removesuffix(".ipynb")

    @property
    def folder(self) -> str:
        """Return the page's folder within its language, such as `euchre`."""
        return self.name.rpartition("/")[0]

    @property
    def is_lesson(self) -> bool:
        return self.folder in SUBJECTS and (
            Path(self.path).name[0].isdigit() or self.joins_the_path or self.is_quick_start
        )

    @property
    def is_quick_start(self) -> bool:
        """Tell whether this is a game's quick start, which is a lesson that stands apart from the game's path."""
        return self.name == f"{self.folder}/{QUICK_START}"


def source_of(lesson: str, cell: str) -> str:
    """Return the name that answers to the exercise in a lesson's cell are stored under."""
    return f"lesson:{lesson}#{cell}"


def source_of_call(name: str, args: tuple[Any, ...], kwargs: Mapping[Any, Any]) -> str:
    """Return the name that answers are stored under for an exercise that is not in any notebook's cell."""
    return "lesson:" + hashlib.sha256(repr((name, args, kwargs)).encode()).hexdigest()[:12]


def cell_id(cell: Mapping[str, Any], place: int) -> str:
    """Return a cell's ID, or its place if the notebook is older than format 4.5, which introduced IDs."""
    return str(cell.get("id") or place)


def without_number(name: str) -> str:
    """Return a lesson's name, ID or title without the number that gives its place, such as `euchre/bowers`."""
    return re.sub(r"(^|/)(?:[0-9]+[a-z]?[-_. ]+|[0-9]+)+(?=[^/]*$)", r"\1", name).casefold()


def home() -> str:
    """Return the path of the home page in the current language."""
    return f"{spoken.current()}/index.ipynb"


def notebooks() -> Path:
    """Return the folder of the course's notebooks.

    It is the one that `CARDSCHOOL_COURSE` names, if that is set. Otherwise it is inside the package once installed, and
    beside the package in a checkout.
    """
    package = Path(__file__).parents[1]
    shipped = package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    return Path(os.environ.get(FOLDER) or shipped).absolute()


def use(folder: str | None) -> None:
    """Use a folder as the course from now on, here and in any process that is started.

    None means the shipped course.
    """
    os.environ.pop(FOLDER, None)
    if folder:
        os.environ[FOLDER] = folder


def mark_as_changed(folder: Path) -> None:
    """Tell every process that uses a folder as its course to read the notebooks again."""
    with (folder / _CHANGES).open("ab") as changes:
        changes.write(b".")


def cached(function: Callable[P, T]) -> Callable[P, T]:
    """Cache a function's results until another course is used, or this one is marked as changed."""

    @lru_cache(4096)
    def for_version(_version: object, *args: Any, **kwargs: Any) -> T:
        return function(*args, **kwargs)

    @wraps(function)
    def latest(*args: Any, **kwargs: Any) -> T:
        return for_version(_version(), *args, **kwargs)

    return latest


def _version() -> tuple[str, int]:
    folder = os.environ.get(FOLDER, "")
    if folder:
        with suppress(OSError):
            return folder, Path(folder, _CHANGES).stat().st_size
    return folder, 0


def notebook_paths(folder: Path | None = None) -> list[str]:
    """Return the sorted paths of all the notebooks that are not hidden, relative to their folder."""
    root = folder or notebooks()
    files = (file for below in root.glob("[!.]*") for file in below.rglob("*.ipynb"))
    paths = (file.relative_to(root) for file in (*root.glob("*.ipynb"), *files))
    return sorted(path.as_posix() for path in paths if not any(part.startswith(".") for part in path.parts))


@cached
def pages(language: str) -> tuple[Page, ...]:
    """Return a language's pages in order.

    The index is first, then each folder's quick start, its lessons and its other pages.
    """
    found = (read(notebooks() / path, path) for path in notebook_paths() if path.startswith(f"{language}/"))
    return tuple(sorted(found, key=_sort_key))


def _sort_key(page: Page) -> tuple[object, ...]:
    name = Path(page.path).stem
    after = _AFTER_THE_LESSONS.split()
    digits = re.match("[0-9]+", name)
    number = int(digits[0]) if digits else float("inf")
    return (
        page.folder,
        page.name != "index",
        not page.is_quick_start,
        after.index(name) if name in after else -1,
        number,
    )


def lessons(game: str = "") -> tuple[Page, ...]:
    """Return the lessons of one game, or of all games, in the current language."""
    return tuple(page for page in pages(spoken.current()) if page.is_lesson and game in ("", page.folder))


def lessons_on_the_path(game: str) -> tuple[Page, ...]:
    """Return a game's lessons in order, without its quick start."""
    return tuple(page for page in lessons(game) if not page.is_quick_start)


def page_named(name: str) -> Page | None:
    """Find a page in the current language by its name, such as `euchre/play`."""
    return next((page for page in pages(spoken.current()) if page.name == name), None)


@cached
def exercises() -> dict[str, tuple[Page, Exercise]]:
    """Return every exercise with its page, by its source. It covers every language, and the first to have one wins."""
    every = (page for code in reversed(spoken.LANGUAGES) for page in pages(code))
    return {exercise.source: (page, exercise) for page in every for exercise in page.exercises}


def faults() -> list[Reason]:
    """Return the fault of every page that has one, in every language."""
    return [page.fault for code in spoken.LANGUAGES for page in pages(code) if page.fault]


def read(file: Path, path: str) -> Page:
    """Read a notebook as a page, titled by its first heading.

    Anything wrong with the file becomes the page's `fault`.
    """
    page = Page(path, file.stem, Page(path).name)
    try:
        notebook = json.loads(file.read_bytes())
        cells = [
            (cell_id(cell, n), cell["cell_type"], "".join(cell["source"])) for n, cell in enumerate(notebook["cells"])
        ]
        metadata = notebook["metadata"].get("cardschool", {})
        page = replace(page, id=str(metadata.get("id") or page.id), cover=Cover.read(metadata))
        page = replace(page, joins_the_path=metadata.get("lesson") is True, files=str(metadata.get("files", "")))
    except (OSError, *MALFORMED) as error:
        cause = because("not-a-notebook")
        if isinstance(error, json.JSONDecodeError):
            cause = because("json-broken", line=error.lineno, column=error.colno)
        return replace(page, fault=because("in-file", name=path, text=cause), readable=False)
    heading = re.search(r"^#+ +(\S.*)", "\n".join(text for _, kind, text in cells if kind == "markdown"), re.M)
    return _with_exercises(replace(page, title=heading[1].strip() if heading else page.title), cells)


def _with_exercises(page: Page, cells: list[tuple[str, str, str]]) -> Page:
    """Return the page with the exercises that its code cells call for, at most one in each cell."""
    games = {name: spec.name for spec in SUBJECTS.values() for name in spec.exercises}
    if page.folder in SUBJECTS:
        games |= dict.fromkeys(SUBJECTS[page.folder].exercises, page.folder)
    games.pop(OWN_QUESTION, None)  # The name is too common to go by alone.
    found: list[Exercise] = []
    before: list[ast.stmt] = []
    for number, (cell, kind, text) in enumerate(cells, 1):
        if kind != "code" or text.startswith("%%"):
            continue
        try:
            code = parsed(text)
        except (SyntaxError, ValueError) as error:
            cause = because("cell-is-not-python", number=number, line=getattr(error, "lineno", None) or 1)
            page = replace(page, fault=page.fault or because("in-file", name=page.path, text=cause))
            continue
        for statement in code.body:
            calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call) and _game_of(node, games, page)]
            if isinstance(statement, ast.FunctionDef):  # A lesson's own way to make exercises.
                if calls:
                    games[statement.name] = _game_of(calls[0], games, page)
                before.append(statement)
            elif calls and (not found or found[-1].source != source_of(page.id, cell)):
                game = _game_of(calls[0], games, page)
                found.append(Exercise(source_of(page.id, cell), page.id, len(found) + 1, game, calls[0], tuple(before)))
            elif not calls and not isinstance(statement, ast.Expr):
                before.append(statement)
    return replace(page, exercises=tuple(found))


def parsed(text: str) -> ast.Module:
    """Parse a code cell, with `pass` in place of any of IPython's own lines."""
    try:
        return ast.parse(text)
    except SyntaxError:  # IPython's own lines begin with % or !.
        return ast.parse(re.sub(r"(?m)^([ \t]*)[%!].*", r"\1pass", text))


def _game_of(call: ast.Call, games: Mapping[str, str], page: Page) -> str:
    """Return the game whose exercise a call makes, or an empty string. `games` has the game for each builder's name."""
    name, module = _function_name(call), str(getattr(getattr(call.func, "value", None), "id", ""))
    if module in SUBJECTS and (name in games or name == OWN_QUESTION):  # The games share some names.
        return module
    if name == OWN_QUESTION and page.folder in SUBJECTS and any(each.arg == "choices" for each in call.keywords):
        return page.folder
    return games.get(name, "")


def _function_name(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))
