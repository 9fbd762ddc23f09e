"""Attempts, finished lessons, finished games and saves."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None

_TEXT, _WHOLE = sql.String, sql.Integer
_TABLES: dict[tuple[str, str], dict[str, type]] = {
    ("attempts", "at"): dict.fromkeys(("game", "skill", "idea", "source"), _TEXT)
    | {"right": sql.Boolean, "loss": sql.Float, "level": _WHOLE},
    ("lessons", "at"): {"name": _TEXT},
    ("games", "at"): {
        "game": _TEXT,
        "seed": _TEXT,
        "setup": _TEXT,
        "ours": _WHOLE,
        "theirs": _WHOLE,
        "feats": _WHOLE,
    },
    ("saves", "name"): {"value": sql.JSON},
}


def upgrade() -> None:
    for (name, key), columns in _TABLES.items():
        op.create_table(
            name,
            sql.Column("learner", _TEXT, primary_key=True),
            sql.Column(key, _TEXT, primary_key=True),
            *(sql.Column(column, kind, nullable=False) for column, kind in columns.items()),
        )
