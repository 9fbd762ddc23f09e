"""The learner's latest finished games, kept for review."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from cardschool import progress

VERSION, SAVED_AS = 1, "{}/played"
MOST_GAMES, MOST_BYTES = 20, 190_000


@dataclass(frozen=True)
class Played:
    at: str
    person: int
    transcript: dict[str, Any]


def latest(game: str) -> list[Played]:
    """The newest first."""
    data = progress.current().saved(SAVED_AS.format(game))
    return [Played(**each) for each in data["games"]] if data and data["version"] == VERSION else []


def keep(game: str, new: Played) -> None:
    learner, old = progress.current(), latest(game)
    if not learner.answering or any(each.transcript["deals"] == new.transcript["deals"] for each in old):
        return  # If the old ones could not be read, this would be written over them.
    games = [asdict(each) for each in (new, *old)][:MOST_GAMES]
    while len(json.dumps(games)) > MOST_BYTES:
        games.pop()
    learner.save(SAVED_AS.format(game), {"version": VERSION, "games": games})
