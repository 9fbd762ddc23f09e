"""The advice that an advisor returns in either game: every legal move, with its value and its reasons."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from cards import pictures
from cards.errors import ImpossiblePosition
from cards.grades import grade_of
from cards.reasons import Reason, because, sentences
from cards.rows import HasRows

Move = TypeVar("Move")
LINE_WIDTH = 100
"""The width to which printed sentences are wrapped."""


class Excuse(NamedTuple):
    """An ordinary kind of table at which a move loses less, and so gets a milder grade."""

    table: str
    """The style of the players there."""
    loss: float


@dataclass(frozen=True, kw_only=True, repr=False)
class Option(Generic[Move]):
    """One legal move and what it is worth to the mover."""

    move: Move
    points: float
    """The expected result."""
    error: float
    """The standard error of `points`; 0 when exact."""
    reasons: tuple[Reason, ...]
    """Why the move is good or bad. The main reasons (`lead`) come first, then the `notes`, then the figures."""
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
    """The better or worse move that the reasons compare this one with. None if there is no difference to show."""
    lead: int = 2
    """How many reasons make up the first explanation. There are at most two."""
    notes: int = 0
    """How many more are shown in small print, such as a note that this is an exception to a taught rule."""
    excuse: Excuse | None = None
    """Where the table is unknown, the kind of table that this move is graded at, if that helps it."""

    @property
    def graded_loss(self) -> float:
        """The loss that the move's grade goes by."""
        return self.excuse.loss if self.excuse else self.loss

    @property
    def idea(self) -> tuple[Reason, ...]:
        """Return the main reasons, which make up the first explanation that a learner sees."""
        return self.reasons[: self.lead]

    def as_text(self, width: int = LINE_WIDTH, every_reason: bool = False) -> str:
        """Return a line with the move, its value and its grade, and then its main reasons, indented."""
        figures = because("shown-in-counters" if self.stake else "shown-in-points", figures=self._estimate).text
        if self.by_score and self.win_chance is not None:
            figures += "  " + because("shown-to-win", chance=self.win_chance).text
        why = sentences(self.reasons if every_reason else self.idea)
        wrapped = textwrap.fill(why, width, initial_indent="    ", subsequent_indent="    ")
        move_width = 11 if self.stake else 8
        return f"{self.move!s:{move_width}} {figures}  {self._grade}\n{wrapped}"

    @property
    def _estimate(self) -> str:
        return because("shown-estimate", points=self.points, error=self.error).text

    @property
    def _grade(self) -> str:
        return because("shown-label", thing=grade_of(self)).text

    def __str__(self) -> str:
        return self.as_text()

    def __repr__(self) -> str:
        return f"<Option {self.move}: {self.points:+.2f} ± {self.error:.2f}, {grade_of(self)}>"

    def _repr_html_(self) -> str:
        return _table([self])


def _table(options: Sequence[Option[Any]]) -> str:
    """Return an HTML table with a row for each option. A click on an option's main reasons shows the others."""
    by_score = options[0].by_score
    heads = [
        because("shown-move"),
        because("shown-grade"),
        because("shown-counters-head" if options[0].stake else "shown-points-head"),
        *([because("shown-win-chance")] if by_score else []),
        because("shown-why"),
    ]
    lines = []
    for option in options:
        chance = [because("shown-percent", chance=option.win_chance).text] if by_score else []
        why = pictures.folded(sentences(option.idea), sentences(option.reasons[option.lead :]))
        lines.append([str(option.move), option._grade, option._estimate, *chance, why])
    return pictures.table([head.text for head in heads], lines)


@dataclass(frozen=True)
class Example(Generic[Move]):
    """A made-up hand that fits a view, played out once after each of two moves. The better move scores more in it."""

    view: Any
    moves: tuple[Move, Move]
    lines: tuple[Any, Any]
    """The two finished states, one for each move, dealt from the same cards."""
    share: float
    """The share of the deals that fit the view in which the better move gains in this way."""


Contrast = Callable[[Move, Move], Example[Move] | None]
"""A function that finds an example of how two moves differ, if there is one."""
Unseen = Mapping[Any, Mapping[Any, float]]
"""For each card that the mover cannot see, the chance that each other player holds it."""


class Advice(HasRows, Generic[Move]):
    """An advisor's answer for one position, with one option for each legal move and the best first."""

    def __init__(
        self,
        best: Move,
        options: Callable[[], tuple[Option[Move], ...]],
        contrast: Contrast[Move] | None = None,
        unseen: Unseen | None = None,
    ) -> None:
        """Take `options` as a function that is called on first use, so that advice on a forced move costs nothing."""
        self.best, self._options, self.contrast, self.unseen = best, options, contrast, unseen or {}

    @classmethod
    def of(
        cls, options: tuple[Option[Move], ...], contrast: Contrast[Move] | None = None, unseen: Unseen | None = None
    ) -> "Advice[Move]":
        """Make advice from options that are already worked out, the best first. `contrast` must be picklable."""
        return cls(options[0].move, lambda: options, contrast, unseen)

    @cached_property
    def options(self) -> tuple[Option[Move], ...]:
        options = self._options()
        self._options = lambda: options  # The function may hold the advisor's play-outs, which are large.
        return options

    def option(self, move: Move | str) -> Option[Move]:
        """Return the option for a move or its text. Raises `ImpossiblePosition` if there is none."""
        for option in self.options:
            if option.move == move or str(option.move).casefold() == str(move).casefold():
                return option
        raise ImpossiblePosition(because("not-an-option", text=str(move)))

    def example(self, move: Move | str) -> Example[Move] | None:
        """Work out an example hand that shows what the move's reasons say, or return None if there is none."""
        option = self.option(move)
        return self.contrast(option.move, option.versus) if self.contrast and option.versus is not None else None

    def rows(self) -> list[dict[str, Any]]:
        """Return a dict for each option, the best first, with its figures, its grade and its main reasons."""
        return [
            {
                "move": str(option.move),
                "points": option.points,
                "error": option.error,
                "loss": option.loss,
                "loss_error": option.loss_error,
                "win_chance": option.win_chance,
                "grade": str(grade_of(option)),
                "reason": sentences(option.idea),
            }
            for option in self.options
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Advice) and self.options == other.options

    def __repr__(self) -> str:
        return "\n".join(option.as_text() for option in self.options)

    def _repr_html_(self) -> str:
        return _table(self.options)

    def __reduce__(self) -> tuple[object, ...]:
        return Advice.of, (self.options, self.contrast, self.unseen)
