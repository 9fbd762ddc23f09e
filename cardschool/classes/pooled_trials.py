"""Pools a class's trials of each probability experiment.

They are kept only while the server runs, and with no names.
"""

from dataclasses import dataclass, field
from statistics import median

MOST_POOLS = 60
"""Past this many experiments, the one that has gone longest without a trial is dropped."""
LARGEST_BATCH = 10_000
"""The most trials in one call."""
MOST_OFFERED = 6
"""The most other experiments that are offered to the teacher."""
_GROWTH = 1.04
"""The running total is noted each time the number of trials has grown by this factor."""
Tally = tuple[int, int]
"""A tally is a number of trials, and how many times the event happened in them."""


@dataclass(frozen=True, kw_only=True)
class PoolView:
    """This is what a page is told about the pooled trials."""

    set: str
    """The experiment that the teacher chose. A student is told nothing else."""
    shown: str = ""
    points: tuple[Tally, ...] = ()
    """The running totals, for the chart."""
    pupils: tuple[Tally, ...] = ()
    """Each student's tally, sorted."""
    guess: float = 0
    """The median of the students' predictions."""
    others: tuple[str, ...] = ()
    version: int = field(compare=False)


@dataclass
class _Pool:
    points: list[Tally] = field(default_factory=list)
    total: Tally = (0, 0)
    students: dict[str, Tally] = field(default_factory=dict)
    guesses: dict[str, float] = field(default_factory=dict)


class Pools:
    """Holds one class's pool of trials for each experiment."""

    def __init__(self) -> None:
        self._chosen = ""
        self._pools: dict[str, _Pool] = {}

    def choose(self, experiment: str, afresh: bool) -> None:
        """Set the experiment for the class. With `afresh`, drop its earlier trials."""
        self._chosen = experiment
        if afresh:
            self._pools.pop(experiment, None)

    def add(self, experiment: str, student: str, results: str, guess: float) -> None:
        """Add a student's trials.

        `results` has a 1 for each trial in which the event happened, and a 0 for the others.
        """
        if not (0 < len(results) <= LARGEST_BATCH and set(results) <= set("01") and 0 <= guess <= 1):
            raise ValueError("not a batch of trials")
        pool = self._pools[experiment] = self._pools.pop(experiment, _Pool())
        for old in [name for name in self._pools if name != self._chosen][:-MOST_POOLS]:
            del self._pools[old]
        count, hits = pool.total
        for result in results:
            count, hits = count + 1, hits + (result == "1")
            if not pool.points or count >= pool.points[-1][0] * _GROWTH:
                pool.points.append((count, hits))
        pool.total = (count, hits)
        earlier_count, earlier_hits = pool.students.get(student, (0, 0))
        pool.students[student] = (earlier_count + len(results), earlier_hits + results.count("1"))
        pool.guesses.setdefault(student, guess)

    def view(self, teacher: bool, version: int) -> PoolView:
        """Return what a teacher or a student sees.

        Until the teacher chooses, the experiment that most students have run is shown.
        """
        if not teacher:
            return PoolView(set=self._chosen, version=version)
        ranked = sorted(self._pools, key=lambda name: (-len(self._pools[name].students), name))
        shown = self._chosen or next(iter(ranked), "")
        pool = self._pools.get(shown, _Pool())
        return PoolView(
            set=self._chosen,
            shown=shown,
            points=tuple(dict.fromkeys((*pool.points, pool.total))) if pool.points else (),
            pupils=tuple(sorted(pool.students.values())),
            guess=median(pool.guesses.values() or [0.0]),
            others=tuple(name for name in ranked if name != shown)[:MOST_OFFERED],
            version=version,
        )
