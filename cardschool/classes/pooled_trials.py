"""A class's trials of each experiment, pooled. They are kept only while the server runs, and with no names."""

from dataclasses import dataclass, field
from statistics import median

MOST_POOLS, LARGEST_BATCH, MOST_OFFERED = 60, 10_000, 6
"""Experiments, past which the one left longest is dropped; trials in one call; and others to offer the teacher."""
_GROWTH = 1.04
"""Between the counts of trials at which the running total is noted."""
Tally = tuple[int, int]
"""Trials, and the times that the event happened."""


@dataclass(frozen=True, kw_only=True)
class PoolView:
    set: str
    """The experiment that the teacher chose. A pupil is told no more."""
    shown: str = ""
    points: tuple[Tally, ...] = ()
    pupils: tuple[Tally, ...] = ()
    guess: float = 0
    """The median of their predictions."""
    others: tuple[str, ...] = ()
    version: int = field(compare=False)


@dataclass
class _Pool:
    points: list[Tally] = field(default_factory=list)
    total: Tally = (0, 0)
    pupils: dict[str, Tally] = field(default_factory=dict)
    guesses: dict[str, float] = field(default_factory=dict)


class Pools:
    def __init__(self) -> None:
        self._set, self._pools = "", dict[str, _Pool]()

    def choose(self, experiment: str, afresh: bool) -> None:
        self._set = experiment
        if afresh:
            self._pools.pop(experiment, None)

    def add(self, experiment: str, pupil: str, results: str, guess: float) -> None:
        """`results` has a 1 for each trial in which the event happened, and a 0 for the others."""
        if not (0 < len(results) <= LARGEST_BATCH and set(results) <= set("01") and 0 <= guess <= 1):
            raise ValueError("not a batch of trials")
        pool = self._pools[experiment] = self._pools.pop(experiment, _Pool())
        for old in [each for each in self._pools if each != self._set][:-MOST_POOLS]:
            del self._pools[old]
        count, hits = pool.total
        for result in results:
            count, hits = count + 1, hits + (result == "1")
            if not pool.points or count >= pool.points[-1][0] * _GROWTH:
                pool.points.append((count, hits))
        own = pool.pupils.get(pupil, (0, 0))
        pool.total, pool.pupils[pupil] = (count, hits), (own[0] + len(results), own[1] + results.count("1"))
        pool.guesses.setdefault(pupil, guess)

    def view(self, teacher: bool, version: int) -> PoolView:
        """Until the teacher chooses, the one that most pupils have run is shown."""
        if not teacher:
            return PoolView(set=self._set, version=version)
        ranked = sorted(self._pools, key=lambda each: (-len(self._pools[each].pupils), each))
        shown = self._set or next(iter(ranked), "")
        pool = self._pools.get(shown, _Pool())
        return PoolView(
            set=self._set,
            shown=shown,
            points=tuple(dict.fromkeys((*pool.points, pool.total))) if pool.points else (),
            pupils=tuple(sorted(pool.pupils.values())),
            guess=median(pool.guesses.values() or [0.0]),
            others=tuple(each for each in ranked if each != shown)[:MOST_OFFERED],
            version=version,
        )
