"""What the teacher has put before the class."""

from contextlib import suppress
from typing import TypeVar

from cardschool import runtime
from cardschool.classes.class_question import QuestionView
from cardschool.classes.homework import Task
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls

T = TypeVar("T")


def read() -> QuestionView | None:
    return ask(calls.ReadQuestion())


def homework() -> tuple[Task, ...]:
    return ask(calls.ReadHomework()) or ()


def ask(call: calls.Call[T]) -> T | None:
    """None outside a class."""
    with suppress(Unavailable):
        return server.call(call) if (server := runtime.current().server) else None
    return None
