"""A finished deal, for one seat: what its choices cost, and how much was luck."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cards.advice import Advice, Option
from cards.euchre.deal import Deal
from cards.euchre.moves import Move
from cards.euchre.seats import side_of
from cards.euchre.view import View
from cards.grades import Grade, grade


@dataclass(frozen=True)
class Decision:
    view: View
    move: Move
    advice: Advice[Move]

    @property
    def option(self) -> Option[Move]:
        return self.advice.option(self.move)

    @property
    def grade(self) -> Grade:
        return grade(self.advice, self.move)


@dataclass(frozen=True)
class Review:
    """`result` is `worth`, less `given_up`, plus `luck`."""

    decisions: tuple[Decision, ...]
    """At least one."""
    result: int

    @property
    def faults(self) -> tuple[Decision, ...]:
        return tuple(decision for decision in self.decisions if decision.grade.is_fault)

    @property
    def costliest(self) -> Decision | None:
        return max(self.faults, key=lambda decision: decision.option.loss, default=None)

    @property
    def worth(self) -> float:
        """What the seat could expect, with the best play, when it first had a choice."""
        return self.decisions[0].advice.options[0].points

    @property
    def given_up(self) -> float:
        return sum(decision.option.loss for decision in self.faults)

    @property
    def luck(self) -> float:
        """How the hidden cards lay, and what the other three did."""
        return self.result - self.worth + self.given_up


def steps(deal: Deal) -> Iterator[tuple[Deal, Move]]:
    """Each earlier state of a deal, with the move that was made in it."""
    state = Deal.from_cards(deal.dealt, deal.kitty, deal.dealer, deal.rules)
    for move in deal.moves:
        yield state, move
        state = state.after(move)


def review(deal: Deal, seat: int, advise: Callable[[View], Advice[Move]]) -> Review | None:
    """Each choice is judged on what the seat knew at the time. None if it never had one."""
    assert deal.points is not None
    made = [
        (state.view(seat), move) for state, move in steps(deal) if state.turn == seat and len(state.legal_moves()) > 1
    ]
    decisions = tuple(Decision(view, move, advise(view)) for view, move in made)
    return Review(decisions, deal.points[side_of(seat)] - deal.points[1 - side_of(seat)]) if decisions else None
