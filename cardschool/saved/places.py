"""Where a learner left off: on each page, in the course as a whole, and in a game or a review."""

from dataclasses import dataclass, field
from typing import Any

from cardschool.saved import merging

_RECENT_DECISIONS = 20


@dataclass(frozen=True)
class TablePlace:
    """Where one table was left: a state that its script gave, and the taps that were made since."""

    code: str
    """A hash of the cell's code. If the cell is edited, its old place means nothing."""
    state: Any = None
    taps: tuple[str, ...] = ()


@dataclass(frozen=True)
class PagePlaces:
    """Where each table on one page was left, by the id of its cell."""

    cells: dict[str, TablePlace] = field(default_factory=dict)


def merge_places(before: PagePlaces, after: PagePlaces, stored: PagePlaces) -> PagePlaces:
    """Merge the places table by table. Two tabs may work at different tables, but may not overwrite each other's."""
    return PagePlaces(merging.by_key(before.cells, after.cells, stored.cells))


@dataclass(frozen=True)
class Stops:
    """Each page that the learner has tapped on, with the cell of their last tap there. The latest page comes first."""

    pages: tuple[tuple[str, str], ...] = ()


def merge_stops(before: Stops, after: Stops, stored: Stops) -> Stops:
    """Put the newly written stops first, and keep the stored stops on all other pages."""
    new = dict(stop for stop in after.pages if stop not in before.pages)
    return Stops((*new.items(), *((page, cell) for page, cell in stored.pages if page not in new)))


@dataclass(frozen=True)
class HelpShown:
    """The latest decisions in games at which the advisor's move was shown, so that a reload does not forget it."""

    decisions: tuple[str, ...] = ()


def merge_help(before: HelpShown, after: HelpShown, stored: HelpShown) -> HelpShown:
    """Add the new decisions. The oldest ones were played long ago, and are no longer needed."""
    return HelpShown(tuple(dict.fromkeys((*stored.decisions, *after.decisions)))[-_RECENT_DECISIONS:])


@dataclass(frozen=True)
class UploadedGame:
    """A copy of the file that is open in a review, so that the review comes back after a reload."""

    name: str = ""
    content: str = ""
    """The file's bytes, in base 64."""
