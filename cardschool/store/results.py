"""What a teacher's pages and exports ask of many records at once."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from cardschool.progress.records import PRACTICE, Attempt, Decided
from cardschool.progress.summary import Topic
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.schema import ATTEMPTS, SCHEMA

_AT_ONCE = 2000
"""Rows in one transaction, so that a class at work is never kept waiting."""
_OF = ATTEMPTS.c
_DECIDED = [_OF[name] for name in Decided._fields]


@dataclass(frozen=True)
class Results:
    store: Store
    _open: sql.Connection | None = None

    @contextmanager
    def together(self) -> Iterator["Results"]:
        """For many small questions, in one transaction."""
        with self.store.transaction() as connection:
            yield Results(self.store, connection)

    def decisions(self, learner: str) -> Iterator[Decided]:
        """Oldest first."""
        query, last = sql.select(*_DECIDED).filter_by(learner=learner).order_by("at").limit(_AT_ONCE), ""
        while rows := self._all(query.where(_OF.at > last)):
            yield from map(Decided._make, rows)
            last = rows[-1].at

    def positions(self, learner: str, times: Collection[str]) -> dict[str, str]:
        """Return the stored positions of the attempts that a learner made at the given times, by time."""
        return dict(self._all(sql.select(_OF.at, _OF.position).filter_by(learner=learner).where(_OF.at.in_(times))))

    def finished(self, learner: str, kind: str, *columns: str) -> list[Any]:
        """Of their lessons or games: each one's time, whether it was imported, and the columns."""
        table = SCHEMA.tables[kind]
        return self._all(
            sql.select(*(table.c[name] for name in ("at", "imported", *columns))).filter_by(learner=learner)
        )

    def from_sources(self, learners: Collection[str], sources: Collection[str]) -> list[tuple[str, Decided]]:
        query = sql.select(_OF.learner, *_DECIDED).where(_OF.learner.in_(learners), _OF.source.in_(sources))
        return [(row[0], Decided._make(row[1:])) for row in self._all(query.order_by("at"))]

    def practised(self, learners: Collection[str], since: str) -> list[Any]:
        """Counts of answers, by learner, game, skill and whether they were imported."""
        by = _OF.learner, _OF.game, _OF.skill, _OF.imported
        wanted = _OF.learner.in_(learners), _OF.source == PRACTICE, _OF.at >= since
        return self._all(sql.select(*by, sql.func.count()).where(*wanted).group_by(*by))

    def most_missed(self, learners: Collection[str], topic: Topic) -> Attempt | None:
        """A miss at the position that most of them missed within a topic, or among equals the latest."""
        about = (
            {"source": topic.source} if topic.source else {"game": topic.game, "skill": topic.skill, "idea": topic.idea}
        )
        misses = sql.select(_OF.learner, _OF.at, _OF.key).filter_by(right=False, imported=False, **about)
        misses = misses if topic.source else misses.where(~_OF.source.startswith("lesson:"))
        by_key: dict[str, dict[str, str]] = {}
        for learner, at, key in self._all(misses.where(_OF.learner.in_(learners), _OF.key != "").order_by("at")):
            by_key.setdefault(key, {})[learner] = at
        if not by_key:
            return None
        times = max(by_key.values(), key=lambda own: (len(own), max(own.values())))
        learner = max(times, key=lambda each: times[each])
        return next(iter(StoredProgress(self.store, learner).attempts([times[learner]])), None)

    def _all(self, query: sql.Executable) -> list[Any]:
        with nullcontext(self._open) if self._open else self.store.transaction() as connection:
            return list(connection.execute(query).all())
