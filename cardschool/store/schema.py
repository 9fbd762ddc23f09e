"""The database's tables as they are today. A change here needs a revision in `migrations/versions`."""

from typing import Any

import sqlalchemy as sql

SCHEMA = sql.MetaData()
_TEXT, _INTEGER = sql.String, sql.Integer


def _table(name: str, /, *keys: str, unique: str = "", **columns: Any) -> sql.Table:
    """Declare a table whose primary key is the text columns `keys`. No column may be null."""
    constraints = [sql.UniqueConstraint(unique, name=f"one_{name}_{unique}")] if unique else []
    return sql.Table(
        name,
        SCHEMA,
        *(sql.Column(key, _TEXT, primary_key=True) for key in keys),
        *(sql.Column(column, kind, nullable=False) for column, kind in columns.items()),
        *constraints,
    )


def _records(name: str, /, **columns: Any) -> sql.Table:
    """Declare the table of one kind of record, with the columns and the index that all kinds share."""
    table = _table(name, "learner", "at", imported=sql.Boolean, key=_TEXT, **columns)
    sql.Index(f"{name}_by_key", table.c.learner, table.c.key)
    return table


OWNED = (
    ATTEMPTS := _records(
        "attempts",
        **dict.fromkeys(("game", "skill", "idea", "source", "position", "move", "grade"), _TEXT),
        right=sql.Boolean,
        loss=sql.Float,
        level=_INTEGER,
        **dict.fromkeys(("best", "aid", "judged", "link"), _TEXT),
    ),
    _records("lessons", name=_TEXT),
    _records(
        "games",
        **dict.fromkeys(("game", "seed", "setup"), _TEXT),
        **dict.fromkeys(("ours", "theirs", "feats", "person"), _INTEGER),
        transcript=sql.JSON,
    ),
    SAVES := _table("saves", "learner", "name", value=sql.JSON),
)
"""The tables whose rows belong to a learner."""
sql.Index("attempts_by_source", ATTEMPTS.c.learner, ATTEMPTS.c.source, ATTEMPTS.c.at)
CLASSES = _table("classes", "id", name=_TEXT, teacher_key=_TEXT, archived=sql.Boolean, unique="name")
LEARNERS = _table("learners", "id", class_id=_TEXT, place=_INTEGER, name=_TEXT, code=_TEXT, unique="code")
SETTINGS = _table("settings", "name", value=_TEXT)
