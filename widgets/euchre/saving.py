"""A game in progress and the learner's preferences, as they are stored."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from cards.euchre import Game, Rules
from cards.euchre.regulars import Level
from cards.euchre.scoring import TARGETS

GAME, PREFERENCES = "euchre/game", "euchre/preferences"
VERSION = 1
PACES = (1.7, 1.0, 0.3)


@dataclass(frozen=True)
class Setup:
    target: int = 10
    stick: bool = True
    level: Level = Level.CASUAL

    def __str__(self) -> str:
        return f"{self.target} {'stick' if self.stick else 'pass'} {self.level}"

    @classmethod
    def read(cls, text: str) -> "Setup | None":
        every = (cls(target, stick, level) for target in TARGETS for stick in (True, False) for level in Level)
        return next((setup for setup in every if str(setup) == text), None)

    def new_game(self, seed: str) -> Game:
        return Game.from_seed(seed, self.target, Rules(stick_the_dealer=self.stick))


@dataclass
class Preferences:
    setup: str = str(Setup())
    pace: float = 1.0
    ring: bool = True
    coach: bool = False

    def to_data(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def from_data(cls, data: Any) -> "Preferences":
        if not isinstance(data, dict) or data.get("version") != VERSION:
            return cls()
        return cls(**{field.name: data[field.name] for field in fields(cls) if field.name in data})


@dataclass(frozen=True)
class Sitting:
    began: str
    setup: Setup
    game: Game

    def to_data(self) -> dict[str, Any]:
        moves = [", ".join(map(str, deal.moves)) for deal in self.game.deals]
        return {
            "version": VERSION,
            "began": self.began,
            "setup": str(self.setup),
            "seed": self.game.seed,
            "deals": moves,
        }

    @classmethod
    def from_data(cls, data: Any) -> "Sitting":
        """Raises ValueError for anything but a game that replays."""
        try:
            setup = Setup.read(data["setup"])
            if data["version"] != VERSION or setup is None:
                raise ValueError(data)
            first, *later = data["deals"]
            game = setup.new_game(data["seed"]).after_all(first)
            for moves in later:
                game = game.next_deal().after_all(moves)
            return cls(data["began"], setup, game)
        except (KeyError, TypeError) as error:
            raise ValueError(data) from error
