"""Reviews a finished hand or round for one seat: what its choices cost, and how much was luck."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from cards.advice import Advice, Move, Option
from cards.grades import Grade, grade

View = TypeVar("View")


class State(Protocol):
    """The interface that a hand of Euchre and a round of Sette e Mezzo both offer."""

    @property
    def turn(self) -> int | None: ...

    @property
    def start(self) -> Self: ...

    @property
    def moves(self) -> Sequence[Any]: ...

    def legal_moves(self) -> Sequence[Any]: ...

    def after(self, move: Any) -> Self: ...

    def view(self, seat: int) -> Any: ...


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Decision(Generic[View, Move]):
    """One move that a player chose, with what they could see and the advice for that position."""

    view: View
    move: Move
    advice: Advice[Move]

    @property
    def option(self) -> Option[Move]:
        return self.advice.option(self.move)

    @property
    def grade(self) -> Grade:
        return grade(self.advice, self.move)

    @property
    def cost(self) -> float:
        """Return what the move lost against the best one, in points or counters."""
        return self.option.graded_loss * (self.option.stake or 1)


@dataclass(frozen=True)
class Review(Generic[View, Move]):
    """One seat's decisions in a hand or round, and its result. `result` equals `worth - given_up + luck`."""

    decisions: tuple[Decision[View, Move], ...]
    """The seat's decisions in order. There is at least one."""
    result: int

    @property
    def faults(self) -> tuple[Decision[View, Move], ...]:
        return tuple(decision for decision in self.decisions if decision.grade.is_fault)

    @property
    def costliest(self) -> Decision[View, Move] | None:
        return max(self.faults, key=lambda decision: decision.cost, default=None)

    @property
    def worth(self) -> float:
        """Return what the seat could expect at its first choice, from the best move or from a bet that was as good."""
        first = self.decisions[0]
        if first.option.stake and not first.grade.is_fault:
            return first.option.points
        return first.advice.options[0].points

    @property
    def given_up(self) -> float:
        """Return the total cost of the faults."""
        return sum(decision.cost for decision in self.faults) or 0.0

    @property
    def luck(self) -> float:
        """Return the part of the result that came from how the hidden cards lay, and from what the others did."""
        return self.result - self.worth + self.given_up


def steps(start: S, moves: Iterable[Move]) -> Iterator[tuple[S, Move]]:
    """Replay the moves, and yield each state with the move that was made in it."""
    for move in moves:
        yield start, move
        start = start.after(move)


def states_of(end: S) -> list[S]:
    """Return a hand as it was dealt, and then as it stood after each move."""
    return [*(state for state, _move in steps(end.start, end.moves)), end]


def review_of(
    start: State, moves: Iterable[Move], seat: int, advise: Callable[[View], Advice[Move]], result: int
) -> Review[View, Move] | None:
    """Review each of a seat's choices on what it knew at the time. Return None if it never had a choice."""
    choices = [
        (state.view(seat), move)
        for state, move in steps(start, moves)
        if state.turn == seat and len(state.legal_moves()) > 1
    ]
    decisions = tuple(Decision(view, move, advise(view)) for view, move in choices)
    return Review(decisions, result) if decisions else None
