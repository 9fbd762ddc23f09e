"""A page as steps: each is some prose, and the table that it is about."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass
class Step:
    """Of a notebook's cells, by their places."""

    first: int
    last: int
    table: int | None = None
    """Its first cell that shows something."""


def of(cells: Sequence[Mapping[str, Any]]) -> list[Step]:
    """A step ends with its table, and what follows the last table stays with it.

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
    try:
        return cell["cell_type"] == "code" and any(
            isinstance(last, ast.Expr) for last in ast.parse(cell["source"]).body[-1:]
        )
    except (SyntaxError, ValueError):  # Its error is shown, or it has IPython's own syntax.
        return True
