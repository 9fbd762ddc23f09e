"""How many of a lesson's exercises have been answered. When all have, the lesson is finished."""

from typing import Any

from ipywidgets import HTML

from cards.reasons import because
from cardschool import progress
from cardschool.lesson_cells import source_of
from cardschool.progress.records import FinishedLesson, History
from widgets import markup
from widgets.buttons import part
from widgets.panel import Sheet

_on_this_page: set[str] = set()


def counted(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
    """Count a cell's call towards its lesson. Returns the source to record its answer under."""
    source = source_of(name, args, kwargs)
    _on_this_page.add(source)
    return source


def lesson_end(name: str) -> Sheet:
    """The tally of the exercises above it."""
    learner, sources, shown = progress.current(), frozenset(_on_this_page), part(HTML, "cs-tally")

    def update() -> None:
        done = len(sources & {attempt.source for attempt in learner.history.attempts})
        finished = any(lesson.name == name for lesson in learner.history.lessons)
        if sources and done == len(sources) and not finished:
            learner.add(History(lessons=(FinishedLesson(at=learner.now(), name=name),)))
            return
        told = because("lesson-finished") if finished else because("lesson-tally", done=done, count=len(sources))
        shown.value = markup.paragraph([told]) + markup.meter(1 if finished else done / max(1, len(sources)))

    learner.watchers.append(update)
    update()
    return Sheet("cs-sheet", shown)
