"""A way back to each exercise that was answered, an index for homework, and classes that are put away."""

import sqlalchemy as sql
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("attempts", sql.Column("link", sql.String, nullable=False, server_default=""))
    op.create_index("attempts_by_source", "attempts", ["learner", "source", "at"])
    op.add_column("classes", sql.Column("archived", sql.Boolean, nullable=False, server_default=sql.false()))
