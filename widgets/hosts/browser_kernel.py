"""The kernel of the static site: one Python for a browser's tab, which runs each page's notebook in turn.

It does nothing but in a `turn`, which takes an event and answers with what the page and the browser's storage must be
told. `cardschool/share/site/worker.js` is the other end.
"""

import ast
import gc
import json
import logging
import os
import random
from base64 import b64decode, b64encode
from collections.abc import Iterator
from functools import partial
from html import escape
from importlib import import_module
from typing import Any, ClassVar, NamedTuple, cast

import comm
from comm.base_comm import BaseComm
from ipywidgets import Widget

from cardschool import course, per_page, runtime
from cardschool.course import lesson_folder
from cardschool.progress import renumbering
from cardschool.runtime import request
from cardschool.runtime.browser import BrowserRuntime
from widgets.hosts import preparing
from widgets.lessons import cells
from widgets.ui import display

LULL = 0.05
"""Seconds of quiet before thinking ahead, so that the page can first finish with the last tap."""
BETWEEN_TAPS = 0.02
"""Seconds of background work, after which it pauses at its next chance, in case a tap has come."""
_MODULE_FOR_A_FOLDER = {
    "euchre": "widgets.euchre.notebook_calls",
    "sette": "widgets.sette.notebook_calls",
    "probability": "widgets.probability",
}


class CodeCell(NamedTuple):
    """One of a notebook's code cells."""

    place: int
    id: str
    code: str
    in_browser: str
    """The code that the static site runs. For a teacher's lesson, the build has worked it out (`browser_code.py`)."""


class _Comm(BaseComm):
    sent: ClassVar[list[dict[str, Any]]] = []

    def publish_msg(self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any) -> None:
        encoded = [b64encode(each).decode() for each in buffers or ()]
        self.sent.append(
            {"type": msg_type, "comm": self.comm_id, "data": data, "metadata": metadata, "buffers": encoded}
        )


def warm_up(path: str) -> None:
    """Import and prepare what the first page will need, without reading the learner's record.

    The browser then keeps a snapshot of Python's memory, and later visits start from that.
    """
    language, _, name = path.partition("/")
    subject = name.partition("/")[0]
    import_module(_MODULE_FOR_A_FOLDER.get(subject, "widgets.home"))
    preparing.load_language(language)
    display.css()
    preparing.write_converters()
    gc.freeze()


class Tab:
    """The kernel of one browser tab. It needs `CARDSCHOOL_RUNTIME=cardschool.runtime.browser`."""

    def __init__(self) -> None:
        self._runtime, self._visit = cast(BrowserRuntime, runtime.current()), None
        self._cells: Iterator[tuple[str, object]] = iter(())
        self._wanted, self._run = set[str](), set[str]()
        comm.create_comm = _Comm
        random.seed()  # Otherwise each start from one snapshot would draw the same numbers.
        gc.enable()  # `python.js` turns it off while the course is imported.

    def turn(self, text: str) -> str:
        """Handle one JSON event, and return JSON for the page and the browser's storage.

        The event's `rows` are what other tabs have stored. An event from an earlier `visit` to a page is dropped.
        """
        event = json.loads(text)
        self._runtime.store.learn(
            renumbering.with_current_ids(event.get("rows", {})), all_is_stored=not event.get("unstored")
        )
        if "open" in event:
            self._visit, self._cells = event["visit"], self.open(event["open"], event["url"])
        self._runtime.timers.run(partial(self._hear, event if event.get("visit") == self._visit else {}))
        work, messages = self._runtime.next_work(), list(_Comm.sent)
        _Comm.sent.clear()
        return json.dumps(
            {
                "visit": self._visit,
                "messages": messages,
                "rows": self._runtime.store.written(),
                "wake": self._runtime.timers.until_next(),
                "think": work and (0 if work.awaited else LULL),
            }
        )

    def think(self) -> bool:
        """Do some background work. Return whether it has only paused, so that the page has nothing new to hear."""
        return self._runtime.think(BETWEEN_TAPS)

    def open(self, path: str, url: str) -> Iterator[tuple[str, object]]:
        """Leave the last page. Each step of the result runs a cell, and gives its id with its value or its error."""
        Widget.close_all()
        per_page.forget()
        self._runtime.turn_the_page()
        self._wanted, self._run = set(), set()
        _Comm.sent.clear()
        os.environ[request.ADDRESS] = url
        return _run_cells(path)

    def _hear(self, event: dict[str, Any]) -> None:
        if "run" in event:
            self._wanted.add(event["run"])
            self._runtime.timers.call_soon(self._next_cell)
        elif found := comm.get_comm_manager().comms.get(event.get("comm", "")):
            buffers = [memoryview(b64decode(each)) for each in event["buffers"]]
            found.handle_msg({"content": {"data": event["data"]}, "buffers": buffers})

    def _next_cell(self) -> None:
        """Run the next wanted cell. Only one runs in a turn, so that a tap can come between."""
        if not self._wanted <= self._run and (ran := next(self._cells, None)):
            self._run.add(ran[0])
            _Comm.sent.append({"type": "output", "cell": ran[0], **_output(ran[1])})
            self._runtime.timers.call_soon(self._next_cell)


def code_cells_of(path: str) -> Iterator[CodeCell]:
    """Yield the code cells of one of the course's notebooks."""
    for place, cell in enumerate(json.loads((course.notebooks() / path).read_bytes())["cells"]):
        if cell["cell_type"] == "code":
            code = "".join(cell["source"])
            yield CodeCell(place, course.cell_id(cell, place), code, cell["metadata"].get(course.IN_BROWSER, code))


def _run_cells(path: str) -> Iterator[tuple[str, object]]:
    displayed: list[object] = []
    names = {"__name__": "__main__", "display": lambda *values: displayed.extend(values)}
    page = course.read(course.notebooks() / path, path)
    lesson_folder.enter(page.files)
    for cell in code_cells_of(path):
        cells.begin(page.id, cell.id, cell.code)
        displayed.clear()
        try:
            value = _evaluate(cell.in_browser, names)
            value = next((each for each in (value, *reversed(displayed)) if isinstance(each, Widget)), value)
        except Exception as error:
            logging.getLogger(__name__).exception("A cell of %s failed", path)
            value = error
        cells.end()
        yield cell.id, value


def _evaluate(code: str, names: dict[str, Any]) -> object:
    module = ast.parse(code)
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    exec(compile(module, "<cell>", "exec"), names)
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names) if isinstance(last, ast.Expr) else None


def _output(value: object) -> dict[str, str]:
    if isinstance(value, Widget):
        return {"model": value.model_id}
    if isinstance(value, Exception):
        return {"error": f"{type(value).__name__}: {value}"[:500]}
    rich = getattr(value, "_repr_svg_", None) or getattr(value, "_repr_html_", None)
    return {} if value is None else {"html": rich() if rich else escape(repr(value))}
