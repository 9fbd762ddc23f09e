"""What a learner's record adds up to. It is kept up as records come, so no page reads them all, and it stays small."""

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
"""Raise it when the sums change: one of another version is worked out afresh."""
TOP_LEVEL, RIGHT_TO_RISE, WRONG_TO_FALL = 3, 3, 2
RECENT, LATEST, SCHEDULED = 8, 4, 60
"""Answers: by which a skill is judged; kept to tell who is stuck; and the most that go to a schedule at once."""
_SCHEDULER = Scheduler(enable_fuzzing=False)


@dataclass(frozen=True)
class Skill:
    answers: int = 0
    recent: tuple[bool, ...] = ()
    """These two are its accuracy: first tries, and whether the latest of them were right."""
    trail: tuple[tuple[str, bool], ...] = ()
    """Practice goes by this and the rest: the latest answers, first tries or not, and mistakes in games, with ideas."""
    level: int = 1
    run: int = 0
    """Right answers in a row in practice; negative for wrong ones."""
    schedule: dict[str, Any] | None = None

    @property
    def right(self) -> int:
        return sum(self.recent)

    @property
    def due(self) -> datetime | None:
        return datetime.fromisoformat(self.schedule["due"]) if self.schedule else None

    @property
    def missed(self) -> str | None:
        """The idea of the latest miss that has not been answered rightly since."""
        waiting: list[str] = []
        for idea, right in self.trail:
            waiting = [each for each in waiting if each not in (idea, "")] if right else [*waiting, idea]
        return waiting[-1] if waiting else None

    def after(self, made: Sequence[Attempt], counted: Sequence[Attempt]) -> "Skill":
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
                    level, run = min(TOP_LEVEL, max(1, level + (1 if attempt.right else -1))), 0
        recent = (*self.recent, *(attempt.right for attempt in counted))[-RECENT:]
        trail = (*self.trail, *((attempt.idea, attempt.right) for attempt in attempts))[-RECENT:]
        return Skill(self.answers + len(counted), recent, trail, level, run, dict(card.to_dict()) if trail else None)


@dataclass(frozen=True)
class Games:
    played: int = 0
    won: int = 0
    feats: int = 0


@dataclass(frozen=True, order=True)
class Topic:
    """One of a lesson's own exercises, or an idea within a skill."""

    game: str
    skill: str
    idea: str = ""
    source: str = ""

    @classmethod
    def of(cls, attempt: Attempt) -> "Topic":
        return cls(attempt.game, attempt.skill, "" if attempt.exercise else attempt.idea, attempt.exercise)


@dataclass(frozen=True, kw_only=True)
class Summary:
    records: int = 0
    has_imports: bool = False
    answers: int = 0
    right: int = 0
    """These two and `latest` are of exercises, and leave out moves in games."""
    latest: tuple[Attempt, ...] = ()
    skills: dict[str, Skill] = field(default_factory=dict)
    topics: tuple[tuple[Topic, bool], ...] = ()
    """Each that was met, and whether it was ever missed."""
    lessons: tuple[str, ...] = ()
    games: dict[str, Games] = field(default_factory=dict)
    forms: dict[str, Form] = field(default_factory=dict)

    @cached_property
    def answered(self) -> set[str]:
        """The sources of lessons' own exercises."""
        return {topic.source for topic, _ in self.topics} - {""}

    def skill(self, game: str, skill: str) -> Skill:
        return self.skills.get(f"{game}/{skill}", Skill())

    def form(self, game: str) -> Form:
        return self.forms.get(game, Form())

    def done(self, lesson: Page) -> int:
        """How many of its exercises; all, once it has been finished."""
        answered, everything = self.answered, lesson.id in self.lessons
        return sum(everything or each.source in answered or each.first_source in answered for each in lesson.exercises)

    def has_finished(self, lesson: Page) -> bool:
        return lesson.id in self.lessons or 0 < self.done(lesson) == len(lesson.exercises)

    def after(self, new: History, met: Iterable[str] = ()) -> "Summary":
        """`met` has those keys of the new records that earlier ones had too."""
        met = {*met, *self.answered}
        firsts, by_skill, topics = list(first_tries(new.attempts, met)), defaultdict(list), dict(self.topics)
        counted = [attempt for attempt in firsts if not left_out_because(attempt)]
        for attempt in counted:
            by_skill[attempt.game, attempt.skill].append(attempt)
            topics[Topic.of(attempt)] = topics.get(Topic.of(attempt), False) or not attempt.right
        made = defaultdict(list)
        for attempt in new.attempts:
            made[attempt.game, attempt.skill].append(attempt)
            if attempt.exercise:  # It is done, even if its position was met before, as in a class's vote.
                topics.setdefault(Topic.of(attempt), not attempt.right)
        skills = {"/".join(skill): self.skill(*skill).after(own, by_skill[skill]) for skill, own in made.items()}
        games = dict(self.games)
        for game in first_tries(new.games, met):
            old = games.get(game.game, Games())
            games[game.game] = Games(old.played + 1, old.won + (game.ours > game.theirs), old.feats + game.feats)
        in_games = [attempt for attempt in firsts if attempt.source == GAME and attempt.position]
        moves = {name: [each for each in in_games if each.game == name] for name in GAMES}
        forms = {name: self.form(name).after(GAMES[name], own) for name, own in moves.items() if own}
        answers = [attempt for attempt in counted if attempt.source != GAME]
        return Summary(
            records=self.records + len(new),
            has_imports=self.has_imports or len(new.earned()) < len(new),
            answers=self.answers + len(answers),
            right=self.right + sum(attempt.right for attempt in answers),
            latest=(*self.latest, *(replace(attempt, position="", link="") for attempt in answers[-LATEST:]))[-LATEST:],
            skills=self.skills | skills,
            topics=tuple(topics.items()),
            lessons=tuple(dict.fromkeys((*self.lessons, *(lesson.name for lesson in new.lessons)))),
            games=games,
            forms=self.forms | forms,
        )
