"""Adds up a learner's record.

The summary is updated as records arrive, so no page reads them all, and it stays small.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from fsrs import Card, Rating, Scheduler

from cardschool.course import Page
from cardschool.games import GAMES
from cardschool.progress.counting import first_tries, left_out_because
from cardschool.progress.ratings import Form
from cardschool.progress.records import GAME, PRACTICE, Attempt, History

VERSION = 3
"""The version of a stored summary. Raise it when the sums change, and the stored ones are worked out again."""
TOP_LEVEL, RIGHT_TO_RISE, WRONG_TO_FALL = 3, 3, 2
"""The hardest level of practice, and how many right or wrong answers in a row change the level."""
RECENT = 8
"""How many of the latest answers a skill is judged by."""
LATEST = 4
"""How many of the latest answers are kept, to tell the teacher who is stuck."""
SCHEDULED = 60
"""The most answers that are fed to a skill's review schedule at once."""
_SCHEDULER = Scheduler(enable_fuzzing=False)


@dataclass(frozen=True)
class Skill:
    """How a learner is doing at one skill: their accuracy, and what practice should give them next."""

    answers: int = 0
    """How many first tries have counted toward accuracy."""
    recent: tuple[bool, ...] = ()
    """Whether each of the latest of those was right."""
    trail: tuple[tuple[str, bool], ...] = ()
    """The idea of each of the latest answers, and whether it was right. Practice goes by this and the fields below.

    It includes second tries and mistakes in games.
    """
    level: int = 1
    run: int = 0
    """How many answers in a row were right in practice. It is negative for wrong ones."""
    schedule: dict[str, Any] | None = None
    """The skill's spaced-repetition card, as the `fsrs` library writes it."""

    @property
    def right(self) -> int:
        """How many of the recent first tries were right."""
        return sum(self.recent)

    @property
    def due(self) -> datetime | None:
        """When the skill should next be reviewed, or None if it has no schedule yet."""
        return datetime.fromisoformat(self.schedule["due"]) if self.schedule else None

    @property
    def missed(self) -> str | None:
        """The idea of the latest miss that has not been answered correctly since."""
        waiting: list[str] = []
        for idea, right in self.trail:
            if right:
                waiting = [missed for missed in waiting if missed not in (idea, "")]
            else:
                waiting.append(idea)
        return waiting[-1] if waiting else None

    def after(self, made: Sequence[Attempt], counted: Sequence[Attempt]) -> "Skill":
        """Return the skill with new attempts added.

        `made` has all of them, and `counted` those that count for accuracy.
        """
        attempts = [attempt for attempt in made if attempt.source != GAME or not attempt.right]
        card = Card.from_dict(self.schedule) if self.schedule else Card(card_id=0)  # type: ignore[arg-type]
        for attempt in attempts[-SCHEDULED:]:
            at = max(filter(None, (datetime.fromisoformat(attempt.at), card.last_review)))
            card, _ = _SCHEDULER.review_card(card, Rating.Good if attempt.right else Rating.Again, at)
        level, run = self.level, self.run
        for attempt in attempts:
            if attempt.source == PRACTICE:
                run = max(run, 0) + 1 if attempt.right else min(run, 0) - 1
                if run in (RIGHT_TO_RISE, -WRONG_TO_FALL):
                    step = 1 if attempt.right else -1
                    level = min(TOP_LEVEL, max(1, level + step))
                    run = 0
        recent = (*self.recent, *(attempt.right for attempt in counted))[-RECENT:]
        trail = (*self.trail, *((attempt.idea, attempt.right) for attempt in attempts))[-RECENT:]
        schedule = dict(card.to_dict()) if trail else None
        return Skill(self.answers + len(counted), recent, trail, level, run, schedule)


@dataclass(frozen=True)
class Games:
    """A learner's totals over the finished games of one kind."""

    played: int = 0
    won: int = 0
    feats: int = 0


@dataclass(frozen=True, order=True)
class Topic:
    """What an attempt was about: one of a lesson's own exercises, or an idea within a skill."""

    game: str
    skill: str
    idea: str = ""
    source: str = ""

    @classmethod
    def of(cls, attempt: Attempt) -> "Topic":
        return cls(attempt.game, attempt.skill, "" if attempt.exercise else attempt.idea, attempt.exercise)


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What a learner's whole record adds up to."""

    records: int = 0
    has_imports: bool = False
    answers: int = 0
    right: int = 0
    """How many of the `answers` were right. These two and `latest` count exercises, and not moves in games."""
    latest: tuple[Attempt, ...] = ()
    skills: dict[str, Skill] = field(default_factory=dict)
    topics: tuple[tuple[Topic, bool], ...] = ()
    """Each topic that the learner has met, and whether they ever missed it."""
    lessons: tuple[str, ...] = ()
    games: dict[str, Games] = field(default_factory=dict)
    forms: dict[str, Form] = field(default_factory=dict)

    @cached_property
    def answered(self) -> set[str]:
        """The sources of the lessons' own exercises that the learner has answered."""
        return {topic.source for topic, _ in self.topics} - {""}

    def skill(self, game: str, skill: str) -> Skill:
        return self.skills.get(f"{game}/{skill}", Skill())

    def form(self, game: str) -> Form:
        return self.forms.get(game, Form())

    def done(self, lesson: Page) -> int:
        """Count the exercises that have been answered in a lesson. Once it has been finished, all of them count."""
        if lesson.id in self.lessons:
            return len(lesson.exercises)
        answered = self.answered
        return sum(exercise.source in answered or exercise.first_source in answered for exercise in lesson.exercises)

    def has_finished(self, lesson: Page) -> bool:
        return lesson.id in self.lessons or 0 < self.done(lesson) == len(lesson.exercises)

    def after(self, new: History, met: Iterable[str] = ()) -> "Summary":
        """Return the summary with new records added.

        `met` has those keys of the new records that earlier ones had too.
        """
        met = {*met, *self.answered}
        firsts = list(first_tries(new.attempts, met))
        counted = [attempt for attempt in firsts if not left_out_because(attempt)]

        topics = dict(self.topics)
        counted_by_skill = defaultdict(list)
        for attempt in counted:
            counted_by_skill[attempt.game, attempt.skill].append(attempt)
            topics[Topic.of(attempt)] = topics.get(Topic.of(attempt), False) or not attempt.right
        made_by_skill = defaultdict(list)
        for attempt in new.attempts:
            made_by_skill[attempt.game, attempt.skill].append(attempt)
            if attempt.exercise:  # It is done, even if its position was met before, as in a class's vote.
                topics.setdefault(Topic.of(attempt), not attempt.right)
        skills = {
            f"{game}/{skill}": self.skill(game, skill).after(made, counted_by_skill[game, skill])
            for (game, skill), made in made_by_skill.items()
        }

        games = dict(self.games)
        for game in first_tries(new.games, met):
            old = games.get(game.game, Games())
            games[game.game] = Games(old.played + 1, old.won + (game.ours > game.theirs), old.feats + game.feats)

        in_games = [attempt for attempt in firsts if attempt.source == GAME and attempt.position]
        moves_by_game = {name: [move for move in in_games if move.game == name] for name in GAMES}
        forms = {name: self.form(name).after(GAMES[name], moves) for name, moves in moves_by_game.items() if moves}

        answers = [attempt for attempt in counted if attempt.source != GAME]
        latest = [replace(attempt, position="", link="") for attempt in answers[-LATEST:]]
        return Summary(
            records=self.records + len(new),
            has_imports=self.has_imports or len(new.earned()) < len(new),
            answers=self.answers + len(answers),
            right=self.right + sum(attempt.right for attempt in answers),
            latest=(*self.latest, *latest)[-LATEST:],
            skills=self.skills | skills,
            topics=tuple(topics.items()),
            lessons=tuple(dict.fromkeys((*self.lessons, *(lesson.name for lesson in new.lessons)))),
            games=games,
            forms=self.forms | forms,
        )
