"""One learner's part of the store."""

from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sql

from cardschool.progress.records import KINDS, History
from cardschool.store import Store
from cardschool.store.schema import SAVES, SCHEMA


@dataclass(frozen=True)
class StoreKeeper:
    store: Store
    learner: str

    def history(self) -> History:
        with self.store.transaction() as connection:
            found: dict[str, Any] = {}
            for kind, shape in KINDS.items():
                table = SCHEMA.tables[kind]
                own = sql.select(*list(table.c)[1:]).where(table.c.learner == self.learner).order_by(table.c.at)
                found[kind] = tuple(shape(**row._asdict()) for row in connection.execute(own))
            return History(**found)

    def add(self, history: History) -> None:
        """All or nothing. A record that is already there stays as it is."""
        with self.store.transaction() as connection:
            for kind in KINDS:
                table, records = SCHEMA.tables[kind], getattr(history, kind)
                if not records:
                    continue
                since = table.c.at >= min(record.at for record in records)
                known = set(connection.scalars(sql.select(table.c.at).where(table.c.learner == self.learner, since)))
                if rows := [asdict(record) | {"learner": self.learner} for record in records if record.at not in known]:
                    connection.execute(table.insert(), rows)

    def saved(self, name: str) -> Any:
        with self.store.transaction() as connection:
            return connection.scalar(sql.select(SAVES.c.value).filter_by(learner=self.learner, name=name))

    def save(self, name: str, value: Any) -> None:
        with self.store.transaction() as connection:
            connection.execute(SAVES.delete().filter_by(learner=self.learner, name=name))
            if value is not None:
                connection.execute(SAVES.insert().values(learner=self.learner, name=name, value=value))

    def holding(self) -> bool:
        return False
