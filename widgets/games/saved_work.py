"""Waiting for the learner's saved work when it cannot be read, so that a page never shows it as empty."""

from collections.abc import Callable
from typing import TypeVar

from cards.reasons import because
from cardschool.progress.records import Unavailable
from widgets.ui.panel import Panel
from widgets.ui.script import Ask, Script

T = TypeVar("T")
TRY_AGAIN = because("look-again")


def until_readable(panel: Panel, read: Callable[[], T]) -> Script[T]:
    """Return what `read` returns. For as long as the store does not answer, say so and offer to look again."""
    while True:
        try:
            return read()
        except Unavailable:
            panel.clear()
            panel.prompt(because("record-out-of-reach"))
            yield Ask(controls=[TRY_AGAIN])
