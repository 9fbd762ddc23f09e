"""Runs notebooks with no browser, and answers each exercise once, for `cardschool check`.

Run as a program, it reads pages' paths and writes what is wrong with each code cell. Both are lines of JSON.
"""

import json
import logging
import os
from collections import Counter
from collections.abc import Iterator
from typing import cast

from ipywidgets import Button, Widget

from cards.errors import IllegalMove, Refusal
from cards.reasons import Reason, because
from cardschool import course, runtime
from cardschool.progress import learner
from cardschool.progress.rows import RowProgress
from cardschool.runtime.browser import BrowserRuntime
from cardschool.words import language, say
from widgets.hosts.browser_kernel import Tab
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


def check_page(tab: Tab, path: str) -> Iterator[Reason | None]:
    """Run a notebook as a new learner, and yield each code cell's problem, or None.

    A name that a failed cell left undefined does not count as another problem.
    """
    cast(BrowserRuntime, runtime.current()).store = RowProgress()
    page, failed = course.read(course.notebooks() / path, path), False
    sources = {each.source for each in page.exercises}
    for cell, value in tab.open(path, f"https://site.invalid/{path}"):
        source = course.source_of(page.id, cell)
        if isinstance(value, Exception):
            yield None if failed and isinstance(value, NameError) else _cause(value)
            failed = True
        elif source not in sources:
            yield None
        else:
            yield _answer(value, source) if isinstance(value, Panel) else because("exercise-not-shown")


def _answer(panel: Panel, source: str) -> Reason | None:
    tapped, failures = Counter[Button](), _Failures()
    logging.getLogger().addHandler(failures)
    while tapped.total() < _MOST_TAPS and not failures.errors and (moves := list(_moves(panel))):
        if any(topic.source == source for topic, _missed in learner.current().summary().topics):
            break
        tapped[button := min(moves, key=tapped.__getitem__)] += 1
        button.click()
    logging.getLogger().removeHandler(failures)
    return because("cannot-be-marked", text=_cause(failures.errors[0])) if failures.errors else None


def _moves(widget: Widget) -> Iterator[Button]:
    if isinstance(widget, Button) and not widget.disabled and "move" in internals.classes_of(widget):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from _moves(child)


def _cause(error: BaseException) -> Reason:
    if isinstance(error, IllegalMove):
        return because("against-the-rules", text=error.reason, clause=error.clause)
    if isinstance(error, Refusal):
        return error.reason
    if isinstance(error, SyntaxError):
        if (error.text or "").lstrip().startswith(("%", "!")):
            return because("only-in-ipython", text=(error.text or "").split()[0])
        return because("syntax-is-wrong", line=error.lineno or 1, text=error.msg)
    if isinstance(error, NameError) and error.name:
        return because("only-in-ipython" if error.name == "display" else "name-is-unknown", text=error.name)
    if isinstance(error, AttributeError) and getattr(error.obj, "__name__", "").startswith("widgets."):
        return because("no-such-call", text=error.name)
    return because("python-failed", name=type(error).__name__, text=" ".join(str(error).split())[:300])


def main() -> None:
    """Answer the parent process on private copies of stdin and stdout, which a cell's printing cannot disturb."""
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    tab = Tab()
    print("null", file=replies)
    for line in requests:
        for cause in check_page(tab, json.loads(line)):
            with language.speaking(language.ENGLISH):
                print(json.dumps(cause and say(cause)), file=replies)


if __name__ == "__main__":
    main()
