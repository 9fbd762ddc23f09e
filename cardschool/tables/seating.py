"""Seating a whole class at tables in one step."""

import secrets
from collections.abc import Sequence
from math import ceil
from typing import Any

from cards.setup import GameSetup
from cardschool.tables.players import Player
from cardschool.tables.table import Table, new_seed


def seat_everyone(
    learners: Sequence[str], kind: str, setup: GameSetup[Any], hints: bool, duplicate: bool
) -> list[Table]:
    """Seat the learners at random, spread evenly over as few tables as will do, and start the games.

    Computers fill the other seats. With `duplicate`, every table is dealt the same cards.
    """
    order = secrets.SystemRandom().sample(learners, len(learners))
    count = ceil(len(learners) / setup.people)
    round_id = secrets.token_hex(8) if duplicate else ""
    seed = new_seed() if duplicate else ""
    tables = []
    for group in (order[first::count] for first in range(count)):
        seats: list[Player | None] = [*map(Player, group), *[None] * (setup.people - len(group))]
        table = Table(
            kind=kind, setup=setup, hints=hints, host=group[0], seats=seats, duplicate=round_id, by_teacher=True
        )
        table.go_on(seed)
        tables.append(table)
    return tables
