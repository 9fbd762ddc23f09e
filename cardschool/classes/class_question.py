"""Describes the question that the teacher has put to the class, by itself or in a scored quiz."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from cardschool.progress.records import Attempt
from cardschool.progress.summary import Topic
from cardschool.serialization import read_versioned

VERSION = 3
QUIZ_LENGTH = 10
"""How many questions a quiz has."""


class Stage(StrEnum):
    """How far a question has gone."""

    SHOWN = "shown"
    """It is on the projector, and students cannot vote yet."""
    VOTING = "voting"
    REVEALED = "revealed"


@dataclass(frozen=True)
class Question(Topic):
    """A topic with a seed, from which every screen makes the same exercise."""

    seed: int = 0
    fresh: bool = False
    """Whether a new position on the topic is wanted, and not the very one that it names."""
    link: str = ""
    """The link code of the position that it names."""


@dataclass(frozen=True)
class ScoredQuiz:
    """A run of questions in which each right vote earns a point."""

    game: str
    skill: str = ""
    """The skill to ask about. If it is empty, the quiz goes through all of the game's skills."""
    hidden: bool = False
    """Whether the scoreboard is hidden."""
    asked: tuple[str, ...] = ()
    """The gist of each question so far, so that none comes twice."""
    marked: int = 0
    """How many questions have been scored."""
    points: dict[str, int] = field(default_factory=dict)
    """Each student's points, by id. In a `QuestionView` they are by name."""


@dataclass(frozen=True, kw_only=True)
class QuestionView:
    """What one person may know of the question. The votes have no names, and are left out until the reveal."""

    question: Question | None
    stage: Stage
    own: tuple[int, ...] | None
    voters: int
    votes: list[tuple[int, ...]]
    round: ScoredQuiz | None
    own_points: int | None
    """The viewer's points, or None for a teacher."""
    teacher: bool
    learners: int
    version: int = field(compare=False)


@dataclass
class QuestionState:
    """The class's question with its votes and any quiz, as the server stores it."""

    question: Question | None = None
    stage: Stage = Stage.SHOWN
    votes: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Each voter's picks, as places among the choices. A teacher's vote is shown back to them, and never counted."""
    round: ScoredQuiz | None = None
    unrecorded: dict[str, Attempt] = field(default_factory=dict)
    """Each voter's graded answer. It stays out of their record, where they could see the grade, until voting ends."""

    @classmethod
    def read(cls, saved: Any) -> "QuestionState":
        """Read any version. Version 1 also held what was assigned, which `Homework.read` takes over."""
        readings = (read_versioned(saved, cls, version) for version in range(1, VERSION + 1))
        return next(filter(None, readings), cls())

    def seen_by(self, viewer: str, teacher: bool, labels: Mapping[str, str], version: int) -> QuestionView:
        """Return what one person may know. `labels` has the name of everyone in the class, by id."""
        votes = [picks for voter, picks in self.votes.items() if voter in labels]
        points = self.round.points if self.round else {}
        scores = {labels[each]: points[each] for each in points if each in labels and teacher}
        return QuestionView(
            question=self.question if teacher or self.stage != Stage.SHOWN else None,
            stage=self.stage,
            own=self.votes.get(viewer),
            voters=len(votes) if teacher else 0,  # News of it would interrupt a student who is choosing.
            votes=sorted(votes) if self.stage == Stage.REVEALED else [],
            round=self.round and replace(self.round, points={} if self.round.hidden else scores),
            own_points=points.get(viewer, 0) if viewer in labels else None,
            teacher=teacher,
            learners=len(labels),
            version=version,
        )

    def keep_only(self, people: set[str]) -> bool:
        """Drop the votes and points of everyone else, and say whether there were any."""
        gone = (self.votes.keys() | (self.round.points if self.round else ())) - people
        for each in gone:
            self.votes.pop(each, None)
            if self.round:
                self.round.points.pop(each, None)
        return bool(gone)
