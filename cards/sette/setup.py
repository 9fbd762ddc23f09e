"""What is chosen before a table opens."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from cards.sette.dealers import Dealer, Reader, StandAt
from cards.sette.game import Game
from cards.sette.rules import CASA_FERRI, PEOPLE, Rules
from cards.setup import GameSetup

LENGTHS = (6, 12, 200)
"""Rounds, unless the last is called sooner. The longest stands for no limit."""


@dataclass(frozen=True)
class Setup(GameSetup[Game]):
    people: int = 4
    classic: bool = False
    reads: bool = True
    """Whether computer dealers read the table, or stand at 5."""
    rounds: int = LENGTHS[0]

    def __str__(self) -> str:
        return (
            f"{self.people} {'classic' if self.classic else 'ferri'} {'reads' if self.reads else 'five'} {self.rounds}"
        )

    @classmethod
    def every(cls) -> Iterator["Setup"]:
        return (cls(*choice) for choice in product(PEOPLE, (False, True), (True, False), LENGTHS))

    @property
    def dealer(self) -> Dealer:
        return Reader() if self.reads else StandAt(5)

    def new_game(self, seed: str) -> Game:
        return Game.from_seed(seed, self.people, Rules.classic() if self.classic else CASA_FERRI, self.rounds)

    def written(self, game: Game) -> dict[str, Any]:
        moves = [", ".join(map(str, round.moves)) for round in game.rounds]
        return {"seed": game.seed, "deals": moves, "last_round": game.last_round}

    def replayed(self, data: Mapping[str, Any]) -> Game:
        first, *later = data["deals"]
        game = replace(self.new_game(data["seed"]), last_round=int(data["last_round"])).after_all(first)
        for moves in later:
            game = game.next_round().after_all(moves)
        return game
