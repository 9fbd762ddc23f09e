"""Finds what is wrong with a teacher's notebooks as they would be served, for `cardschool check`.

Start with `check`, below. `reading.py` finds the faults that show in a notebook's text, and
`cardschool/runtime/trial_run.py` finds those that show when it runs.
"""

from collections.abc import Iterator

from cards.reasons import Reason, because
from cardschool import course
from cardschool.checking import reading
from cardschool.course import overlay
from cardschool.course.own_pages import OwnFolder
from cardschool.runtime.trial_run import Runner


def check(own: OwnFolder, seconds: int, whole: bool = False) -> Iterator[tuple[str, list[Reason]]]:
    """Yield each notebook's name and its faults, as soon as it has been checked.

    `seconds` is the time limit for a cell. With `whole`, the shipped pages are checked too.
    """
    with overlay.laid_over(own, templates=True) as laid:
        placed = laid.placed
        names = {path: path for path in course.notebook_paths() if whole and path not in placed}
        for page in own.pages:
            paths = [path for path in placed if placed[path] is page]
            if paths:  # A page that stands in for its translations is checked only once.
                names[page.path if page.path in paths else paths[0]] = page.shown
        with Runner(seconds) as runner:
            for path, name in sorted(names.items(), key=lambda each: each[1]):
                yield name, _faults(course.read(course.notebooks() / path, path), laid, runner)


def _faults(page: course.Page, laid: overlay.Overlay, runner: Runner) -> list[Reason]:
    if page.fault and not page.readable:
        return [page.fault.facts["text"]]
    cells = reading.cells_of(page)
    found = list(reading.faults(page, cells, laid))
    for place, result in runner.run(page).cells.items():
        if result.fault:
            found.append((cells[place], reading.why_missing(result.missing, page, laid) or result.fault))
    if page.fault and not found:  # IPython can run it, but the course cannot read its exercises.
        return [page.fault.facts["text"]]
    return [
        because("in-cell", number=cell.number, id=cell.id, line=cell.first_line, text=cause) if cell else cause
        for cell, cause in sorted(found, key=lambda each: each[0].number if each[0] else 0)
    ]
