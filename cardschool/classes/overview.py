"""How a class is getting on: each learner's lessons and skills, who is stuck, and the commonest mistakes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, cached_property

from cardschool import lesson_cells
from cardschool.classes.register import Learner
from cardschool.games import GAMES
from cardschool.practice import RECENT
from cardschool.progress.records import Attempt, History, timestamp

LATELY = timedelta(minutes=10)
STUCK, OF_THE_LAST = 3, 4
"""Stuck is so many wrong of the last so many answers, all given lately."""


@dataclass(frozen=True, order=True)
class Topic:
    """One of a lesson's own exercises, or an idea within a skill."""

    game: str
    skill: str
    idea: str = ""
    source: str = ""

    @classmethod
    def of(cls, attempt: Attempt) -> "Topic | None":
        """None if no position can be made for it."""
        if attempt.source in lesson_cells.exercises():
            return cls(attempt.game, attempt.skill, source=attempt.source)
        known = attempt.game in GAMES and attempt.skill in GAMES[attempt.game].skills
        return cls(attempt.game, attempt.skill, attempt.idea) if known else None


@cache
def _sources() -> Mapping[str, set[str]]:
    by_lesson = defaultdict(set)
    for source, cell in lesson_cells.exercises().items():
        by_lesson[cell.page.name].add(source)
    return by_lesson


@dataclass(frozen=True)
class Row:
    """One learner."""

    learner: Learner
    history: History

    @cached_property
    def finished(self) -> set[str]:
        return {lesson.name for lesson in self.history.lessons}

    @cached_property
    def lessons(self) -> dict[str, tuple[int, int]]:
        """For each lesson, the exercises answered, and how many it has."""
        answered = {attempt.source for attempt in self.history.attempts}
        return {
            name: (len(own if name in self.finished else own & answered), len(own)) for name, own in _sources().items()
        }

    @cached_property
    def skills(self) -> dict[tuple[str, str], tuple[int, int]]:
        """For each game's skill that was tried, how many of the recent answers were right, and how many those were."""
        answers = defaultdict(list)
        for attempt in self.history.attempts:
            answers[attempt.game, attempt.skill].append(attempt.right)
        return {skill: (sum(own[-RECENT:]), len(own[-RECENT:])) for skill, own in answers.items()}

    @cached_property
    def topics(self) -> dict[Topic, bool]:
        """Each that was met, and whether it was ever missed."""
        missed: dict[Topic, bool] = {}
        for attempt in self.history.attempts:
            if topic := Topic.of(attempt):
                missed[topic] = missed.get(topic, False) or not attempt.right
        return missed

    def lately(self, now: datetime) -> list[Attempt]:
        since = timestamp(now - LATELY)
        return [attempt for attempt in self.history.attempts[-4 * OF_THE_LAST :] if attempt.at >= since]

    def stuck_on(self, now: datetime) -> Attempt | None:
        """The latest miss, if the learner is stuck. A game records only mistakes, so those do not count."""
        answers = [attempt for attempt in self.lately(now) if attempt.source != "game"][-OF_THE_LAST:]
        wrong = [attempt for attempt in answers if not attempt.right]
        return wrong[-1] if len(wrong) >= STUCK else None


def commonest_mistakes(rows: Iterable[Row], most: int = 8) -> list[tuple[Topic, int, int]]:
    """Each topic with how many learners missed it, and how many met it."""
    missed, met = Counter[Topic](), Counter[Topic]()
    for row in rows:
        met.update(row.topics.keys())
        missed.update(topic for topic, wrong in row.topics.items() if wrong)
    ranked = sorted(missed, key=lambda topic: (-missed[topic], met[topic], topic))
    return [(topic, missed[topic], met[topic]) for topic in ranked[:most]]
