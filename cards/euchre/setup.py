"""What is chosen before a game begins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from cards.euchre.game import Game
from cards.euchre.regulars import Level
from cards.euchre.rules import Rules
from cards.euchre.scoring import TARGETS
from cards.setup import GameSetup


@dataclass(frozen=True)
class Setup(GameSetup[Game]):
    target: int = 10
    stick: bool = True
    level: Level = Level.CASUAL

    def __str__(self) -> str:
        return f"{self.target} {'stick' if self.stick else 'pass'} {self.level}"

    @classmethod
    def every(cls) -> Iterator["Setup"]:
        return (cls(*choice) for choice in product(TARGETS, (True, False), Level))

    def new_game(self, seed: str) -> Game:
        return Game.from_seed(seed, self.target, Rules(stick_the_dealer=self.stick))

    def written(self, game: Game) -> dict[str, Any]:
        return {"seed": game.seed, "deals": [", ".join(map(str, deal.moves)) for deal in game.deals]}

    def replayed(self, data: Mapping[str, Any]) -> Game:
        first, *later = data["deals"]
        game = self.new_game(data["seed"]).after_all(first)
        for moves in later:
            game = game.next_deal().after_all(moves)
        return game
