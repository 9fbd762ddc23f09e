"""Remembers the cell of a learner's last tap on each page, so that the home page can take them back there."""

import time

from cardschool import per_page, saved
from cardschool.progress import learner
from cardschool.saved.places import Stops

TRUSTED = 120
"""Seconds for which further taps on a cell are not stored. After that, another tab may have come in between."""


def read() -> dict[str, str]:
    """Return each visited page's id with the cell of the last tap there. The latest page comes first."""
    return dict(learner.current().read_or_default(saved.LAST_STOPS).pages)


def note(page: str, cell: str) -> None:
    """Save that the learner has tapped in a cell of a page, unless this page has just saved the same."""
    noted = _noted(learner.current())
    now = time.monotonic()
    if (page, cell) not in noted or now - noted[page, cell] > TRUSTED:
        noted.clear()
        noted[page, cell] = now
        learner.current().change_or_warn(saved.LAST_STOPS, None, Stops(((page, cell),)))


@per_page.cached
def _noted(record: learner.Progress) -> dict[tuple[str, str], float]:
    """Return the page and cell that this page last stored, with the time at which it did."""
    return {}
