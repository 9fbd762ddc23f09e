"""What the teacher has put before the class: work to do, and one question."""

from dataclasses import dataclass, field
from enum import StrEnum

from cardschool.progress.summary import Topic

VERSION, SAVED_AS = 1, "board"


class Stage(StrEnum):
    SHOWN = "shown"
    """On the projector alone."""
    VOTING = "voting"
    REVEALED = "revealed"


@dataclass(frozen=True)
class Question(Topic):
    seed: int = 0
    fresh: bool = False
    """Whether a new position on the topic is wanted, and not the very one that it names."""


@dataclass(frozen=True, kw_only=True)
class BoardView:
    """Nobody is told who voted for what, and a learner sees no others' votes until the answer is out."""

    lessons: list[str]
    practice: list[tuple[str, str]]
    question: Question | None
    stage: Stage
    own: tuple[int, ...] | None
    votes: list[tuple[int, ...]]
    teacher: bool
    learners: int
    version: int = field(compare=False)


@dataclass
class Board:
    lessons: list[str] = field(default_factory=list)
    practice: list[tuple[str, str]] = field(default_factory=list)
    """Games and skills."""
    question: Question | None = None
    stage: Stage = Stage.SHOWN
    votes: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For each learner, places among the exercise's choices."""

    def seen_by(self, learner: str, teacher: bool, learners: int, version: int) -> BoardView:
        return BoardView(
            lessons=self.lessons,
            practice=self.practice,
            question=self.question if teacher or self.stage != Stage.SHOWN else None,
            stage=self.stage,
            own=self.votes.get(learner),
            votes=sorted(self.votes.values()) if teacher or self.stage == Stage.REVEALED else [],
            teacher=teacher,
            learners=learners,
            version=version,
        )
