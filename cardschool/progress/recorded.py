"""Games that were played with real cards, and tapped in."""

from dataclasses import dataclass
from datetime import datetime

MOST_GAMES, MOST_DEALS, LONGEST = 30, 40, 300
"""The last is the characters in one deal's text."""


@dataclass(frozen=True)
class RealGame:
    at: str
    """When it began."""
    setup: str = ""
    deals: tuple[str, ...] = ()
    """Each as the text of a position."""

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.at)
        if len(self.deals) > MOST_DEALS or max(map(len, (self.at, self.setup, *self.deals))) > LONGEST:
            raise ValueError(self)


@dataclass(frozen=True)
class Recorded:
    games: tuple[RealGame, ...] = ()
    """The oldest first."""

    def __or__(self, other: "Recorded") -> "Recorded":
        """Of two copies of a game, the one that goes further."""
        both = sorted((*self.games, *other.games), key=lambda game: (game.at, len("".join(game.deals))))
        return Recorded(tuple({game.at: game for game in both}.values())[-MOST_GAMES:])

    def with_game(self, game: RealGame) -> "Recorded":
        return Recorded(tuple(each for each in self.games if each.at != game.at)) | Recorded((game,))
