"""Implements `cardschool class export`, which saves a class's results as a spreadsheet."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cards.errors import Refusal
from cards.reasons import because
from cardschool.files.folders import holds_something, replacing
from cardschool.words import language

if TYPE_CHECKING:
    from cardschool.classes.register import Register


_DEFAULT_COURSE_URL = "http://127.0.0.1:8866/voila/render/"
_BAR_WIDTH = 30


def add_options(add: Callable[..., object]) -> None:
    add("file", type=Path, metavar="FILE")
    add(
        "--language",
        choices=language.LANGUAGES,
        default=language.ENGLISH,
        help="the language of the file (default: %(default)s); an Italian .csv has semicolons and decimal commas",
    )


def export(register: "Register", options: argparse.Namespace) -> None:
    """Write the export. Refuse to replace a file that is not an earlier export."""
    from cardschool import saved
    from cardschool.classes import homework
    from cardschool.classes.overview import StudentRow
    from cardschool.exports.export import Export, is_an_export
    from cardschool.store.progress import StoredProgress
    from cardschool.store.results import Results

    group = register.find(options.name)
    store = register.store
    if holds_something(options.file) and not is_an_export(options.file):
        raise Refusal(because("not-ours-to-replace", name=str(options.file)))
    rows = []
    for learner in group.learners:
        progress = StoredProgress(store, learner.id)
        whole = progress.summary()
        earned = progress.summary(earned=True) if whole.has_imports else whole
        rows.append(StudentRow(learner, earned, whole))
    class_values = StoredProgress(store, group.id)
    assigned = homework.Homework.read(
        class_values.saved(saved.HOMEWORK.name), class_values.saved(saved.CLASS_QUESTION.name)
    )
    with language.speaking(options.language), replacing(options.file) as partial_file:
        results = Export(Results(store), rows, assigned.assignments, _DEFAULT_COURSE_URL, on_progress=_show_progress)
        results.write(partial_file, options.file.suffix)


def _show_progress(share: float) -> None:
    if sys.stderr.isatty():
        bar = "#" * int(_BAR_WIDTH * share)
        print(f"\r[{bar:{_BAR_WIDTH}}] {share:.0%}", end="\n" if share == 1 else "", file=sys.stderr)
