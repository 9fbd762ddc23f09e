"""Tells a damaged SQLite file from one that only cannot be used just now, such as on a full disk."""

import json
import math
import sqlite3
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import sqlalchemy as sql

from cardschool import saved
from cardschool.classes.class_question import QuestionState
from cardschool.classes.homework import Homework
from cardschool.progress.records import Unavailable, is_storable_text, timestamp
from cardschool.serialization import CONVERTER, MALFORMED
from cardschool.store import Store
from cardschool.store.schema import CLASSES, LEARNERS, SAVES, SCHEMA

_SIGNS_OF_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # A table or a column is missing.
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
}
_CLASS_VALUES: dict[str, type] = {saved.HOMEWORK.name: Homework, saved.CLASS_QUESTION.name: QuestionState}
"""The saved values that are checked in full, because the server would take a damaged one for an empty one.

A learner's page reports its own damaged values.
"""
_LARGEST_INTEGER = 2**31 - 1
"""The largest integer that a column in PostgreSQL takes."""


def is_damaged(store: Store) -> bool:
    """Check the structure of a SQLite store and every value in it. Raise `Unavailable` if it cannot be checked."""
    try:
        with store.transaction() as connection:
            if connection.exec_driver_sql("PRAGMA integrity_check").scalars().all() != ["ok"]:
                return True
            for table in SCHEMA.sorted_tables:
                _check_table(connection, table)
            in_no_class = sql.select(LEARNERS.c.id).where(LEARNERS.c.class_id.not_in(sql.select(CLASSES.c.id)))
            return connection.scalar(in_no_class.limit(1)) is not None
    except (*MALFORMED, OverflowError, AssertionError):  # These come from the checks, or from migrating an old store.
        return True
    except Unavailable as error:
        if is_caused_by_damage(error):
            return True
        raise


def is_caused_by_damage(error: Unavailable) -> bool:
    """Say whether a store failed because of what is in it, and not because of a lock, the disk or a permission."""
    if isinstance(error.__cause__, sql.exc.NoSuchTableError | sql.exc.CompileError):  # An old store lacks a part.
        return True
    return error_code(error) in _SIGNS_OF_DAMAGE


def error_code(error: Unavailable) -> int | None:
    """Return SQLite's primary result code for a failure, or None if the failure did not come from SQLite."""
    cause = getattr(error.__cause__, "orig", None)
    if not isinstance(cause, sqlite3.Error):
        return None
    return getattr(cause, "sqlite_errorcode", sqlite3.SQLITE_MISMATCH) & 0xFF  # Text that is not UTF-8 has no code.


def _check_table(connection: sql.Connection, table: sql.Table) -> None:
    """Raise ValueError, or another of `MALFORMED`, at the first value that Cardschool could not have written."""
    kinds = {column.name: type(column.type) for column in table.columns}
    unconverted = (sql.type_coerce(column, sql.types.NullType()).label(column.name) for column in table.columns)
    with connection.execute(sql.select(*unconverted)) as result:
        for values in result:
            row = dict(zip(kinds, values, strict=True))
            if not all(_fits(row[name], kind) for name, kind in kinds.items()):
                raise ValueError(table.name)
            _check_row(table, row)


def _fits(value: object, kind: type) -> bool:
    """Say whether a value suits its column. SQLite itself lets any column hold anything."""
    if kind is sql.Boolean:
        return value in (0, 1)
    if kind is sql.Integer:
        return isinstance(value, int) and abs(value) <= _LARGEST_INTEGER
    if kind is sql.Float:
        return isinstance(value, int | float) and math.isfinite(value)
    return isinstance(value, str) and "\0" not in value


def _check_row(table: sql.Table, row: Mapping[str, Any]) -> None:
    if "at" in row:
        timestamp(datetime.fromisoformat(row["at"]))
    if "transcript" in row and not isinstance(_read_json(row["transcript"]), dict | None):
        raise ValueError("transcript")
    if table is CLASSES or table is LEARNERS:
        if not all(text and is_storable_text(text) for text in row.values() if isinstance(text, str)):
            raise ValueError(table.name)
    elif table is SAVES:
        value = _read_json(row["value"])
        if not isinstance(value, dict) and not row["name"].startswith("unreadable/"):
            raise ValueError(row["name"])
        if row["name"] in _CLASS_VALUES:
            CONVERTER.structure(value, _CLASS_VALUES[row["name"]])


def _read_json(text: str) -> object:
    def refuse(constant: str) -> None:
        raise ValueError(constant)

    return json.loads(text, parse_constant=refuse)
