"""For each move in a game: the better one, any help that it had, and how the advisor was asked."""

import sqlalchemy as sql
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    for column in ("best", "aid", "judged"):
        op.add_column("attempts", sql.Column(column, sql.String, nullable=False, server_default=""))
