"""The `ProgressStore` that reads and writes one learner's part of the database."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import sqlalchemy as sql

from cardschool.progress.records import KINDS, Attempt, FinishedGame, History, Unavailable
from cardschool.progress.store import Write
from cardschool.progress.summary import VERSION, Summary
from cardschool.saved.changes import Change
from cardschool.saved.declaration import WriteRejected
from cardschool.serialization import read_versioned, versioned
from cardschool.store import Store
from cardschool.store.schema import CLASSES, LEARNERS, SAVES, SCHEMA

_KEYS_AT_ONCE = 500
_SUMMARIES = {False: "summary", True: "summary/earned"}
"""The names that the two summaries are saved under, by whether they leave out imported records."""


@dataclass(frozen=True)
class StoredProgress:
    """A `ProgressStore` in the database. `learner` may also be the id of a class, which has saved values too."""

    store: Store
    learner: str
    enrolled: bool = False
    """Whether the learner has been seen in a class. If so, nothing more is written once they are gone from it."""

    def summary(self, earned: bool = False) -> Summary:
        """Return what the record adds up to. With `earned`, imported records are left out."""
        with self.store.transaction() as connection:
            whole = self._kept_summary(connection, False)
            return self._kept_summary(connection, True) if earned and whole.has_imports else whole

    def history(self) -> History:
        with self.store.transaction() as connection:
            return self._history(connection)

    def games(self, game: str, most: int, up_to: str = "") -> tuple[FinishedGame, ...]:
        query = self._select("games").filter_by(game=game).order_by(sql.desc("at")).limit(most)
        if up_to:
            query = query.where(sql.column("at") <= up_to)
        with self.store.transaction() as connection:
            return tuple(FinishedGame(**row) for row in connection.execute(query).mappings())

    def attempts(self, times: Sequence[str]) -> tuple[Attempt, ...]:
        query = self._select("attempts").where(sql.column("at").in_(times)).order_by("at")
        with self.store.transaction() as connection:
            return tuple(Attempt(**row) for row in connection.execute(query).mappings())

    def write(self, write: Write) -> None:
        try:
            if isinstance(write, History):
                self.add(write)
            else:
                self._change(write)
        except Unavailable as error:
            if isinstance(error.__cause__, sql.exc.DataError | sql.exc.IntegrityError):  # Trying again would not help.
                raise WriteRejected.for_part(type(error.__cause__).__name__) from error
            raise

    def add(self, history: History) -> None:
        """Add the records that are not stored yet, and update the stored summaries in the same transaction."""
        with self.store.transaction() as connection:
            if self._was_removed(connection):
                return
            new = History(*(self._new(connection, kind, getattr(history, kind)) for kind in KINDS))
            whole = self._summary(connection, False)
            imports = len(new.earned()) < len(new)
            # Until something is imported, the earned summary is the whole one. An import falls among the old records,
            # so then all are summed again.
            old = {False: None if imports else whole}
            if whole and whole.has_imports:
                old[True] = self._summary(connection, True)
            elif imports or not whole:
                self._save(connection, _SUMMARIES[True], None)
            met = {earned: self._met(connection, new.earned(), earned) for earned in old}
            for kind in KINDS:
                rows = [{**vars(record), "key": getattr(record, "key", "")} for record in getattr(new, kind)]
                if rows:
                    connection.execute(SCHEMA.tables[kind].insert().values(learner=self.learner), rows)
            for earned, before in old.items():
                summary = before.after(new.earned(), met[earned]) if before else self._summarize(connection, earned)
                self._save(connection, _SUMMARIES[earned], versioned(summary, VERSION))

    def saved(self, name: str) -> Any:
        with self.store.transaction() as connection:
            return self._saved(connection, name)

    def all_saved(self, prefix: str = "") -> dict[str, Any]:
        query = sql.select(SAVES.c.name, SAVES.c.value).filter_by(learner=self.learner).order_by("name")
        with self.store.transaction() as connection:
            rows = connection.execute(query.where(SAVES.c.name.startswith(prefix, autoescape=True)))
            return {row.name: row.value for row in rows}

    def holding(self) -> bool:
        return False

    def _change(self, change: Change) -> None:
        with self.store.transaction() as connection:
            if not self._was_removed(connection):
                for name, data in change.rows_to_write(self._saved(connection, change.name)).items():
                    self._save(connection, name, data)

    def _was_removed(self, connection: sql.Connection) -> bool:
        """Say whether a learner or class that was once enrolled is no longer in the database."""
        if not self.enrolled:
            return False
        ids = {LEARNERS: self.learner, CLASSES: self.learner.partition("/")[0]}
        return not any(connection.scalar(sql.select(table.c.id).filter_by(id=key)) for table, key in ids.items())

    def _select(self, kind: str) -> sql.Select[Any]:
        table = SCHEMA.tables[kind]
        return sql.select(*(table.c[each.name] for each in fields(KINDS[kind]))).where(table.c.learner == self.learner)

    def _history(self, connection: sql.Connection) -> History:
        found: list[Any] = [
            tuple(shape(**row) for row in connection.execute(self._select(kind).order_by("at")).mappings())
            for kind, shape in KINDS.items()
        ]
        return History(*found)

    def _new(self, connection: sql.Connection, kind: str, records: tuple[Any, ...]) -> tuple[Any, ...]:
        """Return those of the records that are not stored yet."""
        if not records:
            return ()
        table = SCHEMA.tables[kind]
        times = [record.at for record in records]
        query = sql.select(table.c.at).where(
            table.c.learner == self.learner, table.c.at.between(min(times), max(times))
        )
        known = set(connection.scalars(query))
        return tuple(record for record in records if record.at not in known)

    def _met(self, connection: sql.Connection, new: History, earned: bool) -> set[str]:
        """Return the keys of new records that stored records have too. With `earned`, imported ones do not count."""
        met: set[str] = set()
        for kind in ("attempts", "games"):
            table = SCHEMA.tables[kind]
            query = sql.select(table.c.key).filter_by(learner=self.learner)
            if earned:
                query = query.filter_by(imported=False)
            keys = [record.key for record in getattr(new, kind) if record.key]
            for first in range(0, len(keys), _KEYS_AT_ONCE):
                met.update(connection.scalars(query.where(table.c.key.in_(keys[first : first + _KEYS_AT_ONCE]))))
        return met

    def _summary(self, connection: sql.Connection, earned: bool) -> Summary | None:
        """Return the stored summary, or None if it is missing, damaged or of another version."""
        return read_versioned(self._saved(connection, _SUMMARIES[earned]), Summary, VERSION)

    def _kept_summary(self, connection: sql.Connection, earned: bool) -> Summary:
        """Return the stored summary, first working it out and storing it if need be."""
        if not (summary := self._summary(connection, earned)):
            summary = self._summarize(connection, earned)
            if summary.records:
                self._save(connection, _SUMMARIES[earned], versioned(summary, VERSION))
        return summary

    def _summarize(self, connection: sql.Connection, earned: bool) -> Summary:
        history = self._history(connection)
        return Summary().after(history.earned() if earned else history)

    def _saved(self, connection: sql.Connection, name: str) -> Any:
        return connection.scalar(sql.select(SAVES.c.value).filter_by(learner=self.learner, name=name))

    def _save(self, connection: sql.Connection, name: str, value: Any) -> None:
        connection.execute(SAVES.delete().filter_by(learner=self.learner, name=name))
        if value is not None:
            connection.execute(SAVES.insert().values(learner=self.learner, name=name, value=value))
