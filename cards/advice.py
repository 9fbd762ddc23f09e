"""What an advisor returns, in either game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cards.errors import ImpossiblePosition
from cards.reasons import Reason, because

Move = TypeVar("Move")


@dataclass(frozen=True, kw_only=True)
class Option(Generic[Move]):
    """One legal move and what it is worth to the mover."""

    move: Move
    points: float
    """The expected result."""
    error: float
    """The standard error of `points`; 0 when exact."""
    reasons: tuple[Reason, ...]
    loss: float
    """How far this falls short of the best move, in points."""
    loss_error: float
    """The standard error of `loss`. Options are tried on the same deals, so it is not the sum of their errors."""
    win_chance: float | None = None
    """The chance of winning the game, in a game that is played to a target."""
    outcomes: Mapping[int, float] = field(default_factory=dict, hash=False)
    """The chance of each result."""


@dataclass(frozen=True)
class Advice(Generic[Move]):
    """One option for each legal move, the best first."""

    options: tuple[Option[Move], ...]

    @property
    def best(self) -> Move:
        return self.options[0].move

    def option(self, move: Move | str) -> Option[Move]:
        """The option for a move, or for its text."""
        for option in self.options:
            if str(option.move).casefold() == str(move).casefold():
                return option
        raise ImpossiblePosition(because("not-an-option", text=str(move)))
