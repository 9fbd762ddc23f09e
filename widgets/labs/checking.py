"""A checker's answer: a counterexample at the table, then a hint, then a solution."""

import ast
import inspect
from collections.abc import Callable, Hashable, Sequence
from html import escape
from typing import Any

from cards.labs.finding import Counterexample, Finding
from cards.reasons import because
from cardschool.words.language import _
from widgets import charts, markup
from widgets.panel import Panel, Tone
from widgets.quiz import HINT
from widgets.steps import Ask, Script
from widgets.table.marks import Mark

SOLUTION = because("show-solution")


def script(
    check: Callable[[], Finding], lab: str, solution: Sequence[Callable[..., Any]], panel: Panel
) -> Script[None]:
    try:
        found = check()
    except Counterexample as counterexample:
        found = counterexample.finding
    marks: dict[Hashable, Mark] = {found.wrong: Mark.WRONG, found.correct: Mark.RIGHT}
    panel.show(found.position, marks)
    panel.prompt(because("lab-passes" if found.right else "lab-counterexample"))
    more = (
        charts.settling_down(found.estimates, found.exact, _("The share of hands with a bower so far."))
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
            more + markup.paragraph([because(f"lab-hint-{lab}")], _("Hint:")),
        )
    yield Ask(controls=[SOLUTION])
    panel.aside(markup.note(f'<pre tabindex="0">{escape(source_of(solution))}</pre>'))
    yield Ask()


def source_of(functions: Sequence[Callable[..., Any]]) -> str:
    """Without annotations, which name things that a lab has not imported."""
    tree = ast.parse("\n".join(map(inspect.getsource, functions)))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree)
