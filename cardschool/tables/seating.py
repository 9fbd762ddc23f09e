"""A whole class at tables, in one step."""

import secrets
from collections.abc import Sequence
from math import ceil
from typing import Any

from cards.setup import GameSetup
from cardschool.tables.table import Player, Table, new_seed


def seat_everyone(
    learners: Sequence[str], kind: str, setup: GameSetup[Any], hints: bool, duplicate: bool
) -> list[Table]:
    """Drawn by lot, at as few tables as will do, and evenly. Computers fill the rest, and the games have begun."""
    order, count = secrets.SystemRandom().sample(learners, len(learners)), ceil(len(learners) / setup.people)
    round_id, seed, tables = secrets.token_hex(8) * duplicate, new_seed() * duplicate, []
    for own in (order[first::count] for first in range(count)):
        seats: list[Player | None] = [*map(Player, own), *[None] * (setup.people - len(own))]
        table = Table(
            kind=kind, setup=setup, hints=hints, host=own[0], seats=seats, duplicate=round_id, by_teacher=True
        )
        table.go_on(seed)
        tables.append(table)
    return tables
