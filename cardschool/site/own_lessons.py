"""Runs a teacher's lessons while the site is built, because a browser has no matplotlib, pandas or IPython."""

import json

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course
from cardschool.course import overlay
from cardschool.progress import renumbering
from cardschool.runtime.trial_run import Runner

SECONDS = 600
"""The time limit for one cell."""


def prepare() -> dict[str, bytes]:
    """Give each of the teacher's notebooks, in the course's copy, its outputs and the code for the browser.

    Return the files which that code needs, by their paths in the course. Raise a `Refusal` if a table cannot be made.
    """
    laid = overlay.current()
    if not laid:
        return {}
    files = {renumbering.FILE: renumbering.table(laid.by_any_number())}
    with Runner(SECONDS) as runner:
        for path, own in laid.placed.items():
            file = course.notebooks() / path
            page = course.read(file, path)
            if page.folder == course.LABS:
                continue
            trial, notebook = runner.run(page), json.loads(file.read_bytes())
            for place, result in trial.cells.items():
                if result.stops_the_site:
                    cause = because("in-cell-number", number=place + 1, text=result.fault)
                    raise Refusal(because("in-file", name=own.shown, text=cause))
                notebook["cells"][place]["outputs"] = result.outputs
                notebook["cells"][place]["metadata"][course.IN_BROWSER] = result.in_browser
            file.write_text(json.dumps(notebook))
            opened = {name: course.notebooks() / name for name in trial.files}
            files |= {name: each.read_bytes() for name, each in opened.items() if each.is_file()}
    return files


def handouts() -> dict[str, bytes]:
    """Return the files that the teacher's lessons link to, by their paths in the site."""
    laid = overlay.current()
    return laid.handouts if laid else {}
