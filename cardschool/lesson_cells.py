"""The calls in the lessons' cells, so that a stored answer can be traced to its exercise."""

import hashlib
import json
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from cards import sette
from cardschool import course
from cardschool.words import language

_NO_EXERCISES = ("try_", "weigh_", "first_", "how_", "lesson_")


class Cell(NamedTuple):
    page: course.Page
    number: int
    """Among the page's exercises, from 1."""
    name: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


def source_of(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
    """What the answers to a cell's exercise are stored under: the same after any reload, and in every language."""
    return "lesson:" + hashlib.sha256(repr((name, args, kwargs)).encode()).hexdigest()[:12]


class _Recorder:
    """Stands in for `widgets.euchre` or `widgets.sette`."""

    Reader, StandAt = sette.Reader, sette.StandAt

    def __init__(self) -> None:
        self.calls: list[tuple[str, tuple[Any, ...], dict[str, Any]]] = []

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *args, **kwargs: self.calls.append((name, args, kwargs))


@cache
def exercises() -> dict[str, Cell]:
    """By source, in the course's order. Only the shipped notebooks are read."""
    found: dict[str, Cell] = {}
    with language.speaking(language.ENGLISH):
        pages = course.lessons()
    for page in pages:
        recorder = _Recorder()
        for cell in json.loads((course.notebooks() / page.path).read_bytes())["cells"]:
            if cell["cell_type"] == "code" and not (code := "".join(cell["source"])).startswith("from "):
                exec(code, {page.folder: recorder})
        calls = (call for call in recorder.calls if not call[0].startswith(_NO_EXERCISES))
        found |= {source_of(*call): Cell(page, number, *call) for number, call in enumerate(calls, 1)}
    return found
