"""The record of a played game of Sette e Mezzo, for study."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from cards import transcript
from cards.advice import Advice
from cards.exercise import AdvisorKey, Exercise, Recipe
from cards.review import Decision
from cards.sette.advisor import advise
from cards.sette.analysis.position import recipe_of
from cards.sette.diagram import Diagram
from cards.sette.engine.moves import Move
from cards.sette.engine.round import Round
from cards.sette.exercises.decisions import hint_in, question_in, skill_in
from cards.sette.players.dealers import Dealer, Reader, StandAt
from cards.transcript import Entry, Moment


@dataclass(frozen=True, kw_only=True)
class Transcript(transcript.Transcript):
    """A played game of Sette e Mezzo, scored in counters."""

    reads: bool = True
    """Whether players are judged against a dealer who reads the table, or one who stands at 5."""

    @property
    def dealer(self) -> Dealer:
        return Reader() if self.reads else StandAt(5)

    def advise(self, moment: Moment) -> Advice[Move]:
        return advise(moment.view, self.dealer, f"{moment.deal}/{moment.step}")

    def result(self, deal: int, person: int) -> int | None:
        payouts: tuple[int, ...] | None = self.entries[deal].state.payouts
        if payouts is None:
            return None
        return payouts[self.seat(deal, person)] if person in self.people_by_seat(deal) else 0

    def totals(self, deals: int) -> tuple[int, ...]:
        return tuple(self._won(deals, person) for person in range(len(self.names)))

    def prospect(self, deal: int, person: int, decision: Decision[Any, Any] | None = None) -> float:
        return self._won(deal, person) + (decision.option.points if decision else 0)

    def skill(self, decision: Decision[Any, Any]) -> str:
        return skill_in(decision.view, (decision.move, decision.advice.best))

    def exercise(self, moment: Moment, advice: Advice[Move]) -> Exercise:
        return Exercise(
            skill=skill_in(moment.view),
            position=Diagram.of(moment.view, self.dealer),
            question=question_in(moment.view),
            choices=moment.view.legal_moves(),
            key=AdvisorKey.of(advice),
            hint=hint_in(moment.view),
            advised=(moment.view, self.dealer),
        )

    def recipe(self, moment: Moment) -> Recipe:
        return recipe_of(moment.view, self.dealer)

    def to_data(self) -> dict[str, Any]:
        return super().to_data() | {"reads": self.reads}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        orders = data.get("orders") or [()] * len(data["deals"])
        entries = tuple(
            Entry(Round.from_text(text), first, order=tuple(order))
            for (text, first), order in zip(data["deals"], orders, strict=True)
        )
        return cls(entries=entries, names=tuple(data["names"]), reads=data["reads"])

    def _won(self, deals: int, person: int) -> int:
        return sum(self.result(deal, person) or 0 for deal in range(deals))
