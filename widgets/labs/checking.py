"""A checker's answer: a counterexample at the table, then a hint, then a solution."""

import ast
import inspect
import re
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from html import escape
from typing import Any

from cards.labs.finding import Counterexample, Finding
from cards.reasons import because
from cardschool.course import labs
from cardschool.progress import learner
from cardschool.progress.records import FinishedLesson, History
from cardschool.words.language import _
from widgets.lessons.quiz import HINT
from widgets.presenter import presenter_of
from widgets.table.marks import Mark
from widgets.ui import charts, markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script

SOLUTION = because("show-solution")


class Checked(Panel):
    """A panel that runs a lab's check, shows the result, and records a pass.

    JupyterLite keeps no record, so there the surrounding page learns of a pass from the cell's output.
    """

    def __init__(self, game: str, name: str, check: Callable[[], Finding], *solution: Callable[..., Any]) -> None:
        try:
            found = check()
        except Counterexample as counterexample:
            found = counterexample.finding
        self._passed = name if found.right else ""
        record = learner.current()
        if found.right and (kept := labs.record_of(name)) not in record.summary().lessons:
            record.add(History(lessons=(FinishedLesson(at=record.now(), name=kept),)))
        super().__init__(game, presenter_of(game).scene, partial(_script, found, name, solution))

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), **({labs.PASSED: self._passed} if self._passed else {})}


def _script(found: Finding, lab: str, solution: Sequence[Callable[..., Any]], panel: Panel) -> Script[None]:
    marks: dict[Hashable, Mark] = {found.wrong: Mark.WRONG, found.correct: Mark.RIGHT}
    panel.show(found.position, marks)
    if found.is_unclear:
        panel.prompt(because("lab-unclear"))
        panel.tell(Tone.NOTE, found.reasons)
        yield Ask()
        return
    panel.prompt(because("lab-passes" if found.right else "lab-counterexample"))
    more = (
        charts.settling_down(found.estimates, None, _("The line shows the fraction of hands so far that had a bower."))
        if found.estimates
        else ""
    )
    if found.right:
        panel.tell(Tone.RIGHT, found.reasons, _("Right."), more)
    else:
        panel.tell(Tone.WRONG, found.reasons, _("Not quite."), more)
        yield Ask(controls=[HINT])
        panel.tell(
            Tone.WRONG,
            found.reasons,
            _("Not quite."),
            more + markup.paragraph([because(f"lab-hint-{lab.replace('_', '-')}")], _("Hint:")),
        )
    yield Ask(controls=[SOLUTION])
    panel.aside(markup.note(f'<pre tabindex="0">{escape(source_of(solution))}</pre>'))
    yield Ask()


def source_of(functions: Sequence[Callable[..., Any]]) -> str:
    """Return the solutions' source, without annotations, which name things that a lab has not imported."""
    tree = ast.parse("\n".join(map(inspect.getsource, functions)))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return re.sub(r"def the_(\w+)\(\):\s+return", r"\1 =", ast.unparse(tree))
