"""Calls to the class's server, for the teacher's question and homework. Outside a class they return nothing."""

from contextlib import suppress
from typing import TypeVar

from cardschool import runtime
from cardschool.classes.class_question import QuestionView
from cardschool.classes.homework import Task
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls

T = TypeVar("T")


def read() -> QuestionView | None:
    """Return the state of the class's question, or None outside a class."""
    return ask(calls.ReadQuestion())


def homework() -> tuple[Task, ...]:
    """Return the learner's assignments."""
    return ask(calls.ReadHomework()) or ()


def ask(call: calls.Call[T]) -> T | None:
    """Make a call to the server. Return None if there is no server, or it cannot be reached."""
    with suppress(Unavailable):
        if server := runtime.current().server:
            return server.call(call)
    return None
