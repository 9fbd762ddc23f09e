"""One person's part in a whole game: every choice graded, and what they add up to."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from cards.reasons import Reason, because
from cards.review import Decision, Review
from cards.transcript import Moment, Transcript

COSTLIEST = 3


class Split(NamedTuple):
    """`result` is `cards`, less `given_up`, plus `luck`."""

    cards: float
    given_up: float
    luck: float
    result: int


class Study:
    """Choices are graded one at a time, so that the work can be shown as it goes, and stopped."""

    def __init__(self, transcript: Transcript, person: int) -> None:
        self.transcript, self.person = transcript, person
        self.moments: list[Moment] = list(transcript.moments(person))
        self.choices = [number for number, moment in enumerate(self.moments) if moment.is_choice]
        self.graded: dict[int, Decision[Any, Any]] = {}
        """By place among the moments."""

    @property
    def ungraded(self) -> list[int]:
        return [number for number in self.choices if number not in self.graded]

    @property
    def caveats(self) -> list[Reason]:
        gaps = any(moment.mover == self.person and not moment.whole for moment in self.moments)
        return [*[because("some-not-graded")] * gaps, *self.transcript.caveats]

    def judge(self, number: int) -> Decision[Any, Any]:
        return self.graded.get(number) or self.transcript.judge(self.moments[number])

    def finish(self) -> "Study":
        self.graded |= {number: self.judge(number) for number in self.ungraded}
        return self

    def costliest(self) -> list[int]:
        faults = (number for number, decision in self.graded.items() if decision.grade.is_fault)
        return sorted(faults, key=lambda number: -self.graded[number].cost)[:COSTLIEST]

    def lost_by_kind(self) -> dict[str, tuple[int, int, float]]:
        """Choices, faults, and what the faults gave up; the dearest kind first."""
        kinds = defaultdict[str, list[Decision[Any, Any]]](list)
        for decision in self.graded.values():
            kinds[self.transcript.skill(decision)].append(decision)
        reviews = {kind: Review(tuple(own), 0) for kind, own in kinds.items()}
        rows = {kind: (len(own.decisions), len(own.faults), own.given_up) for kind, own in reviews.items()}
        return dict(sorted(rows.items(), key=lambda row: -row[1][2]))

    def split(self) -> Split:
        """Of the finished deals that are wholly graded. Where there was nothing to choose, all is luck."""
        cards, given_up, total = 0.0, 0.0, 0
        for deal, own in enumerate(self._by_deal()):
            if (result := self.transcript.result(deal, self.person)) is None or not set(own) <= set(self.graded):
                continue
            total += result
            if own:
                review = Review(tuple(self.graded[number] for number in own), result)
                cards, given_up = cards + review.worth, given_up + review.given_up
        return Split(cards, given_up, total - cards + given_up, total)

    def prospects(self) -> Iterator[tuple[float, float, bool]]:
        """Before each deal, after each graded choice, and at the end: the time in deals, the value, and if a fault.

        They end with the first deal that has no result, since every later one would rest on it.
        """
        transcript = self.transcript
        for deal, own in enumerate(self._by_deal()):
            if not (transcript.knows_totals(deal) and transcript.entries[deal].legible):
                return
            yield deal, transcript.prospect(deal, self.person), False
            for place, number in enumerate(own, 1):
                if decision := self.graded.get(number):
                    value = transcript.prospect(deal, self.person, decision)
                    yield deal + place / (len(own) + 1), value, decision.grade.is_fault
        if (last := len(transcript.entries) - 1) >= 0 and transcript.result(last, self.person) is not None:
            yield last + 1, transcript.prospect(last + 1, self.person), False

    def _by_deal(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.transcript.entries]
        for number in self.choices:
            found[self.moments[number].deal].append(number)
        return found
