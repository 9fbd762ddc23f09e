"""How a class is getting on: who is stuck, and the commonest mistakes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from cardschool import course
from cardschool.classes.register import Learner
from cardschool.games import SUBJECTS
from cardschool.progress.records import Attempt, timestamp
from cardschool.progress.summary import Summary, Topic

LATELY = timedelta(minutes=10)
STUCK = 3
"""Stuck is so many wrong among the latest answers, all given lately."""


def can_be_shown(topic: Topic) -> bool:
    return topic.source in course.exercises() or (topic.game in SUBJECTS and topic.skill in SUBJECTS[topic.game].skills)


@dataclass(frozen=True)
class StudentRow:
    """One learner, with what they have earned here."""

    learner: Learner
    summary: Summary
    with_brought: Summary | None = None
    """With what they have brought in by a progress file too, if they have."""

    @property
    def whole(self) -> Summary:
        return self.with_brought or self.summary

    def lately(self, now: datetime) -> list[Attempt]:
        return [attempt for attempt in self.summary.latest if attempt.at >= timestamp(now - LATELY)]

    def stuck_on(self, now: datetime) -> Attempt | None:
        """The latest miss, if the learner is stuck."""
        wrong = [attempt for attempt in self.lately(now) if not attempt.right]
        return wrong[-1] if len(wrong) >= STUCK else None


def commonest_mistakes(rows: Iterable[StudentRow], most: int = 8) -> list[tuple[Topic, int, int]]:
    """Each topic with how many learners missed it, and how many met it."""
    missed, met = Counter[Topic](), Counter[Topic]()
    for row in rows:
        met.update(topic for topic, _ in row.summary.topics)
        missed.update(topic for topic, wrong in row.summary.topics if wrong)
    ranked = sorted(filter(can_be_shown, missed), key=lambda topic: (-missed[topic], met[topic], topic))
    return [(topic, missed[topic], met[topic]) for topic in ranked[:most]]
