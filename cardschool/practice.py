"""What to practise next, in any game: weak skills, skills that are due by spaced repetition, and missed ideas."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from fsrs import Card, Rating, Scheduler

from cards.chance import Chance
from cardschool.games import GAMES
from cardschool.progress.records import Attempt

TOP_LEVEL = 3
RIGHT_TO_RISE, WRONG_TO_FALL = 3, 2
RECENT = 8
"""Answers by which a skill's strength is judged."""
REMEMBERED = 60
"""Answers that its schedule is worked out from."""
_SCHEDULER = Scheduler(enable_fuzzing=False)


@dataclass(frozen=True)
class Standing:
    """Where a learner stands in one skill. It is worked out from their attempts, and so needs no storing."""

    skill: str
    answers: int
    strength: float
    """The share of recent answers that were right, drawn towards a half while there are few."""
    level: int
    due: datetime | None
    missed: Attempt | None
    """The latest miss whose idea has not been answered rightly since."""

    def urgency(self, now: datetime) -> float:
        if self.due is None:
            return 1.0
        return 0.05 + 3 * (1 - self.strength) ** 2 + 1.5 * (self.due <= now) + 2 * (self.missed is not None)


def standing(skill: str, attempts: Iterable[Attempt]) -> Standing:
    own = [attempt for attempt in attempts if attempt.skill == skill]
    card, missed = Card(card_id=0), dict[str, Attempt]()
    for attempt in own[-REMEMBERED:]:
        rating = Rating.Good if attempt.right else Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, datetime.fromisoformat(attempt.at))
    for attempt in own[-RECENT:]:
        if attempt.right:
            missed.pop(attempt.idea, None)
            missed.pop("", None)
        else:
            missed[attempt.idea] = attempt
    recent = [attempt.right for attempt in own[-RECENT:]]
    latest = max(missed.values(), key=lambda attempt: attempt.at, default=None)
    return Standing(
        skill, len(own), (sum(recent) + 0.5) / (len(recent) + 1), _level(own), card.due if own else None, latest
    )


def standings(game: str, attempts: Iterable[Attempt], skills: Iterable[str] = ()) -> list[Standing]:
    """In some of a game's skills, or in all."""
    own = [attempt for attempt in attempts if attempt.game == game]
    return [standing(skill, own) for skill in skills or GAMES[game].skills]


def _level(attempts: Iterable[Attempt]) -> int:
    level, run = 1, 0
    for attempt in attempts:
        if attempt.source == "practice":
            run = max(run, 0) + 1 if attempt.right else min(run, 0) - 1
            if run in (RIGHT_TO_RISE, -WRONG_TO_FALL):
                level, run = min(TOP_LEVEL, max(1, level + (1 if attempt.right else -1))), 0
    return level


def choose(standings: Sequence[Standing], now: datetime, last_skill: str, chance: Chance) -> Standing:
    """Draw a skill by its urgency, and not the same one twice running. New skills come in the course's order."""
    open_ = [each for each in standings if each.skill != last_skill] or list(standings)
    later = [each for each in open_ if not each.answers][2:]
    weights = [0 if each in later else each.urgency(now) ** 2 for each in open_]
    mark = chance.below(10**6) / 10**6 * sum(weights)
    for each, weight in zip(open_, weights, strict=True):
        if (mark := mark - weight) < 0:
            return each
    return open_[0]
