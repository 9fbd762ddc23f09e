"""What to practise next, in any game: weak skills, skills that are due by spaced repetition, and missed ideas."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from cards.chance import Chance
from cards.exercise import AdvisorKey, Exercise, repeatable
from cards.habits import losses_in, tested
from cardschool.games.spec import Subject
from cardschool.progress.summary import TOP_LEVEL, Skill

EFFORT, ADVISED = 60, 6
"""Drills to try at each level for a new question. One that needs the advisor counts as several."""
Recipe = tuple[str, int, str, int] | tuple[str, int, str, int, str]
"""A skill, a level, an idea, a seed, and perhaps a setup with house rules."""


class Wish(NamedTuple):
    skill: str
    level: int
    idea: str = ""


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


def wishes(skills: Mapping[str, Skill], chosen: str, habit: str, wanted: Collection[str], chance: Chance) -> list[Wish]:
    """The chosen skill, on a habit or a missed idea first. Then other `wanted` ones, and then its neighbours."""
    names, idea = list(skills), habit or skills[chosen].missed
    near = sorted(
        chance.shuffled(names), key=lambda name: (name not in wanted, abs(names.index(name) - names.index(chosen)))
    )
    return [Wish(chosen, skills[chosen].level, idea or "")] * bool(idea) + [
        Wish(name, skills[name].level) for name in near
    ]


def fresh(
    spec: Subject, wishes: Iterable[Wish], asked: Sequence[str], too_recent: int, seed: int, setup: str = ""
) -> tuple[Recipe, Exercise]:
    """A question for the first wish that has one. `asked` has gists, of which the last `too_recent` may not return.

    An earlier one is taken only if no new one turns up, and then the one that is longest ago.
    """
    chance, barred, last = Chance(seed), set(asked[::-1][:too_recent]), None
    ages = {gist: number for number, gist in enumerate(asked)}
    for wish in wishes:
        again: dict[int, tuple[Recipe, Exercise]] = {}
        for last in _tries(spec, wish, chance, setup):
            gist = gist_of(spec, last[1])
            if wish.idea in spec.habits and not bears_on(spec, last[1], wish.idea):
                break
            if gist not in ages:
                return last
            if gist not in barred:
                again.setdefault(ages[gist], last)
        if again:
            return again[min(again)]
    assert last
    return last  # A whole game with fewer questions than a run.


def _tries(spec: Subject, wish: Wish, chance: Chance, setup: str) -> Iterator[tuple[Recipe, Exercise]]:
    """At the learner's own level, and then at the others, the nearest first."""
    levels = sorted(range(1, TOP_LEVEL + 1), key=lambda level: (abs(level - wish.level), -level))
    for level in levels[:1] if wish.idea and wish.idea not in spec.habits else levels:
        effort = 0
        while effort < EFFORT / (2 if wish.idea else 1):
            plain = wish.skill, level, wish.idea, chance.seed()
            recipe: Recipe = (*plain, setup) if setup else plain
            exercise = repeatable(spec.drill, *recipe)
            effort += ADVISED if isinstance(exercise.key, AdvisorKey) else 1
            yield recipe, exercise


def gist_of(spec: Subject, exercise: Exercise) -> str:
    return hashlib.sha256(repr(spec.gist(exercise)).encode()).hexdigest()[:8]


def bears_on(spec: Subject, exercise: Exercise, habit: str) -> bool:
    if not (exercise.state and isinstance(exercise.key, AdvisorKey)):
        return False
    view, losses = exercise.state.view(exercise.state.turn), losses_in(exercise.key.advice)
    return any(habit in tested(spec.habit_of, view, losses, turned) for turned in (False, True))
