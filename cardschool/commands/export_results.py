"""`cardschool class export`."""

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


_SERVED = "http://127.0.0.1:8866/voila/render/"
_BAR = 30


def add_options(add: Callable[..., object]) -> None:
    add("file", type=Path, metavar="FILE")
    add(
        "--language",
        choices=language.LANGUAGES,
        default=language.ENGLISH,
        help="the language of the file (default: %(default)s); an Italian .csv has semicolons and decimal commas",
    )


def export(register: "Register", options: argparse.Namespace) -> None:
    from cardschool import saved
    from cardschool.classes import homework
    from cardschool.classes.overview import StudentRow
    from cardschool.exports.export import Export, is_an_export
    from cardschool.store.progress import StoredProgress
    from cardschool.store.results import Results

    group, store = register.find(options.name), register.store
    if holds_something(options.file) and not is_an_export(options.file):
        raise Refusal(because("not-ours-to-replace", name=str(options.file)))
    records = {each: StoredProgress(store, each.id) for each in group.learners}
    wholes = {learner: own.summary() for learner, own in records.items()}
    rows = [
        StudentRow(it, records[it].summary(earned=True) if own.has_imports else own, own) for it, own in wholes.items()
    ]
    set_ = homework.Homework.read(
        *map(StoredProgress(store, group.id).saved, (saved.HOMEWORK.name, saved.CLASS_QUESTION.name))
    )
    with language.speaking(options.language), replacing(options.file) as partial_file:
        Export(Results(store), rows, set_.assignments, _SERVED, on_progress=_bar).write(
            partial_file, options.file.suffix
        )


def _bar(share: float) -> None:
    if sys.stderr.isatty():
        print(f"\r[{'#' * int(_BAR * share):{_BAR}}] {share:.0%}", end="\n" * (share == 1), file=sys.stderr)
