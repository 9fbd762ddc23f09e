"""Chooses what to practice next, in any game: weak skills, skills that are due for review, and missed ideas."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from cards.chance import Chance
from cards.exercise import AdvisorKey, Exercise, repeatable
from cards.habits import losses_in, tested
from cardschool.games.spec import Subject
from cardschool.progress.summary import TOP_LEVEL, Skill

EFFORT = 60
"""This many drills are tried at each level in search of a new question."""
ADVISED = 6
"""A drill that needs the advisor counts as this many."""
Recipe = tuple[str, int, str, int] | tuple[str, int, str, int, str]
"""A drill is made from a skill, a level, an idea, a seed, and perhaps a setup with house rules."""


class Wish(NamedTuple):
    """A wish is a request for a question on one skill and level, and perhaps on one idea or habit."""

    skill: str
    level: int
    idea: str = ""


def urgency(skill: Skill, now: datetime) -> float:
    """Score how much a skill needs practice. It is higher for one that is weak, due, or has a missed idea."""
    if skill.due is None:
        return 1.0
    right_answers = sum(right for _, right in skill.trail)
    strength = (right_answers + 0.5) / (len(skill.trail) + 1)  # This is near a half while there are few answers.
    return 0.05 + 3 * (1 - strength) ** 2 + 1.5 * (skill.due <= now) + 2 * (skill.missed is not None)


def choose(skills: Mapping[str, Skill], now: datetime, last: str, chance: Chance) -> str:
    """Draw a skill by its urgency, and not the same one twice running. New skills come in the course's order."""
    candidates = [name for name in skills if name != last] or list(skills)
    not_yet = [name for name in candidates if not skills[name].trail][2:]
    weights = [0 if name in not_yet else urgency(skills[name], now) ** 2 for name in candidates]
    mark = chance.below(10**6) / 10**6 * sum(weights)
    for name, weight in zip(candidates, weights, strict=True):
        mark -= weight
        if mark < 0:
            return name
    return candidates[0]


def wishes(skills: Mapping[str, Skill], chosen: str, habit: str, wanted: Collection[str], chance: Chance) -> list[Wish]:
    """List the kinds of question to try for, best first.

    The chosen skill comes first, on a habit or a missed idea if there is one. Then come the `wanted` skills, and then
    the rest, each nearest to the chosen one first.
    """
    names = list(skills)
    idea = habit or skills[chosen].missed
    near = sorted(
        chance.shuffled(names), key=lambda name: (name not in wanted, abs(names.index(name) - names.index(chosen)))
    )
    in_order = [Wish(name, skills[name].level) for name in near]
    if idea:
        in_order.insert(0, Wish(chosen, skills[chosen].level, idea))
    return in_order


def fresh(
    spec: Subject, wishes: Iterable[Wish], asked: Sequence[str], too_recent: int, seed: int, setup: str = ""
) -> tuple[Recipe, Exercise]:
    """Make a question for the first wish that has one, and return it after its recipe.

    `asked` has the gists of earlier questions, of which the last `too_recent` may not come back. An earlier question is
    repeated only if no new one turns up, and then it is the one that was asked longest ago.
    """
    chance = Chance(seed)
    barred = set(asked[::-1][:too_recent])
    last = None
    ages = {gist: number for number, gist in enumerate(asked)}
    for wish in wishes:
        repeats: dict[int, tuple[Recipe, Exercise]] = {}
        for last in _tries(spec, wish, chance, setup):
            gist = gist_of(spec, last[1])
            if wish.idea in spec.habits and not bears_on(spec, last[1], wish.idea):
                break
            if gist not in ages:
                return last
            if gist not in barred:
                repeats.setdefault(ages[gist], last)
        if repeats:
            return repeats[min(repeats)]
    assert last
    return last  # A whole game with fewer questions than a run.


def _tries(spec: Subject, wish: Wish, chance: Chance, setup: str) -> Iterator[tuple[Recipe, Exercise]]:
    """Yield drills for a wish at the learner's own level, and then at the other levels, nearest first."""
    levels = sorted(range(1, TOP_LEVEL + 1), key=lambda level: (abs(level - wish.level), -level))
    if wish.idea and wish.idea not in spec.habits:
        levels = levels[:1]
    for level in levels:
        effort = 0
        while effort < EFFORT / (2 if wish.idea else 1):
            plain = wish.skill, level, wish.idea, chance.seed()
            recipe: Recipe = (*plain, setup) if setup else plain
            exercise = repeatable(spec.drill, *recipe)
            effort += ADVISED if isinstance(exercise.key, AdvisorKey) else 1
            yield recipe, exercise


def gist_of(spec: Subject, exercise: Exercise) -> str:
    """Return a short hash that is the same for two exercises that ask essentially the same question."""
    return hashlib.sha256(repr(spec.gist(exercise)).encode()).hexdigest()[:8]


def bears_on(spec: Subject, exercise: Exercise, habit: str) -> bool:
    """Tell whether an exercise's decision tests a habit."""
    if not (exercise.state and isinstance(exercise.key, AdvisorKey)):
        return False
    view = exercise.state.view(exercise.state.turn)
    losses = losses_in(exercise.key.advice)
    return any(habit in tested(spec.habit_of, view, losses, turned) for turned in (False, True))
