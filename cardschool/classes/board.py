"""What the teacher has put before the class: work to do, and one question."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from cardschool.saved import fields_in

VERSION, SAVED_AS = 1, "board"


class Stage(StrEnum):
    SHOWN = "shown"
    """On the projector alone."""
    VOTING = "voting"
    REVEALED = "revealed"


@dataclass
class Board:
    lessons: list[str] = field(default_factory=list)
    practice: list[list[str]] = field(default_factory=list)
    """Games and skills."""
    question: dict[str, Any] | None = None
    """A `Topic`'s fields, and a seed."""
    stage: str = Stage.SHOWN
    votes: dict[str, list[int]] = field(default_factory=dict)
    """For each learner, places among the exercise's choices."""

    def to_data(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def from_data(cls, data: Any) -> "Board":
        return cls(**fields_in(data, VERSION))

    def seen_by(self, learner: str, teacher: bool) -> dict[str, Any]:
        """Nobody is told who voted for what, and a learner sees no others' votes until the answer is out."""
        asked = teacher or self.stage != Stage.SHOWN
        return {
            "lessons": self.lessons,
            "practice": self.practice,
            "question": self.question if asked else None,
            "stage": self.stage,
            "own": self.votes.get(learner),
            "votes": sorted(self.votes.values()) if teacher or self.stage == Stage.REVEALED else [],
        }
