"""How many of a lesson's exercises have been answered. When all have, the lesson is finished."""

from ipywidgets import HTML

from cards.reasons import because
from cardschool.progress import learner
from cardschool.progress.records import FinishedLesson, History
from widgets import markup
from widgets.buttons import part
from widgets.panel import Sheet

ON_THIS_PAGE: dict[str, str] = {}
"""Each exercise's source, with the one that it had in version 2 of the store."""


def lesson_end(name: str) -> Sheet:
    """The tally of the exercises above it."""
    record, sources, shown = learner.current(), dict(ON_THIS_PAGE), part(HTML, "cs-tally")

    def update() -> None:
        summary = record.summary()
        done, finished = sum(bool({*own} & summary.answered) for own in sources.items()), name in summary.lessons
        if sources and done == len(sources) and not finished:
            # If a file's answers may have helped, the teacher's page goes by the answers that were given here.
            record.add(History(lessons=(FinishedLesson(at=record.now(), name=name, imported=summary.has_imports),)))
            return
        told = because("lesson-finished") if finished else because("lesson-tally", done=done, count=len(sources))
        shown.value = markup.paragraph([told]) + markup.meter(1 if finished else done / max(1, len(sources)))

    record.watchers.append(update)
    update()
    return Sheet("cs-sheet", shown)
