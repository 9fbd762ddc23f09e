"""Divides a page into steps, each of which is some prose and the card table that it is about."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardschool import course


@dataclass
class Step:
    """A step is a run of a notebook's cells, given by the places of its first and last."""

    first: int
    last: int
    table: int | None = None
    """The place of its first cell that shows something."""


def of(cells: Sequence[Mapping[str, Any]]) -> list[Step]:
    """Divide cells into steps. A step ends with its table, and what follows the last table stays with it.

    A cell's slide type overrules that: "slide" starts a step, and "fragment" stays in the one before.
    """
    showing = [place for place, cell in enumerate(cells) if shows(cell)]
    steps: list[Step] = []
    for place, cell in enumerate(cells):
        kind = cell["metadata"].get("slideshow", {}).get("slide_type")
        if (
            not steps
            or kind == "slide"
            or (kind != "fragment" and steps[-1].table is not None and place <= showing[-1])
        ):
            steps.append(Step(place, place))
        steps[-1].last = place
        if place in showing and steps[-1].table is None:
            steps[-1].table = place
    return steps


def shows(cell: Mapping[str, Any]) -> bool:
    """Tell whether a cell will show something, as code that ends with an expression does."""
    if cell["cell_type"] != "code":
        return False
    if cell["source"].rstrip().rpartition("\n")[2].startswith(("%time", "!")):  # These lines of IPython's print.
        return True
    try:
        return any(isinstance(last, ast.Expr) for last in course.parsed(cell["source"]).body[-1:])
    except (SyntaxError, ValueError):  # Its error is shown, or it has IPython's own syntax.
        return True
