"""Writing a table as plain data and reading it back. Its game is stored as a seed and moves."""

from dataclasses import asdict
from typing import Any

from cardschool.games import GAMES
from cardschool.progress.records import timestamp
from cardschool.serialization import MALFORMED
from cardschool.tables.players import Latecomer, Player
from cardschool.tables.table import Table

VERSION = 3
_NOT_STORED = ("away", "long_away", "comings_and_goings")
YOU = "you"
"""The learner's player id in a game alone."""


def write(table: Table) -> dict[str, Any]:
    return {
        **{name: value for name, value in vars(table).items() if name not in _NOT_STORED},
        "version": VERSION,
        "setup": str(table.setup),
        "seats": [player and asdict(player) for player in table.seats],
        "latecomers": list(map(asdict, table.latecomers)),
        "game": table.game and table.setup.written(table.game),
    }


def read(data: Any, kind: str = "") -> Table:
    """Rebuild a stored table. Raises ValueError for anything but a table that replays.

    `kind` is needed for version 1, in which a game alone did not say which game it was.
    """
    try:
        fields = dict(data)
        moved: dict[str, Any] = {"has_moved": True} if data["version"] == 1 else {}
        version = fields.pop("version")
        if version == 1 and "seats" not in fields:
            alone = {"kind": kind, "alone": True, "host": YOU, "seats": [{"id": YOU}], "match": 1}
            fields = {**alone, "began": fields["began"], "setup": fields["setup"], "game": fields}
            version = VERSION
        if version not in (1, 2, VERSION) or (setup := GAMES[fields["kind"]].setup.read(fields["setup"])) is None:
            raise ValueError(data)
        seats = [seat and Player(**seat, **moved) for seat in fields["seats"]]
        seats += [None] * (setup.people - len(seats))
        fields.update(setup=setup, seats=seats, game=fields["game"] and setup.replayed(fields["game"]))
        fields["latecomers"] = [Latecomer(**each) for each in fields.get("latecomers", ())]
        table = Table(**fields)
    except MALFORMED as error:
        raise ValueError(data) from error
    if version == 1:  # Its players' pages kept a finished game themselves.
        table.began, table.recorded = timestamp(), table.over
    return table
