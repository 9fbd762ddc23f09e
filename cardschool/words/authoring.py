"""A teacher's own lessons, and worksheets."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "not-a-notebook": N_("This is not a Jupyter notebook."),
    "cell-is-not-python": N_("Cell {number} has a Python syntax error, in its line {line}."),
}
