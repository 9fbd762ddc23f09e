"""Runs notebooks with no browser, for `cardschool check` and `cardschool site`. Each exercise is answered once.

Run as a program, it reads pages' paths and writes replies, both as lines of JSON. `cardschool/runtime/trial_run.py` is
the other end.
"""

import json
import logging
import os
import sys
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from ipywidgets import Button, Widget
from ipywidgets import Output as OutputWidget

from cards.errors import IllegalMove, Refusal
from cards.reasons import Reason, because
from cardschool import course, runtime
from cardschool.course import lesson_folder, outputs
from cardschool.files.folders import data_folder
from cardschool.progress import learner
from cardschool.progress.rows import RowProgress
from cardschool.runtime.browser import BrowserRuntime
from cardschool.words import language, say
from widgets.hosts.browser_code import BrowserCode, NotInTheBrowser, watch_files
from widgets.hosts.browser_kernel import CodeCell, Tab, code_cells_of
from widgets.hosts.ipython_run import WIDGET, CellRun, Output, Shell
from widgets.lessons import cells
from widgets.lessons.lesson_progress import ON_THIS_PAGE
from widgets.ui import internals
from widgets.ui.panel import Panel

_MOST_TAPS = 60


class _Failures(logging.Handler):
    """Collects logged errors, because a table logs its script's failure and does not raise it."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self.errors.append(record.exc_info[1])


def check_page(tab: Tab, shell: Shell, path: str) -> Iterator[dict[str, Any]]:
    """Run a notebook as a new learner, and yield a reply for each code cell.

    Then try it as the static site would run it, and yield another reply for each code cell, and one for the page.
    """
    page = course.read(course.notebooks() / path, path)
    code_cells = list(code_cells_of(path))
    _open_as_a_new_learner(tab, page)
    shell.reset()  # type: ignore[no-untyped-call]
    runs: list[CellRun] = []
    for cell in code_cells:
        with _running(page, cell) as logged:
            run = shell.run(cell.code)
        if isinstance(run.error, NameError) and any(earlier.error for earlier in runs):
            fault = None  # A name that a failed cell left undefined does not count as another problem.
        elif error := run.error or next(iter(logged), None):
            fault = _cause(error)
        else:
            fault = _output_fault(run) or _exercise_fault(page, cell, run)
        runs.append(run)
        missing = run.error.filename if isinstance(run.error, FileNotFoundError) else None
        yield {"fault": fault, "outputs": _outputs(run), "missing": missing and os.fsdecode(missing)}

    _open_as_a_new_learner(tab, page)
    browser = BrowserCode()
    for cell, run in zip(code_cells, runs, strict=True):
        with _running(page, cell):
            error = browser.add(cell.place, run.statements) if page.folder != course.LABS else None
        yield {"fault": error and _browser_fault(error)}
    yield {"code": browser.code(), "files": sorted(browser.files)}


def _open_as_a_new_learner(tab: Tab, page: course.Page) -> None:
    cast(BrowserRuntime, runtime.current()).store = RowProgress()
    os.chdir(data_folder())
    tab.open(page.path, f"https://site.invalid/{page.path}")
    lesson_folder.enter(page.files)


@contextmanager
def _running(page: course.Page, cell: CodeCell) -> Iterator[list[BaseException]]:
    cells.begin(page.id, cell.id, cell.code)
    with _logged_errors() as errors:
        yield errors
    cells.end()


@contextmanager
def _logged_errors() -> Iterator[list[BaseException]]:
    failures = _Failures()
    logging.getLogger().addHandler(failures)
    yield failures.errors
    logging.getLogger().removeHandler(failures)


def _outputs(run: CellRun) -> list[Output]:
    """Return what a cell showed, ready to be written as JSON. Of its widgets, the static site shows the last."""
    models = [widget.model_id for widget in run.widgets[-1:]]
    shown = [each for each in run.outputs if WIDGET not in each.get("data", ()) or _model(each) in models]
    for output in shown:
        output.pop("transient", None)
        for kind, data in output.get("data", {}).items():
            if isinstance(data, bytes):
                output["data"][kind] = b64encode(data).decode()
    if run.error:
        name = type(run.error).__name__
        shown.append({"output_type": "error", "ename": name, "evalue": str(run.error), "traceback": []})
    return shown


def _model(output: Output) -> str:
    return str(output["data"][WIDGET]["model_id"])


def _output_fault(run: CellRun) -> Reason | None:
    """Return the reason why a page could not show something that a notebook would, if there is one."""
    if len(run.widgets) > 1:
        return because("several-tables")
    if any(isinstance(each, OutputWidget) for widget in run.widgets for each in _parts(widget)):
        return because("output-widget")
    for data in (output.get("data", {}) for output in run.outputs):
        other_kinds = [kind for kind in data if kind not in ("text/plain", "application/json", WIDGET)]
        if other_kinds and WIDGET not in data and not set(other_kinds) & set(outputs.RICH_KINDS):
            return because("output-is-not-shown", text=other_kinds[0])
    return None


def _exercise_fault(page: course.Page, cell: CodeCell, run: CellRun) -> Reason | None:
    source = course.source_of(page.id, cell.id)
    if source not in {each.source for each in page.exercises}:
        return because("exercise-not-counted") if page.is_lesson and source in ON_THIS_PAGE else None
    panels = [each for widget in run.widgets for each in _parts(widget) if isinstance(each, Panel)]
    return _answer(panels[0], source) if panels else because("exercise-not-shown")


def _answer(panel: Panel, source: str) -> Reason | None:
    tapped = Counter[Button]()
    with _logged_errors() as errors:
        while tapped.total() < _MOST_TAPS and not errors and (moves := _moves(panel)):
            if any(topic.source == source for topic, _missed in learner.current().summary().topics):
                break
            tapped[button := min(moves, key=tapped.__getitem__)] += 1
            button.click()
    return because("cannot-be-marked", text=_cause(errors[0])) if errors else None


def _moves(panel: Panel) -> list[Button]:
    buttons = (each for each in _parts(panel) if isinstance(each, Button))
    return [button for button in buttons if not button.disabled and "move" in internals.classes_of(button)]


def _parts(widget: Widget) -> Iterator[Widget]:
    yield widget
    for child in getattr(widget, "children", ()):
        yield from _parts(child)


def _browser_fault(error: Exception) -> Reason:
    if isinstance(error, NotInTheBrowser):
        return because("table-needs-more", text=error.name)
    if isinstance(error, NameError) and error.name == "get_ipython":
        return because("table-needs-more", text="IPython")
    return because("fails-in-the-browser", text=_cause(error))


def _cause(error: BaseException) -> Reason:
    if isinstance(error, IllegalMove):
        return because("against-the-rules", text=error.reason, clause=error.clause)
    if isinstance(error, Refusal):
        return error.reason
    if isinstance(error, SyntaxError):
        return because("syntax-is-wrong", line=error.lineno or 1, text=error.msg)
    if isinstance(error, NameError) and error.name:
        return because("name-is-unknown", text=error.name)
    if isinstance(error, AttributeError) and getattr(error.obj, "__name__", "").startswith("widgets."):
        return because("no-such-call", text=error.name)
    return because("python-failed", name=type(error).__name__, text=" ".join(str(error).split())[:300])


def main() -> None:
    """Answer the parent process on private copies of stdin and stdout, which a cell's printing cannot disturb."""
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.dont_write_bytecode = True  # So that importing a helper module always opens its source.
    sys.addaudithook(watch_files)
    tab, shell = Tab(), Shell.start()
    print("null", file=replies)
    for line in requests:
        for reply in check_page(tab, shell, json.loads(line)):
            with language.speaking(language.ENGLISH):
                fault = reply.get("fault")
                print(json.dumps(reply | {"fault": fault and say(fault)}, default=str), file=replies)


if __name__ == "__main__":
    main()
