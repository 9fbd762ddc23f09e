"""A game in progress and the learner's preferences, as they are stored."""

from dataclasses import asdict, dataclass, fields
from typing import Any, Generic

from cards.setup import Game, GameSetup
from cardschool.saved import fields_in

GAME, PREFERENCES = "{}/game", "{}/preferences"
"""The names that they are saved under, for each game."""
VERSION = 1
PACES = (1.7, 1.0, 0.3)


@dataclass
class Preferences:
    setup: str = ""
    pace: float = 1.0
    ring: bool = True
    coach: bool = False

    def to_data(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def from_data(cls, data: Any) -> "Preferences":
        saved = fields_in(data, VERSION)
        return cls(**{field.name: saved[field.name] for field in fields(cls) if field.name in saved})


@dataclass(frozen=True)
class Sitting(Generic[Game]):
    began: str
    setup: GameSetup[Game]
    game: Game

    def to_data(self) -> dict[str, Any]:
        return {"version": VERSION, "began": self.began, "setup": str(self.setup), **self.setup.written(self.game)}

    @classmethod
    def from_data(cls, data: Any, kind: type[GameSetup[Game]]) -> "Sitting[Game]":
        """Raises ValueError for anything but a game that replays."""
        try:
            setup = kind.read(data["setup"])
            if data["version"] != VERSION or setup is None:
                raise ValueError(data)
            return cls(data["began"], setup, setup.replayed(data))
        except (KeyError, TypeError) as error:
            raise ValueError(data) from error
