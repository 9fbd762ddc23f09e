"""The database: SQLite in the data folder, through SQLAlchemy, migrated by Alembic when it is first used."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from cardschool.folders import data_folder
from cardschool.progress.records import KINDS, History, Unavailable

SCHEMA = sql.MetaData()


def _table(name: str, key: str, /, **columns: Any) -> sql.Table:
    keys = (sql.Column(part, sql.String, primary_key=True) for part in ("learner", key))
    return sql.Table(name, SCHEMA, *keys, *(sql.Column(part, kind, nullable=False) for part, kind in columns.items()))


_TEXT, _WHOLE = sql.String, sql.Integer
_table(
    "attempts", "at", game=_TEXT, skill=_TEXT, idea=_TEXT, source=_TEXT, right=sql.Boolean, loss=sql.Float, level=_WHOLE
)
_table("lessons", "at", name=_TEXT)
_table("games", "at", game=_TEXT, seed=_TEXT, setup=_TEXT, ours=_WHOLE, theirs=_WHOLE, feats=_WHOLE)
_SAVES = _table("saves", "name", value=sql.JSON)


class Store:
    def __init__(self, file: Path | None = None) -> None:
        self.file = file or data_folder() / "cardschool.sqlite3"
        # Without a pool, a file that was missing or damaged works again as soon as it is put right.
        self._engine = sql.create_engine(sql.URL.create("sqlite", database=str(self.file)), poolclass=sql.NullPool)
        sql.event.listen(self._engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
        self._migrated = False

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            if not self._migrated:
                self._migrate()
            with self._engine.begin() as connection:
                yield connection
        except (OSError, sql.exc.SQLAlchemyError, CommandError) as error:
            self._migrated = False
            cause = (
                "it was written by a newer Cardschool"
                if isinstance(error, CommandError)
                else getattr(error, "orig", error)
            )
            raise Unavailable(f"{self.file}: {cause}") from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "cardschool.progress:migrations")
        with self._engine.begin() as config.attributes["connection"]:
            command.upgrade(config, "head")
        self._migrated = True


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
            return connection.scalar(sql.select(_SAVES.c.value).filter_by(learner=self.learner, name=name))

    def save(self, name: str, value: Any) -> None:
        with self.store.transaction() as connection:
            connection.execute(_SAVES.delete().filter_by(learner=self.learner, name=name))
            connection.execute(_SAVES.insert().values(learner=self.learner, name=name, value=value))
