"""What a learner has made of the deals of the day and the sprint. Two copies merge, and neither loses by it."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby

from cards.grades import Grade
from cardschool.progress.records import LARGEST_NUMBER

MOST_DECISIONS = 200
DAY = timedelta(days=1)


@dataclass(frozen=True)
class Result:
    grades: tuple[Grade, ...]
    lost: float
    """By the faults among them."""
    points: int
    advisors: int
    """What the advisor made of the same cards."""

    def __post_init__(self) -> None:
        figures = self.lost, abs(self.points), abs(self.advisors)
        if len(self.grades) > MOST_DECISIONS or not all(0 <= each <= LARGEST_NUMBER for each in figures):
            raise ValueError(self)


@dataclass(frozen=True)
class Days:
    played: tuple[date, ...] = ()
    """Each day whose deal was finished."""
    results: dict[date, Result] = field(default_factory=dict)
    """A day that was played may have no result, because earlier releases kept only the last seven."""

    def streak(self, today: date) -> int:
        """It is still alive while only today's deal is missing."""
        return next((len(run) for run in self._runs() if run[0] <= today and today - run[-1] <= DAY), 0)

    @property
    def best(self) -> int:
        return max(map(len, self._runs()), default=0)

    def _runs(self) -> list[list[date]]:
        runs = groupby(enumerate(sorted(set(self.played))), lambda each: each[1].toordinal() - each[0])
        return [[day for _, day in run] for _, run in runs]


@dataclass(frozen=True)
class Bests:
    """Right answers in one sprint."""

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
