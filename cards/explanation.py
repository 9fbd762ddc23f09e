"""Why one move is better than another, in either game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Generic

from cards.advice import Advice, Example, Move
from cards.reasons import Reason


@dataclass(frozen=True)
class Explanation(Generic[Move]):
    move: Move
    other: Move
    """The best move or, for the best, the runner-up. A forced move is its own `other`."""
    reasons: tuple[Reason, ...]
    """The main one first."""
    _find: Callable[[], Example[Move] | None] | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(cls, advice: Advice[Move], move: Move | str) -> "Explanation[Move]":
        option = advice.option(move)
        nearest = next((each for each in advice.options if each is not option), option)
        # The best may be set against a later move than the runner-up, where that says more.
        other = option.versus if option.versus and nearest.versus == option.move else nearest.move
        return cls(
            option.move, other, option.reasons, partial(advice.example, move) if option.versus == other else None
        )

    @property
    def example(self) -> tuple[Any, Any] | None:
        """Two finished deals with the same cards, after `move` and after `other`. None when the moves are equal."""
        return self._found.lines if self._found else None

    @property
    def share(self) -> float:
        """How often a deal that fits the view is like the example."""
        return self._found.share if self._found else 0.0

    @cached_property
    def _found(self) -> Example[Move] | None:
        return self._find() if self._find else None
