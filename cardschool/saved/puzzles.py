"""A learner's puzzle rating, and which puzzles they have tried."""

from dataclasses import dataclass, field

from cardschool.progress.records import LARGEST_NUMBER

FIRST_RATING, FIRST_DEVIATION = 1200.0, 300.0
SOLVED = 0


@dataclass(frozen=True)
class PuzzleRecord:
    """How a learner has done at a game's puzzles."""

    rating: float = FIRST_RATING
    deviation: float = FIRST_DEVIATION
    """How uncertain the rating is."""
    count: int = 0
    """How many puzzles they have finished, counting each time that one came back."""
    tried: dict[str, int] = field(default_factory=dict)
    """For each puzzle's code, `SOLVED`, or else the count at which it comes back."""

    def __post_init__(self) -> None:
        counts = self.count, *self.tried.values()
        if not (abs(self.rating) < 10_000 and 1 <= self.deviation < 1000):
            raise ValueError(self.rating)
        if not all(0 <= each <= LARGEST_NUMBER for each in counts):
            raise ValueError(self.count)


def merge(before: PuzzleRecord, after: PuzzleRecord, stored: PuzzleRecord) -> PuzzleRecord:
    """Keep every puzzle that either copy has tried. Where they differ, the copy that has done more puzzles is right."""
    behind, ahead = (stored, after) if after.count > stored.count else (after, stored)
    return PuzzleRecord(ahead.rating, ahead.deviation, ahead.count, behind.tried | ahead.tried)
