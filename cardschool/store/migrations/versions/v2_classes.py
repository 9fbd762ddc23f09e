"""Classes, their learners, and the server's own settings."""

import sqlalchemy as sql
from alembic import op

revision = "2"
down_revision = "1"


def _text(name: str) -> sql.Column[str]:
    return sql.Column(name, sql.String, nullable=False)


def upgrade() -> None:
    op.create_table(
        "classes",
        *map(_text, ("id", "name", "teacher_key")),
        sql.PrimaryKeyConstraint("id"),
        sql.UniqueConstraint("name", name="one_classes_name"),
    )
    op.create_table(
        "learners",
        *map(_text, ("id", "class_id", "name", "code")),
        sql.Column("place", sql.Integer, nullable=False),
        sql.PrimaryKeyConstraint("id"),
        sql.UniqueConstraint("code", name="one_learners_code"),
    )
    op.create_table("settings", _text("name"), _text("value"), sql.PrimaryKeyConstraint("name"))
