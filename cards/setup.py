"""What is chosen before a game begins. With a seed and the moves, it is all that need be stored."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, Self, TypeVar

Game = TypeVar("Game")


class GameSetup(Generic[Game]):
    """A frozen dataclass whose `str()` is how it is stored."""

    @classmethod
    def every(cls) -> Iterator[Self]:
        raise NotImplementedError

    @classmethod
    def read(cls, text: str) -> Self | None:
        return next((setup for setup in cls.every() if str(setup) == text), None)

    def new_game(self, seed: str) -> Game:
        raise NotImplementedError

    def written(self, game: Game) -> dict[str, Any]:
        """The seed and the moves, for JSON."""
        raise NotImplementedError

    def replayed(self, data: Mapping[str, Any]) -> Game:
        raise NotImplementedError
