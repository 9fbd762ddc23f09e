"""Erase the names of removed students from the games that other people played with them."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sql

from cardschool.games import GAMES
from cardschool.store.schema import LEARNERS, SCHEMA

_GAMES = SCHEMA.tables["games"]


def erase_names(connection: sql.Connection, ids: Collection[str]) -> None:
    """Blank these students' names in every stored game. Call this before their own rows are deleted.

    Each player of a game has a copy of it, which says which seat was theirs. That finds the name even if the student
    has since been renamed or moved, and it leaves alone a classmate who has the same name.
    """
    leaving = connection.execute(LEARNERS.select().where(LEARNERS.c.id.in_(ids))).all()
    if not leaving:
        return
    their_names = {name for each in leaving for name in (each.name, f"{each.name} #{each.place}")}
    class_ids = {each.class_id for each in leaving}
    classmates = set(connection.scalars(sql.select(LEARNERS.c.id).where(LEARNERS.c.class_id.in_(class_ids))))
    classmates |= class_ids | {f"{each}/trial" for each in class_ids}

    times = sql.select(_GAMES.c.at).where(_GAMES.c.learner.in_(classmates))
    copies_by_game: dict[tuple[str, str], list[Any]] = {}
    for row in connection.execute(_GAMES.select().where(_GAMES.c.at.in_(times))).all():
        copies_by_game.setdefault((row.at, row.key), []).append(row)

    for copies in copies_by_game.values():
        their_seats = {copy.person for copy in copies if copy.learner in ids}
        other_seats = {copy.person for copy in copies if copy.learner not in ids}
        for copy in copies:
            if copy.learner in ids or not copy.transcript:
                continue
            names = list(copy.transcript.get("names", ()))
            for seat, name in enumerate(names):
                # A student who never made a move has no copy. Games from earlier releases may still name them.
                is_named = name in their_names and copy.learner in classmates and name != _computers_name(copy, seat)
                if seat not in other_seats and (seat in their_seats or is_named):
                    names[seat] = ""
            if names != copy.transcript.get("names", []):
                this_copy = _GAMES.update().filter_by(learner=copy.learner, at=copy.at)
                connection.execute(this_copy.values(transcript=copy.transcript | {"names": names}))


def _computers_name(game: Any, seat: int) -> str:
    """Return the name of the computer player who would sit in a seat of a stored game."""
    setup = GAMES[game.game].setup.read(game.setup) if game.game in GAMES else None
    return setup.regular(seat) if setup and (seat < setup.people or GAMES[game.game].changing_seats) else ""
