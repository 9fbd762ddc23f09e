"""`Transcript`: a recorded game of Euchre, played here or elsewhere, ready to be studied move by move."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Self

from cards import transcript
from cards.advice import Advice
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.assumptions import UNKNOWN_TABLE
from cards.euchre.analysis import earlier_hands
from cards.euchre.analysis.position import recipe_of
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.moves import Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.scoring import ANY_TARGET, TARGETS, Score, add, winning_side
from cards.euchre.engine.seats import left_of, side_of
from cards.euchre.engine.view import View
from cards.euchre.exercises import decisions
from cards.exercise import Exercise, Recipe
from cards.reasons import Reason, because
from cards.review import Decision
from cards.transcript import Entry, Moment

HANDS_TO_KNOW_A_TABLE = 3


@dataclass(frozen=True, kw_only=True)
class Transcript(transcript.Transcript):
    """A recorded game of Euchre. `cards.transcript.Transcript` describes the methods that it overrides."""

    target: int | None = 10
    """The winning score, or None where a fixed number of hands is played."""
    starting_score: Score = (0, 0)
    source: Mapping[str, Any] | None = field(default=None, compare=False, repr=False)
    """The record that it was read from, so that writing it again loses nothing."""
    among_strangers: bool = field(default=False, compare=False)
    """Whether it was played somewhere else. Its first hands are then graded as at an unknown table."""

    @property
    def is_a_race(self) -> bool:
        return self.target is not None

    @property
    def caveats(self) -> list[Reason]:
        reasons = []
        if (self.target or 0) > ANY_TARGET[-1]:
            reasons.append(because("target-is-far", limit=ANY_TARGET[-1]))
        unscored = tuple(number for number, entry in enumerate(self.entries, 1) if entry.state.points is None)
        if unscored:
            reasons.append(because("points-unknown", count=len(unscored), numbers=unscored))
        if unscored and unscored[0] < len(self.entries) and self.is_a_race:
            reasons.append(because("score-unknown", number=unscored[0]))
        return reasons

    def score(self, deals: int) -> Score:
        """Return the score after this many hands, counting only the points that are known."""
        return reduce(add, (entry.state.points or (0, 0) for entry in self.entries[:deals]), self.starting_score)

    def race(self, deal: int) -> tuple[Score | None, int]:
        """Return the score and target to give the advisor for a hand.

        An unusual target becomes the game to 15 that is most like it. The score is None if it is unknown, or if the
        game has no target or is already won.
        """
        score = self.score(deal)
        if self.target is None or not self.knows_totals(deal) or max(score) >= self.target:
            return None, TARGETS[-1]
        if self.target in ANY_TARGET and min(score) >= 0:
            return score, self.target
        needs = [self.target - points for points in score]
        excess = max(0, max(needs) - ANY_TARGET[-1])
        ours, theirs = (ANY_TARGET[-1] - max(1, need - excess) for need in needs)
        return (ours, theirs), ANY_TARGET[-1]

    def known(self, entry: Entry, view: View) -> tuple[View, bool]:
        hand = tuple(card for card in view.hand if card not in entry.unknown)
        discard = None if view.discard in entry.unknown else view.discard
        buried = () if entry.unknown.intersection(view.buried) else view.buried
        return replace(view, hand=hand, discard=discard, buried=buried), hand == view.hand

    def is_secret(self, entry: Entry, at: Deal, move: Move, seat: int) -> bool:
        return at.phase in (Phase.EXCHANGE, Phase.DISCARD) and (seat != at.turn or move in entry.unknown)

    def hands_before(self, deal: int, person: int) -> tuple[str, ...]:
        """Return the latest finished hands before this one, written down as one person saw them."""
        hands = []
        for number in range(max(0, deal - earlier_hands.REMEMBERED), deal):
            entry = self.entries[number]
            view, is_whole = self.known(entry, entry.state.view(person))
            if is_whole and entry.legible and view.turn is None:
                hands.append(earlier_hands.as_seen(view, *self.race(number)))
        return tuple(hands)

    def advise(self, moment: Moment) -> Advice[Move]:
        hands = self.hands_before(moment.deal, moment.view.seat)
        assumed = earlier_hands.assumptions(earlier_hands.read(hands), moment.view.seat)
        if self.among_strangers and len(hands) < HANDS_TO_KNOW_A_TABLE:
            assumed = UNKNOWN_TABLE
        return advise_assuming(moment.view, *self.race(moment.deal), f"{moment.deal}/{moment.step}", assumed)

    def habits_noticed(self, moment: Moment) -> list[tuple[int, str]]:
        return list(earlier_hands.habits_in(earlier_hands.read(self.hands_before(moment.deal, moment.view.seat))))

    def result(self, deal: int, person: int) -> int | None:
        points: Score | None = self.entries[deal].state.points
        return None if points is None else points[side_of(person)] - points[1 - side_of(person)]

    def totals(self, deals: int) -> tuple[int, ...]:
        return self.score(deals) * 2

    def prospect(self, deal: int, person: int, decision: Decision[Any, Any] | None = None) -> float:
        from cards.euchre.advisor.race import chance_before_deal

        side = side_of(person)
        score, target = self.race(deal)
        if self.target is None:
            points = self.score(deal)
            return points[side] - points[1 - side] + (decision.option.points if decision else 0)
        if score is None:
            return float(winning_side(self.score(deal), self.target) == side)
        if decision:
            return decision.option.win_chance or 0
        last: Deal = self.entries[min(deal, len(self.entries) - 1)].state
        dealer = last.dealer if deal < len(self.entries) else left_of(last.dealer)
        return chance_before_deal(last.rules, target - score[side], target - score[1 - side], side_of(dealer) == side)

    def skill(self, decision: Decision[Any, Any]) -> str:
        return decisions.skill_in(decision.view, (decision.move, decision.advice.best))

    def exercise(self, moment: Moment, advice: Advice[Move]) -> Exercise:
        score = self.score(moment.deal)
        side = side_of(moment.view.seat)
        if self.target is None or not self.knows_totals(moment.deal):
            return decisions.decision(moment.view, 0, None, advice)
        ours_first = score[side], score[1 - side]
        question = decisions.decision(moment.view, 0, ours_first, advice)
        question = decisions.at_a_score(question, moment.view, ours_first, self.target)
        return replace(question, advised=(moment.view, *self.race(moment.deal)))

    def recipe(self, moment: Moment) -> Recipe | None:
        return recipe_of(moment.view, *self.race(moment.deal))

    def to_data(self) -> dict[str, Any]:
        return super().to_data() | {"target": self.target}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        entries = tuple(Entry(Deal.from_text(text)) for text, _ in data["deals"])
        return cls(entries=entries, names=tuple(data["names"]), target=data["target"])
