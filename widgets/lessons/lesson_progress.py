"""How many of a lesson's exercises have been answered. When all have, the lesson is finished."""

from html import escape

from ipywidgets import HTML

from cards.reasons import because
from cardschool import per_page
from cardschool.progress import learner
from cardschool.progress.records import FinishedLesson, History
from cardschool.progress.summary import Summary
from cardschool.words.language import _, ngettext
from widgets.ui import markup
from widgets.ui.buttons import part
from widgets.ui.panel import Sheet

ON_THIS_PAGE: dict[str, str] = per_page.emptied({})
"""Each exercise's source, with the one that it had in version 2 of the store."""


def lesson_end(name: str) -> Sheet:
    """The tally of the exercises above it."""
    record, sources, shown = learner.current(), dict(ON_THIS_PAGE), part(HTML, "cs-tally")

    def update() -> None:
        summary = record.summary()
        results, finished = _results(summary, sources), name in summary.lessons
        if sources and None not in results.values() and not finished:
            # If a file's answers may have helped, the teacher's page goes by the answers that were given here.
            record.add(History(lessons=(FinishedLesson(at=record.now(), name=name, imported=summary.has_imports),)))
        else:
            shown.value = _tally(results, finished)

    record.watchers.append(update)
    update()
    return Sheet("cs-sheet", shown)


def _results(summary: Summary, sources: dict[str, str]) -> dict[str, bool | None]:
    """By each exercise's cell: whether the first answer was right, if there has been one."""
    right = {topic.source: not missed for topic, missed in summary.topics}
    return {source.partition("#")[2] or source: right.get(source, right.get(old)) for source, old in sources.items()}


def _tally(results: dict[str, bool | None], finished: bool) -> str:
    answered, right = [cell for cell in results if results[cell] is not None], sum(map(bool, results.values()))
    told = because("lesson-finished") if finished else because("lesson-tally", done=len(answered), count=len(results))
    score = ngettext("You got {count} right on the first try.", "You got {count} right on the first try.", right)
    looks = {
        True: ("right", _("right")),
        False: ("missed", _("missed on the first try")),
        None: ("left", _("not answered")),
    }
    marks = "".join(
        f'<a class="{looks[result][0]}" href="#{escape(cell)}" aria-label="'
        + escape(_("Exercise {number}: {result}").format(number=number, result=looks[result][1]))
        + f'">{number}</a>'
        for number, (cell, result) in enumerate(results.items(), 1)
    )
    return (
        f'<div class="cs-ending{" finished" * finished}" data-answered="{escape(" ".join(answered))}">'
        f"{markup.paragraph([told])}{f'<p>{escape(score.format(count=right))}</p>' * bool(right)}"
        f'<div class="cs-marks">{marks}</div></div>'
    )
