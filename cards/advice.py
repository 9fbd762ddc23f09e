"""What an advisor returns, in either game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from cards import pictures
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
    """The main one first: the `lead`, then the `notes`, then figures."""
    loss: float
    """How far this falls short of the best move: in points or, by the score, in win chance scaled to points."""
    loss_error: float
    """The standard error of `loss`. Options are tried on the same deals, so it is not the sum of their errors."""
    win_chance: float | None = None
    """The chance of winning the game, in a game that is played to a target."""
    by_score: bool = False
    """Whether the options are ranked by `win_chance`."""
    outcomes: Mapping[int, float] = field(default_factory=dict, hash=False)
    """The chance of each result."""
    stake: int | None = None
    """In a game with bets, `points` are counters and `loss` is a share of this many, so a grade ignores the bet."""
    versus: Move | None = None
    """The better or worse move that the reasons set this one against. None if there is no difference to show."""
    lead: int = 2
    """How many reasons make up the first explanation. There are at most two."""
    notes: int = 0
    """How many more are shown in small print, such as a note that this is an exception to a taught rule."""

    @property
    def idea(self) -> tuple[Reason, ...]:
        return self.reasons[: self.lead]


@dataclass(frozen=True)
class Example(Generic[Move]):
    """A made-up deal that fits a view, and is finished after each of two moves. The better one scores more in it."""

    view: Any
    moves: tuple[Move, Move]
    lines: tuple[Any, Any]
    """Finished states with the same cards."""
    share: float
    """Of the deals that fit the view, those in which the better move gains in this way."""


Contrast = Callable[[Move, Move], Example[Move] | None]
Unseen = Mapping[Any, Mapping[Any, float]]
"""For each card that the mover cannot see, the chance that each other player holds it."""


class Advice(Generic[Move]):
    """One option for each legal move, the best first."""

    def __init__(
        self,
        best: Move,
        options: Callable[[], tuple[Option[Move], ...]],
        contrast: Contrast[Move] | None = None,
        unseen: Unseen | None = None,
    ) -> None:
        """The options are worked out when first read, so that being told a forced move costs nothing."""
        self.best, self._options, self.contrast, self.unseen = best, options, contrast, unseen or {}

    @classmethod
    def of(
        cls, options: tuple[Option[Move], ...], contrast: Contrast[Move] | None = None, unseen: Unseen | None = None
    ) -> "Advice[Move]":
        """`contrast` must be a thing that can be pickled."""
        return cls(options[0].move, lambda: options, contrast, unseen)

    @cached_property
    def options(self) -> tuple[Option[Move], ...]:
        return self._options()

    def option(self, move: Move | str) -> Option[Move]:
        """The option for a move, or for its text."""
        for option in self.options:
            if str(option.move).casefold() == str(move).casefold():
                return option
        raise ImpossiblePosition(because("not-an-option", text=str(move)))

    def example(self, move: Move | str) -> Example[Move] | None:
        """A deal that shows what the move's reasons say. It is worked out when it is asked for."""
        option = self.option(move)
        return self.contrast(option.move, option.versus) if self.contrast and option.versus is not None else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Advice) and self.options == other.options

    def __repr__(self) -> str:
        return f"Advice.of({self.options!r})"

    def _repr_html_(self, say: Callable[[Reason], str] = str) -> str:
        """The columns are named for an option's fields."""
        lines = (
            (
                str(each.move),
                f"{each.points:+.2f} ± {each.error:.2f}",
                "" if each.win_chance is None else f"{each.win_chance:.1%}",
                " ".join(map(say, each.reasons)),
            )
            for each in self.options
        )
        return pictures.table(("move", "points", "win_chance", "reasons"), lines)

    def __reduce__(self) -> tuple[object, ...]:
        return Advice.of, (self.options, self.contrast, self.unseen)
