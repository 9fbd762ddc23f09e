"""Works out the code that the static site must run for a teacher's lesson, which has already been run in IPython.

Plots and other outputs are kept from that run, so the browser has only to make the tables. Each statement is tried
again with no more than a browser has. One that fails, as any that uses pandas does, is replaced by the plain values
that it computed. Then whatever no table depends on is left out.
"""

import ast
import builtins
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from ipywidgets import Widget

from cardschool import course
from cardschool.course import lesson_folder
from cardschool.runtime.browser import LIBRARIES
from widgets.hosts.ipython_run import Statement, assigned_by, execute, names_in

_OURS = ("cards", "cardschool", "widgets")
_NEEDS_A_COMPUTER = re.compile(
    r"(concurrent|ctypes|curses|http|multiprocessing|socket|sqlite3|ssl|subprocess|threading|tkinter|turtle|webbrowser"
    r"|zoneinfo|urllib\.request|cardschool\.(server|store|hub|site|commands|checking|backups|rosters))\b"
)
_NOT_IN_OUR_NUMPY = re.compile(r"\b(?:np|numpy)\.(fft|polynomial|testing)\b")
_INSTALLED: tuple[str, ...] = (
    sys.prefix,
    sys.base_prefix,
    *(str(Path(course.__file__).parents[2] / name) for name in _OURS),
)


class NotInTheBrowser(ImportError):
    """Some code needs a library or a file that the static site does not have. `name` says which."""


@dataclass
class _Line:
    """A statement that the browser could run, with what decides whether it has to."""

    cell: int
    code: str
    uses: set[str]
    changes: set[str]
    is_needed: bool = False


class BrowserCode:
    """Tries one lesson's statements as the browser would run them, cell by cell."""

    def __init__(self) -> None:
        self.files: set[str] = set()
        """The teacher's files that the statements opened, by their paths in the course."""
        self._shown: list[object] = []
        self._names: dict[str, Any] = {"__name__": "__main__", "display": lambda *values: self._shown.extend(values)}
        self._lines: list[_Line] = []
        self._lost: dict[str, Exception] = {}
        """For each name that the browser will not have, the error that is the cause."""

    def add(self, cell: int, statements: list[Statement]) -> Exception | None:
        """Try a cell's statements. If its table cannot be made in a browser, return the error that is the cause."""
        failure = None
        for statement in statements:
            try:
                self._try(cell, statement)
            except Exception as error:
                cause = self._lost.get(error.name or "", error) if isinstance(error, NameError) else error
                self._use_its_values(cell, statement, cause)
                if statement.shows_a_widget:
                    failure = cause
        return failure

    def code(self) -> dict[int, str]:
        """Return the code that the browser has to run, by the cell's place. A cell with none is left out."""
        needed = {name for line in self._lines if line.is_needed for name in line.uses}
        while more := [line for line in self._lines if not line.is_needed and line.changes & needed]:
            for line in more:
                line.is_needed = True
                needed |= line.uses
        cells: dict[int, str] = {}
        for line in self._lines:
            if line.is_needed:
                cells[line.cell] = cells.get(line.cell, "") + line.code + "\n"
        return cells

    def _try(self, cell: int, statement: Statement) -> None:
        node, code = statement.node, ast.unparse(statement.node)
        if part := _NOT_IN_OUR_NUMPY.search(code):
            raise NotInTheBrowser(name=f"numpy.{part[1]}")
        self._shown.clear()
        with _as_in_a_browser(self._names) as opened:
            value = execute(node, self._names)
        shown = [*self._shown, value] if statement.is_last else self._shown
        if statement.shows_a_widget and not any(isinstance(each, Widget) for each in shown):
            raise NotInTheBrowser(name="IPython")
        self.files |= opened
        uses = names_in(node)
        changes = assigned_by(node) | {name for name in uses if _can_change(self._names.get(name))}
        is_for_its_effect = isinstance(node, ast.Expr) and not statement.has_output
        is_needed = statement.shows_a_widget or is_for_its_effect or _has_an_import_or_a_with(node)
        if isinstance(node, ast.Expr) and not statement.is_last:
            code = f"_ = {code}"  # Or it would be shown, if the statements after it were left out.
        self._lines.append(_Line(cell, code, uses, changes, is_needed))

    def _use_its_values(self, cell: int, statement: Statement, cause: Exception) -> None:
        for name in sorted(assigned_by(statement.node) - statement.values.keys() - {"display", "*"}):
            self._lost[name] = cause
            self._names.pop(name, None)
        for name, text in statement.values.items():
            self._names[name] = ast.literal_eval(text)
            self._lines.append(_Line(cell, f"{name} = {text}", set(), {name}))


def _has_an_import_or_a_with(node: ast.stmt) -> bool:
    return any(isinstance(each, ast.Import | ast.ImportFrom | ast.With) for each in ast.walk(node))


def _can_change(value: object) -> bool:
    """Tell whether using a value might change it. The course's own modules keep no state that a later table needs."""
    if isinstance(value, ModuleType):
        return value.__name__.partition(".")[0] not in _OURS
    return not isinstance(value, str | int | float | None)


_watching: list[set[str]] = []


@contextmanager
def _as_in_a_browser(names: dict[str, Any]) -> Iterator[set[str]]:
    """Refuse the libraries and files that a browser lacks until the block ends. Yield the teacher's files it opens."""
    real_import = builtins.__import__

    def limited_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        importer = (globals or {}).get("__name__", "")
        is_teachers = globals is names or lesson_folder.is_helper(sys.modules.get(importer))
        module, top = real_import(name, globals, locals, fromlist, level), name.partition(".")[0]
        is_there = level or top in (*_OURS, *LIBRARIES) or top in sys.stdlib_module_names
        is_there = is_there or lesson_folder.is_helper(sys.modules.get(top))
        if is_teachers and (not is_there or (not level and _NEEDS_A_COMPUTER.match(name))):
            raise NotInTheBrowser(name=top)
        if importer.partition(".")[0] in _OURS and not is_there and top != "IPython":
            raise NotInTheBrowser(name=top)
        return module

    _watching.append(set())
    builtins.__import__ = limited_import
    try:
        yield _watching[-1]
    finally:
        builtins.__import__ = real_import
        _watching.pop()


def watch_files(event: str, arguments: tuple[Any, ...]) -> None:
    """Note each of the teacher's files that a statement opens, and refuse any other. This is Python's audit hook."""
    if _watching and event == "open" and not isinstance(arguments[0], int):
        file = Path(os.path.normpath(Path.cwd() / os.fsdecode(arguments[0])))
        if file.is_relative_to(course.notebooks() / lesson_folder.COPY):
            if "__pycache__" not in file.parts:
                _watching[-1].add(file.relative_to(course.notebooks()).as_posix())
        elif file.suffix not in (".py", ".pyc") and not any(
            map(file.is_relative_to, (str(course.notebooks()), *_INSTALLED))
        ):
            raise NotInTheBrowser(name=file.name)
