"""Sums up how a class is doing: who is stuck, and which mistakes are most common."""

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
"""A student is stuck when this many of their latest answers were wrong, all within `LATELY`."""


def can_be_shown(topic: Topic) -> bool:
    """Tell whether a topic's exercise or skill is still in the course."""
    return topic.source in course.exercises() or (topic.game in SUBJECTS and topic.skill in SUBJECTS[topic.game].skills)


@dataclass(frozen=True)
class StudentRow:
    """A row of the teacher's table holds one student and the progress that they earned here."""

    learner: Learner
    summary: Summary
    with_brought: Summary | None = None
    """Their progress including what they imported from a progress file, if they did."""

    @property
    def whole(self) -> Summary:
        """Return all their progress, whether it was earned here or imported."""
        return self.with_brought or self.summary

    def lately(self, now: datetime) -> list[Attempt]:
        """Return their latest attempts that were made within `LATELY`."""
        return [attempt for attempt in self.summary.latest if attempt.at >= timestamp(now - LATELY)]

    def stuck_on(self, now: datetime) -> Attempt | None:
        """Return the student's latest miss if they are stuck, and None otherwise."""
        wrong = [attempt for attempt in self.lately(now) if not attempt.right]
        return wrong[-1] if len(wrong) >= STUCK else None


def commonest_mistakes(rows: Iterable[StudentRow], most: int = 8) -> list[tuple[Topic, int, int]]:
    """Return the most missed topics, each with how many students missed it and how many tried it."""
    missed, met = Counter[Topic](), Counter[Topic]()
    for row in rows:
        met.update(topic for topic, _ in row.summary.topics)
        missed.update(topic for topic, wrong in row.summary.topics if wrong)
    ranked = sorted(filter(can_be_shown, missed), key=lambda topic: (-missed[topic], met[topic], topic))
    return [(topic, missed[topic], met[topic]) for topic in ranked[:most]]
