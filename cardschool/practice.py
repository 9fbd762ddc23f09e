"""What to practise next, in any game: weak skills, skills that are due by spaced repetition, and missed ideas."""

from collections.abc import Mapping
from datetime import datetime

from cards.chance import Chance
from cardschool.progress.summary import Skill


def urgency(skill: Skill, now: datetime) -> float:
    if skill.due is None:
        return 1.0
    strength = (sum(right for _, right in skill.trail) + 0.5) / (
        len(skill.trail) + 1
    )  # Near a half while they are few.
    return 0.05 + 3 * (1 - strength) ** 2 + 1.5 * (skill.due <= now) + 2 * (skill.missed is not None)


def choose(skills: Mapping[str, Skill], now: datetime, last: str, chance: Chance) -> str:
    """Draw a skill by its urgency, and not the same one twice running. New skills come in the course's order."""
    open_ = [name for name in skills if name != last] or list(skills)
    later = [name for name in open_ if not skills[name].trail][2:]
    weights = [0 if name in later else urgency(skills[name], now) ** 2 for name in open_]
    mark = chance.below(10**6) / 10**6 * sum(weights)
    for name, weight in zip(open_, weights, strict=True):
        if (mark := mark - weight) < 0:
            return name
    return open_[0]
