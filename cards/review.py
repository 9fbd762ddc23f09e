"""A finished deal or round, for one seat: what its choices cost, and how much was luck."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from cards.advice import Advice, Move, Option
from cards.grades import Grade, grade

View = TypeVar("View")


class State(Protocol):
    """What both games' states offer."""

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
        """In points or counters."""
        return self.option.loss * (self.option.stake or 1)


@dataclass(frozen=True)
class Review(Generic[View, Move]):
    """`result` is `worth`, less `given_up`, plus `luck`."""

    decisions: tuple[Decision[View, Move], ...]
    """At least one."""
    result: int

    @property
    def faults(self) -> tuple[Decision[View, Move], ...]:
        return tuple(decision for decision in self.decisions if decision.grade.is_fault)

    @property
    def costliest(self) -> Decision[View, Move] | None:
        return max(self.faults, key=lambda decision: decision.cost, default=None)

    @property
    def worth(self) -> float:
        """What the seat could expect when it first had a choice, from the best move or from a bet that was as good."""
        first = self.decisions[0]
        return (first.option if first.option.stake and not first.grade.is_fault else first.advice.options[0]).points

    @property
    def given_up(self) -> float:
        return sum(decision.cost for decision in self.faults) or 0.0

    @property
    def luck(self) -> float:
        """How the hidden cards lay, and what the others did."""
        return self.result - self.worth + self.given_up


def steps(start: S, moves: Iterable[Move]) -> Iterator[tuple[S, Move]]:
    """Each state, with the move that was made in it."""
    for move in moves:
        yield start, move
        start = start.after(move)


def review_of(
    start: State, moves: Iterable[Move], seat: int, advise: Callable[[View], Advice[Move]], result: int
) -> Review[View, Move] | None:
    """Each choice is judged on what the seat knew at the time. None if it never had one."""
    made = [(at.view(seat), move) for at, move in steps(start, moves) if at.turn == seat and len(at.legal_moves()) > 1]
    decisions = tuple(Decision(view, move, advise(view)) for view, move in made)
    return Review(decisions, result) if decisions else None
