"""The queries that a teacher's pages and exports make over many records at once."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from cardschool import saved
from cardschool.classes.homework import Homework
from cardschool.progress.records import LESSON, PRACTICE, Attempt, Decided
from cardschool.progress.summary import Topic
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.schema import ATTEMPTS, SAVES, SCHEMA

_AT_ONCE = 2000
"""The most rows that are read in one transaction, so that a class at work is never kept waiting."""
_OF = ATTEMPTS.c
_DECIDED = [_OF[name] for name in Decided._fields]


@dataclass(frozen=True)
class Results:
    """Reads students' records for the teacher. Each query has its own transaction, except within `together`."""

    store: Store
    _open: sql.Connection | None = None

    @contextmanager
    def together(self) -> Iterator["Results"]:
        """Give a `Results` whose queries share one transaction, which is quicker for many small ones."""
        with self.store.transaction() as connection:
            yield Results(self.store, connection)

    def decisions(self, learner: str) -> Iterator[Decided]:
        """Yield all of a learner's decisions, the oldest first."""
        query = sql.select(*_DECIDED).filter_by(learner=learner).order_by("at").limit(_AT_ONCE)
        last = ""
        while rows := self._all(query.where(_OF.at > last)):
            yield from map(Decided._make, rows)
            last = rows[-1].at

    def positions(self, learner: str, times: Collection[str]) -> dict[str, str]:
        """Return the stored positions of the attempts that a learner made at the given times, by time."""
        return dict(self._all(sql.select(_OF.at, _OF.position).filter_by(learner=learner).where(_OF.at.in_(times))))

    def finished(self, learner: str, kind: str, *columns: str) -> list[Any]:
        """Return a row for each of a learner's "lessons" or "games", with `at`, `imported` and the `columns`."""
        table = SCHEMA.tables[kind]
        return self._all(
            sql.select(*(table.c[name] for name in ("at", "imported", *columns))).filter_by(learner=learner)
        )

    def lessons_in_use(self) -> dict[str, set[str]]:
        """Return the ID of each lesson that anyone has results or homework for, with its cells that were answered."""
        if not self.store.exists():
            return {}
        lessons = {name: set[str]() for (name,) in self._all(sql.select(SCHEMA.tables["lessons"].c.name).distinct())}
        for (stored,) in self._all(sql.select(SAVES.c.value).filter_by(name=saved.HOMEWORK.name)):
            lessons |= {name: set() for each in Homework.read(stored).assignments for name in each.lessons}
        for (source,) in self._all(sql.select(_OF.source).where(_OF.source.startswith(f"{LESSON}:")).distinct()):
            lesson, _, cell = source.removeprefix(f"{LESSON}:").partition("#")
            lessons.setdefault(lesson, set()).add(cell)
        return lessons

    def from_sources(self, learners: Collection[str], sources: Collection[str]) -> list[tuple[str, Decided]]:
        """Return the learners' decisions from the given sources, the oldest first, each with its learner's id."""
        query = sql.select(_OF.learner, *_DECIDED).where(_OF.learner.in_(learners), _OF.source.in_(sources))
        return [(row[0], Decided._make(row[1:])) for row in self._all(query.order_by("at"))]

    def practised(self, learners: Collection[str], since: str) -> list[Any]:
        """Count answers in practice since a time, in rows of learner, game, skill, whether imported, and the count."""
        by = _OF.learner, _OF.game, _OF.skill, _OF.imported
        wanted = _OF.learner.in_(learners), _OF.source == PRACTICE, _OF.at >= since
        return self._all(sql.select(*by, sql.func.count()).where(*wanted).group_by(*by))

    def most_missed(self, learners: Collection[str], topic: Topic) -> Attempt | None:
        """Return a miss at the position that most of the learners missed within a topic. The latest wins a tie."""
        misses = sql.select(_OF.learner, _OF.at, _OF.key).filter_by(right=False, imported=False)
        if topic.source:
            misses = misses.filter_by(source=topic.source)
        else:
            misses = misses.filter_by(game=topic.game, skill=topic.skill, idea=topic.idea)
            misses = misses.where(~_OF.source.startswith("lesson:"))
        by_key: dict[str, dict[str, str]] = {}
        for learner, at, key in self._all(misses.where(_OF.learner.in_(learners), _OF.key != "").order_by("at")):
            by_key.setdefault(key, {})[learner] = at
        if not by_key:
            return None
        times = max(by_key.values(), key=lambda by_learner: (len(by_learner), max(by_learner.values())))
        learner = max(times, key=lambda each: times[each])
        return next(iter(StoredProgress(self.store, learner).attempts([times[learner]])), None)

    def _all(self, query: sql.Executable) -> list[Any]:
        with nullcontext(self._open) if self._open else self.store.transaction() as connection:
            return list(connection.execute(query).all())
