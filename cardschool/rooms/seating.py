"""A whole class at tables, in one step."""

import secrets
from collections.abc import Sequence
from math import ceil
from typing import Any

from cards.setup import GameSetup
from cardschool.rooms.room import Room, Sitter, new_seed


def seat_everyone(
    learners: Sequence[str], kind: str, setup: GameSetup[Any], hints: bool, duplicate: bool
) -> list[Room]:
    """Drawn by lot, at as few tables as will do, and evenly. Computers fill the rest, and the games have begun."""
    order, count = secrets.SystemRandom().sample(learners, len(learners)), ceil(len(learners) / setup.people)
    round_id, seed, rooms = secrets.token_hex(8) * duplicate, new_seed() * duplicate, []
    for own in (order[table::count] for table in range(count)):
        seats: list[Sitter | None] = [*map(Sitter, own), *[None] * (setup.people - len(own))]
        room = Room(kind=kind, setup=setup, hints=hints, host=own[0], seats=seats, duplicate=round_id, by_teacher=True)
        room.start(room.host, room.step, seed)
        rooms.append(room)
    return rooms
