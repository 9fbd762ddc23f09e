"""Grades every choice that one person made in a whole game, and adds up what the choices cost."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from cards.reasons import Reason, because
from cards.review import Decision, Review
from cards.transcript import Moment, Transcript

COSTLIEST = 3
"""How many of the worst faults to list."""


class Split(NamedTuple):
    """A result split into the worth of the cards, the faults and luck. `result` equals `cards - given_up + luck`."""

    cards: float
    given_up: float
    luck: float
    result: int


class Study:
    """The grades of one person's choices in a transcript.

    Choices are graded one at a time, so that the work can be shown as it goes, and stopped. A choice's `number` is its
    index in `moments`.
    """

    def __init__(self, transcript: Transcript, person: int) -> None:
        self.transcript, self.person = transcript, person
        self.moments: list[Moment] = list(transcript.moments(person))
        self.choices = [number for number, moment in enumerate(self.moments) if moment.is_choice]
        self.graded: dict[int, Decision[Any, Any]] = {}
        """The decisions graded so far, by their index in `moments`."""

    @property
    def ungraded(self) -> list[int]:
        return [number for number in self.choices if number not in self.graded]

    @property
    def caveats(self) -> list[Reason]:
        """Return the warnings to show with the grades, such as that some moves could not be graded."""
        gaps = any(moment.mover == self.person and not moment.whole for moment in self.moments)
        caveats = [because("some-not-graded")] if gaps else []
        return [*caveats, *self.transcript.caveats]

    def judge(self, number: int) -> Decision[Any, Any]:
        """Return the graded decision for one choice, asking the advisor if need be. This does not store it."""
        return self.graded.get(number) or self.transcript.judge(self.moments[number])

    def finish(self) -> "Study":
        """Grade all the remaining choices, and return this study."""
        self.graded |= {number: self.judge(number) for number in self.ungraded}
        return self

    def costliest(self) -> list[int]:
        """Return the numbers of the few worst faults, the worst first."""
        faults = (number for number, decision in self.graded.items() if decision.grade.is_fault)
        return sorted(faults, key=lambda number: -self.graded[number].cost)[:COSTLIEST]

    def lost_by_kind(self) -> dict[str, tuple[int, int, float]]:
        """Return, for each skill, the number of choices, the number of faults and their cost, the costliest first."""
        kinds = defaultdict[str, list[Decision[Any, Any]]](list)
        for decision in self.graded.values():
            kinds[self.transcript.skill(decision)].append(decision)
        rows = {}
        for kind, decisions in kinds.items():
            review = Review(tuple(decisions), 0)
            rows[kind] = (len(decisions), len(review.faults), review.given_up)
        return dict(sorted(rows.items(), key=lambda row: -row[1][2]))

    def split(self) -> Split:
        """Split the result of the finished, fully graded hands. A hand with nothing to choose is all luck."""
        cards, given_up, total = 0.0, 0.0, 0
        for deal, numbers in enumerate(self._by_deal()):
            result = self.transcript.result(deal, self.person)
            if result is None or not set(numbers) <= set(self.graded):
                continue
            total += result
            if numbers:
                review = Review(tuple(self.graded[number] for number in numbers), result)
                cards += review.worth
                given_up += review.given_up
        return Split(cards, given_up, total - cards + given_up, total)

    def prospects(self) -> Iterator[tuple[float, float, bool]]:
        """Yield the points of a chart of how the person stood through the game.

        There is a point before each hand, after each graded choice, and at the end. Each is the time in hands, the
        value, and whether it follows a fault. They end with the first hand that has no result, since every later one
        would rest on it.
        """
        transcript = self.transcript
        for deal, numbers in enumerate(self._by_deal()):
            if not (transcript.knows_totals(deal) and transcript.entries[deal].legible):
                return
            yield deal, transcript.prospect(deal, self.person), False
            for place, number in enumerate(numbers, 1):
                if decision := self.graded.get(number):
                    value = transcript.prospect(deal, self.person, decision)
                    yield deal + place / (len(numbers) + 1), value, decision.grade.is_fault
        last = len(transcript.entries) - 1
        if last >= 0 and transcript.result(last, self.person) is not None:
            yield last + 1, transcript.prospect(last + 1, self.person), False

    def _by_deal(self) -> list[list[int]]:
        """Return the numbers of the choices, in one list for each hand."""
        found: list[list[int]] = [[] for _ in self.transcript.entries]
        for number in self.choices:
            found[self.moments[number].deal].append(number)
        return found
