"""The database: SQLite in the data folder, or the PostgreSQL database that `CARDSCHOOL_DATABASE` names.

Start with `Store` below, which connects through SQLAlchemy and migrates with Alembic on first use. `schema.py` has the
tables, `progress.py` keeps one learner's record, and `results.py` answers a teacher's queries.
"""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from cardschool.files import server_locks
from cardschool.files.folders import DATABASE, data_folder, holds_something
from cardschool.progress.records import Unavailable
from cardschool.store.schema import SETTINGS

_ONE_AT_A_TIME = {
    "sqlite": ("PRAGMA secure_delete = ON", "BEGIN IMMEDIATE"),
    "postgresql": ("SELECT pg_advisory_xact_lock(7501)",),
}
"""The statements that begin a transaction. Transactions are short and take turns, so none has to allow for another."""
_SERVING = 7502
"""The PostgreSQL lock that every running server shares."""


class WrittenByNewerVersion(Unavailable):
    """The database has a version that this Cardschool does not know."""


class Store:
    """Access to the database. Any failure of it is raised as `Unavailable`."""

    def __init__(self, file: Path | None = None, patience: int = 8) -> None:
        """Use a SQLite `file`, or else the usual database. A transaction waits `patience` seconds for its turn."""
        self.file = file or data_folder() / "cardschool.sqlite3"
        setting = "" if file else os.environ.get(DATABASE, "").strip()
        self._engine = _postgresql(setting, patience) if setting else _sqlite(self.file, patience)
        self.where = self._engine.url.set(query={}).render_as_string() if setting else str(self.file)
        sql.event.listen(self._engine, "begin", _lock_the_database)
        self.is_a_file = not setting
        self._migrated = False

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        """Give a connection that has the database to itself. The first use creates or migrates the database."""
        with self._naming_failures():
            if not self._migrated:
                self._migrate()
            with self._engine.begin() as connection:
                yield connection

    def exists(self) -> bool:
        """Say whether the database has been set up. Unlike a transaction, this never creates it."""
        if self.is_a_file:
            return holds_something(self.file)
        with self._naming_failures():
            return sql.inspect(self._engine).has_table("alembic_version")

    def cookie_secret(self) -> str:
        """Return the secret that signs cookies.

        It is made once and kept, so that people stay signed in after a restart.
        """
        with self.transaction() as connection:
            secret = connection.scalar(sql.select(SETTINGS.c.value).filter_by(name="cookie secret"))
            if secret is None:
                secret = secrets.token_hex()
                connection.execute(SETTINGS.insert().values(name="cookie secret", value=secret))
            return str(secret)

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Mark the store as in use by a server. The server starts even where that cannot be done, as on a full disk."""
        with ExitStack() as marks:
            with suppress(OSError, sql.exc.SQLAlchemyError):
                if self.is_a_file:
                    self.file.parent.mkdir(parents=True, exist_ok=True)
                    marks.enter_context(server_locks.own_folder(self.file.parent))
                else:
                    connection = self._engine.connect()
                    marks.callback(connection.invalidate)
                    connection.exec_driver_sql(f"SELECT pg_advisory_lock_shared({_SERVING})")
                    connection.commit()
            yield

    def is_being_served(self) -> bool:
        """Say whether a running server has marked the store as in use."""
        if self.is_a_file:
            return server_locks.clear_abandoned(self.file.parent)
        with self.transaction() as connection:
            return not connection.exec_driver_sql(f"SELECT pg_try_advisory_xact_lock({_SERVING})").scalar()

    @contextmanager
    def _naming_failures(self) -> Iterator[None]:
        """Turn any failure of the database into `Unavailable`, with a message that names it and the cause."""
        try:
            yield
        except (OSError, sql.exc.SQLAlchemyError, CommandError) as error:
            self._migrated = False
            if isinstance(error, CommandError):
                raise WrittenByNewerVersion(f"{self.where}: it was written by a newer Cardschool") from error
            cause = " ".join(str(getattr(error, "orig", error)).split())
            raise Unavailable(f"{self.where}: {cause}") from error

    def _migrate(self) -> None:
        if self.is_a_file:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            if not self.file.exists():
                self.file.touch(0o600)  # It holds students' names and codes.
        config = Config()
        config.set_main_option("script_location", "cardschool.store:migrations")
        with self._engine.begin() as config.attributes["connection"]:
            command.upgrade(config, "head")
        self._migrated = True


def _lock_the_database(connection: sql.Connection) -> None:
    for statement in _ONE_AT_A_TIME[connection.engine.name]:
        connection.exec_driver_sql(statement)


def _sqlite(file: Path, patience: int) -> sql.Engine:
    # Without a pool, a file that was missing or damaged works again as soon as it is put right.
    url = sql.URL.create("sqlite", database=str(file))
    return sql.create_engine(url, poolclass=sql.NullPool, connect_args={"timeout": patience})


def _postgresql(setting: str, patience: int) -> sql.Engine:
    try:
        url = sql.make_url(setting)
        if url.get_backend_name() not in ("postgresql", "postgres"):
            raise ValueError(url.drivername)
    except (sql.exc.ArgumentError, ValueError):
        raise Unavailable(f"{DATABASE} should look like postgresql://user:password@host/database") from None
    try:
        url = url.set(drivername="postgresql+psycopg")
        engine = sql.create_engine(url, pool_pre_ping=True, connect_args={"connect_timeout": patience})
    except ImportError:
        raise Unavailable('PostgreSQL needs its driver: in a clone, pip install ".[postgres]"') from None
    wait = f"SET LOCAL lock_timeout = '{patience}s'"
    sql.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(wait))
    return engine
