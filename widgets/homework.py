"""Shows a student their homework: its list on home, and the page that asks the teacher's own questions."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from html import escape

from cards.reasons import Reason, because
from cardschool.classes import teachers_positions
from cardschool.classes.homework import Part, Task
from cardschool.games import GAMES
from cardschool.progress.summary import Summary
from cardschool.runtime import request
from cardschool.words import names
from cardschool.words.language import _
from widgets.lessons import class_calls, quiz, sharing
from widgets.presenter import presenter_of
from widgets.ui import markup
from widgets.ui.panel import Panel
from widgets.ui.script import Ask, Script, run_in_background

__all__ = ["positions"]

_FIRST_GAME = next(iter(GAMES))
"""The game whose empty table is shown until a question is on it."""


def listing(tasks: Sequence[Task], asked: bool, summary: Summary, today: date) -> str:
    """Return the homework list as HTML. What is due soonest comes first, and what is done is folded away."""
    waiting, done = list[str](), list[str]()
    for task in sorted(tasks, key=lambda task: task.assignment.due or date.max):
        due, finished = task.assignment.due, task.is_done(summary)
        late = bool(due and due < today)
        finished = finished or (late and not task.progress(summary)[1])
        when = _due(due, today) if due and not finished else ""
        parts = "".join(map(_link, task.parts(summary)))
        look = "cs-task late" if late else "cs-task"
        (done if finished else waiting).append(f'<div class="{look}">{when}{parts}</div>')
    if not (tasks or asked):
        return ""
    heading = because("from-your-teacher" if waiting or asked else "homework-is-done")
    question = ""
    if asked:
        question = f'<a href="class/question.ipynb">{markup.sentences([because("answer-the-question")])}</a>'
    folded = (
        markup.folded(_("Finished homework ({count})").format(count=len(done)), "".join(done[::-1])) if done else ""
    )
    return f'<div class="cs-assigned">{markup.paragraph([heading])}{question}{"".join(waiting)}{folded}</div>'


def positions() -> Panel:
    """Ask the teacher's questions in the homework that the page's address names, leaving out any already answered."""
    return Panel(_FIRST_GAME, presenter_of(_FIRST_GAME).scene, _script)


def _due(due: date, today: date) -> str:
    words = _("Due today") if due == today else _("Due {date}") if due > today else _("Overdue (was due {date})")
    return f"<small>{escape(words.format(date=names.day(due)))}</small>"


def _link(part: Part) -> str:
    figure = "" if not part.wanted else "✓" if part.done == part.wanted else f"{part.done}/{part.wanted}"
    return f'<a href="{escape(part.address)}"><span>{escape(part.title)}</span><b>{figure}</b></a>'


def _script(panel: Panel) -> Script[None]:
    key = request.current().argument("set")
    task = next((each for each in class_calls.homework() if each.assignment.id == key), None)
    texts = task.assignment.positions if task else ()
    panel.show(presenter_of(panel.game).idle())
    for number, text in enumerate(texts):
        if task and number not in task.answered:
            panel.prompt(because("shuffling"))
            game = teachers_positions.game_of(text) or _FIRST_GAME
            exercise = yield from run_in_background(partial(sharing.decision, game, text))
            panel.switch(game, presenter_of(game).scene)
            panel.frame = partial(_numbered, number + 1, len(texts))
            yield from quiz.quiz(panel, exercise, quiz.GO_ON, source=task.assignment.source(number), tries=1)
            panel.frame = lambda prompt: prompt
    panel.show(presenter_of(panel.game).idle())
    panel.prompt(because("positions-are-done" if texts else "no-such-homework"))
    panel.clear_feedback()
    yield Ask()


def _numbered(number: int, count: int, text: Reason) -> Reason:
    return because("numbered", number=number, count=count, text=text)
