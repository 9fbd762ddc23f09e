"""What the teacher has put before the class."""

from contextlib import suppress
from typing import TypeVar

from cardschool import calls, runtime
from cardschool.classes.board import BoardView
from cardschool.classes.homework import Task
from cardschool.progress.records import Unavailable

T = TypeVar("T")


def read() -> BoardView | None:
    return ask(calls.ReadBoard())


def homework() -> tuple[Task, ...]:
    return ask(calls.ReadHomework()) or ()


def ask(call: calls.Call[T]) -> T | None:
    """None outside a class."""
    with suppress(Unavailable):
        return server.call(call) if (server := runtime.current().server) else None
    return None
