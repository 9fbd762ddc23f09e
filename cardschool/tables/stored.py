"""A table as it is stored: its seats, and its game's seed and moves."""

from dataclasses import asdict
from typing import Any

from cardschool.games import GAMES
from cardschool.progress.records import timestamp
from cardschool.serialization import MALFORMED
from cardschool.tables.table import Player, Table

VERSION, YOU = 2, "you"


def write(table: Table) -> dict[str, Any]:
    return {
        **{name: value for name, value in vars(table).items() if name not in ("away", "long_away")},
        "version": VERSION,
        "setup": str(table.setup),
        "seats": [player and asdict(player) for player in table.seats],
        "game": table.game and table.setup.written(table.game),
    }


def read(data: Any, kind: str = "") -> Table:
    """Raises ValueError for anything but a table that replays. In version 1 a game alone did not say its `kind`."""
    try:
        own = dict(data)
        moved: dict[str, Any] = {"has_moved": True} if data["version"] == 1 else {}
        version = own.pop("version")
        if version == 1 and "seats" not in own:
            alone = {"kind": kind, "alone": True, "host": YOU, "seats": [{"id": YOU}], "match": 1}
            own, version = {**alone, "began": own["began"], "setup": own["setup"], "game": own}, VERSION
        if version not in (1, VERSION) or (setup := GAMES[own["kind"]].setup.read(own["setup"])) is None:
            raise ValueError(data)
        seats = [seat and Player(**seat, **moved) for seat in own["seats"]]
        seats += [None] * (setup.people - len(seats))
        own.update(setup=setup, seats=seats, game=own["game"] and setup.replayed(own["game"]))
        table = Table(**own)
    except MALFORMED as error:
        raise ValueError(data) from error
    if version == 1:  # Its players' pages kept a finished game themselves.
        table.began, table.recorded = timestamp(), table.over
    return table
