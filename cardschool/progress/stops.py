"""The cell of a learner's last tap on each page, so that home can take them back there."""

import time
from dataclasses import dataclass

from cardschool import per_page
from cardschool.converting import read_versioned, versioned
from cardschool.progress import learner

VERSION, NAME, MOST_PAGES = 1, "place/:latest", 80
"""It is saved among the places, under a name that is no page's."""
TRUSTED = 120
"""Seconds for which further taps on a cell are not stored. After that, another tab may have come in between."""


@dataclass(frozen=True)
class Stops:
    pages: tuple[tuple[str, str], ...] = ()


def read() -> dict[str, str]:
    """Cells by their pages' ids, the latest first."""
    return dict((read_versioned(learner.current().saved(NAME), Stops, VERSION) or Stops()).pages)


def note(page: str, cell: str) -> None:
    noted, now = _noted(learner.current()), time.time()
    if now - noted.get((page, cell), 0) > TRUSTED:
        noted.clear()
        noted[page, cell] = now
        pages = ((page, cell), *(each for each in read().items() if each[0] != page))
        learner.current().save(NAME, versioned(Stops(pages[:MOST_PAGES]), VERSION))


@per_page.cached
def _noted(record: learner.Progress) -> dict[tuple[str, str], float]:
    """What this page last stored, and when."""
    return {}
