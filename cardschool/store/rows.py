"""Reads and writes whole rows for backups. JSON stays as its text, so that even a damaged value can be copied."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sql

from cardschool.store.schema import OWNED

Rows = Sequence[sql.Row[Any]]
_AT_ONCE = 2000


def read(connection: sql.Connection, table: sql.Table, **having: str) -> Iterator[Rows]:
    """Yield a table's rows in batches. With `having`, yield only the rows whose columns have those values."""
    columns = [sql.cast(each, sql.Text).label(each.name) if _is_json(each) else each for each in table.columns]
    conditions = [table.c[name] == value for name, value in having.items()]
    with connection.execute(sql.select(*columns).where(*conditions)) as result:
        yield from result.partitions(_AT_ONCE)


def write(connection: sql.Connection, table: sql.Table, rows: Rows) -> None:
    """Insert a batch of rows that `read` gave."""
    columns = [sql.column(each.name, None if _is_json(each) else each.type) for each in table.columns]
    connection.execute(sql.table(table.name, *columns).insert(), [row._asdict() for row in rows])


def copy(source: sql.Connection, target: sql.Connection, table: sql.Table, **having: str) -> None:
    """Copy the rows that `read` would give to another database."""
    for batch in read(source, table, **having):
        write(target, table, batch)


def copy_work(source: sql.Connection, target: sql.Connection, owner: str) -> None:
    """Copy the records and saved values of one learner or class to another database."""
    for table in OWNED:
        copy(source, target, table, learner=owner)


def owners(connection: sql.Connection) -> set[str]:
    """Return the ids of everyone who has a record or a saved value."""
    return {owner for table in OWNED for owner in connection.scalars(sql.select(table.c.learner).distinct())}


def _is_json(column: sql.ColumnElement[Any]) -> bool:
    return isinstance(column.type, sql.JSON)
