"""Each decision's position, move and grade; exercises known by their cells; and games kept with their moves."""

from datetime import datetime
from typing import Any

import sqlalchemy as sql
from alembic import op

from cardschool.progress.records import first_sources, timestamp

revision = "3"
down_revision = "2"

_TEXT = sql.String, ""
_ADDED: dict[str, dict[str, tuple[Any, Any]]] = {
    "attempts": {"position": _TEXT, "move": _TEXT, "grade": _TEXT},
    "lessons": {},
    "games": {"person": (sql.Integer, "0"), "transcript": (sql.JSON, "null")},
}


def upgrade() -> None:
    for name, own in _ADDED.items():
        for column, (kind, default) in {**own, "imported": (sql.Boolean, sql.false()), "key": _TEXT}.items():
            op.add_column(name, sql.Column(column, kind, nullable=False, server_default=default))
        op.create_index(f"{name}_by_key", name, ["learner", "key"])
    connection, schema = op.get_bind(), sql.MetaData()
    attempts, games, saves = (
        sql.Table(name, schema, autoload_with=connection) for name in ("attempts", "games", "saves")
    )

    in_lessons = attempts.update().where(attempts.c.source.startswith("lesson:"))
    connection.execute(
        in_lessons.values(source=sql.case(first_sources(), value=attempts.c.source, else_=attempts.c.source))
    )
    connection.execute(games.update().values(key=games.c.game + "/" + games.c.seed))

    for learner, name, value in connection.execute(saves.select()).all():
        own_row = (saves.c.learner == learner) & (saves.c.name == name)
        if name == "board" and value and (asked := value.get("question")):
            asked["source"] = first_sources().get(asked["source"], asked["source"])
            connection.execute(saves.update().where(own_row).values(value=value))
        elif name.endswith("/played") and value:
            for played in value["games"]:
                _keep(connection, games, learner, name.removesuffix("/played"), played)
            connection.execute(saves.delete().where(own_row))


def _keep(connection: sql.Connection, games: sql.Table, learner: str, game: str, played: dict[str, Any]) -> None:
    """A game against the computer has a row already. One with friends had none."""
    at = timestamp(datetime.fromisoformat(played["at"]))
    which, moves = {"learner": learner, "at": at}, {"person": played["person"], "transcript": played["transcript"]}
    if not connection.execute(games.update().filter_by(**which).values(moves)).rowcount:
        unknown = {"seed": "", "setup": "", "ours": 0, "theirs": 0, "feats": 0}
        connection.execute(games.insert().values(which | moves | unknown | {"game": game}))
