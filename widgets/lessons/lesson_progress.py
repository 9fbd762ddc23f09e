"""The tally at the end of a lesson, which marks the lesson as finished once every exercise is answered."""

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
    """Return a tally of the exercises above it, which updates as they are answered."""
    record = learner.current()
    sources = dict(ON_THIS_PAGE)
    shown = part(HTML, "cs-tally")

    def update() -> None:
        summary = record.summary()
        results = _results(summary, sources)
        finished = name in summary.lessons
        if sources and None not in results.values() and not finished:
            # If a file's answers may have helped, the teacher's page goes by the answers that were given here.
            record.add(History(lessons=(FinishedLesson(at=record.now(), name=name, imported=summary.has_imports),)))
        else:
            shown.value = _tally(results, finished)

    record.watchers.append(update)
    update()
    return Sheet("cs-sheet", shown)


def _results(summary: Summary, sources: dict[str, str]) -> dict[str, bool | None]:
    """Map each exercise's cell to whether its first answer was right, or to None if it has no answer."""
    right = {topic.source: not missed for topic, missed in summary.topics}
    return {source.partition("#")[2] or source: right.get(source, right.get(old)) for source, old in sources.items()}


def _tally(results: dict[str, bool | None], finished: bool) -> str:
    answered = [cell for cell in results if results[cell] is not None]
    right = sum(map(bool, results.values()))
    state = because("lesson-finished") if finished else because("lesson-tally", done=len(answered), count=len(results))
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
    classes = "cs-ending finished" if finished else "cs-ending"
    score_line = f"<p>{escape(score.format(count=right))}</p>" if right else ""
    return (
        f'<div class="{classes}" data-answered="{escape(" ".join(answered))}">'
        f"{markup.paragraph([state])}{score_line}"
        f'<div class="cs-marks">{marks}</div></div>'
    )
