"""The question that the teacher has put before the class, alone or in a round."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from cardschool.progress.records import Attempt
from cardschool.progress.summary import Topic
from cardschool.serialization import read_versioned

VERSION = 3
QUIZ_LENGTH = 10
"""Questions."""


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
    link: str = ""
    """The code of that very one."""


@dataclass(frozen=True)
class ScoredQuiz:
    game: str
    skill: str = ""
    """Empty for all of the game's."""
    hidden: bool = False
    """Of the scoreboard."""
    asked: tuple[str, ...] = ()
    """Each question's gist."""
    marked: int = 0
    points: dict[str, int] = field(default_factory=dict)
    """By learner; in a view, by what they are called."""


@dataclass(frozen=True, kw_only=True)
class QuestionView:
    """Nobody is told who voted for what, and nobody sees the votes until the answer is out."""

    question: Question | None
    stage: Stage
    own: tuple[int, ...] | None
    voters: int
    votes: list[tuple[int, ...]]
    round: ScoredQuiz | None
    own_points: int | None
    """None for someone who is not scored."""
    teacher: bool
    learners: int
    version: int = field(compare=False)


@dataclass
class QuestionState:
    question: Question | None = None
    stage: Stage = Stage.SHOWN
    votes: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For each voter, places among the exercise's choices. A teacher's is kept, to be shown back, and never counted."""
    round: ScoredQuiz | None = None
    unrecorded: dict[str, Attempt] = field(default_factory=dict)
    """Each voter's graded answer. It stays out of their record, where they could see the grade, until voting ends."""

    @classmethod
    def read(cls, saved: Any) -> "QuestionState":
        """Read any version. Version 1 also held what was assigned, which `Homework.read` takes over."""
        readings = (read_versioned(saved, cls, version) for version in range(1, VERSION + 1))
        return next(filter(None, readings), cls())

    def seen_by(self, viewer: str, teacher: bool, labels: Mapping[str, str], version: int) -> QuestionView:
        """`labels` has everyone in the class, by id."""
        votes, points = (
            [own for voter, own in self.votes.items() if voter in labels],
            self.round.points if self.round else {},
        )
        scores = {labels[each]: points[each] for each in points if each in labels and teacher}
        return QuestionView(
            question=self.question if teacher or self.stage != Stage.SHOWN else None,
            stage=self.stage,
            own=self.votes.get(viewer),
            voters=len(votes) if teacher else 0,  # News of it would interrupt a pupil who is choosing.
            votes=sorted(votes) if self.stage == Stage.REVEALED else [],
            round=self.round and replace(self.round, points={} if self.round.hidden else scores),
            own_points=points.get(viewer, 0) if viewer in labels else None,
            teacher=teacher,
            learners=len(labels),
            version=version,
        )

    def keep_only(self, people: set[str]) -> bool:
        """Returns whether anyone else had a vote or points."""
        gone = (self.votes.keys() | (self.round.points if self.round else ())) - people
        for each in gone:
            self.votes.pop(each, None)
            if self.round:
                self.round.points.pop(each, None)
        return bool(gone)
