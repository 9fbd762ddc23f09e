"""A learner's scores in the deal of the day and the sprint. Two copies merge without losing anything."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby

from cards.grades import Grade
from cardschool.progress.records import LARGEST_NUMBER

MOST_DECISIONS = 200
DAY = timedelta(days=1)


@dataclass(frozen=True)
class Result:
    """How a learner did on one deal of the day."""

    grades: tuple[Grade, ...]
    lost: float
    """What the mistakes among those decisions cost."""
    points: int
    advisors: int
    """The points that the advisor scored with the same cards."""

    def __post_init__(self) -> None:
        figures = self.lost, abs(self.points), abs(self.advisors)
        if len(self.grades) > MOST_DECISIONS or not all(0 <= each <= LARGEST_NUMBER for each in figures):
            raise ValueError(self)


@dataclass(frozen=True)
class Days:
    """The deals of the day that a learner has played."""

    played: tuple[date, ...] = ()
    """Each day whose deal was finished."""
    results: dict[date, Result] = field(default_factory=dict)
    """A day that was played may have no result, because earlier releases kept only the last seven."""

    def streak(self, today: date) -> int:
        """Count the days in the current streak. It is still alive while only today's deal is missing."""
        return next((len(run) for run in self._runs() if run[0] <= today and today - run[-1] <= DAY), 0)

    @property
    def best(self) -> int:
        """The length of the longest streak."""
        return max(map(len, self._runs()), default=0)

    def _runs(self) -> list[list[date]]:
        """Split the days that were played into runs of consecutive days."""
        numbered = enumerate(sorted(set(self.played)))
        runs = groupby(numbered, lambda pair: pair[1].toordinal() - pair[0])  # The difference is constant in a run.
        return [[day for _, day in run] for _, run in runs]


@dataclass(frozen=True)
class Bests:
    """The most right answers that a learner has given in one sprint, with and without the clock."""

    timed: int = 0
    untimed: int = 0

    def __post_init__(self) -> None:
        if not all(0 <= each <= LARGEST_NUMBER for each in (self.timed, self.untimed)):
            raise ValueError(self)


def merge_days(before: Days, after: Days, stored: Days) -> Days:
    """Keep every day that either copy has. Where both have a result for a day, the stored one came first and stands."""
    results = dict(sorted((after.results | stored.results).items()))
    return Days(tuple(sorted({*stored.played, *after.played, *results})), results)


def merge_bests(before: Bests, after: Bests, stored: Bests) -> Bests:
    """Keep the higher of each score."""
    return Bests(max(stored.timed, after.timed), max(stored.untimed, after.untimed))
