"""Finds where someone who already plays should start, from about ten of their answers.

The skills stand on a ladder, in the order in which the lessons teach them. A learner is taken to know those up to some
rung and none above it, and each answer changes how likely each height is.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, factorial

from cards.exercise import AdvisorKey, Answering, Exercise
from cardschool import course
from cardschool.course import Page
from cardschool.games import GAMES
from cardschool.serialization import as_text

USUAL, MOST = 10, 14
"""The test usually asks the first number of questions, and never more than the second."""
SURE, SURE_ENOUGH = 0.97, 0.8
"""The chance of being right at which it stops: at any time, and once it has asked the `USUAL` number."""
SLIP, MISJUDGE = 0.08, 0.15
"""How often someone who has a skill misses a question on the rules, and one that needs judgment."""
SENSE = 0.1
"""How often someone who lacks a skill finds the answer without luck."""
FRANK = 5
"""How many times stronger "I don't know" is as evidence than a miss."""
CAUTION = 0.6
"""A lesson is skipped when it is at least this likely to be known."""


@dataclass(frozen=True)
class Reply:
    """A reply is the learner's answer to one placement question."""

    skill: str
    right: bool | None
    """Whether it was right, or None for "I don't know"."""
    luck: float
    """The share of possible answers that are right."""
    judged: bool
    """Whether the advisor graded it, and not the rules."""

    @classmethod
    def to(cls, exercise: Exercise, right: bool | None) -> "Reply":
        return cls(exercise.skill, right, round(_luck(exercise), 3), isinstance(exercise.key, AdvisorKey))

    def likelihood(self, known: bool) -> float:
        """Return the likelihood of this reply from someone who has the skill, or from someone who does not."""
        miss_if_known = MISJUDGE if self.judged else SLIP
        hit_if_unknown = min(0.75, SENSE + (1 - SENSE) * self.luck)
        hit = 1 - miss_if_known if known else hit_if_unknown
        if self.right:
            return hit
        if known and self.right is None:
            return (1 - hit) / FRANK
        return 1 - hit


class Ladder:
    """A ladder is a game's skills in teaching order. It chooses the questions and estimates the learner's height."""

    def __init__(self, game: str) -> None:
        """Build a game's ladder from its lessons.

        It ends at the first lesson that brings no new skill, since nothing could show that one to be known.
        """
        self.skills: list[str] = []
        self.starts: list[Page] = []
        """For each height, the lesson to start at. It is empty if no lesson names a skill."""
        lessons = [page for page in course.lessons_on_the_path(game) if not page.fault]
        for page in lessons:
            new = [name for name in page.cover.skills if name in GAMES[game].skills and name not in self.skills]
            if self.skills and not new:
                break
            self.starts += [page if self.starts else lessons[0] for _ in new]
            self.skills += new
        if self.skills:
            self.starts.append(page)

    def ask(self, replies: Sequence[Reply]) -> str | None:
        """Return the skill whose answer would say the most, or None once enough is known.

        It climbs past a skill only after a right answer.
        """
        chances = self._chances(replies)
        start = self.starts[self.height(replies)]
        within_reach = self.skills[: self._rungs_answered(replies) + 1]
        if len(replies) >= MOST:
            return None
        if [reply.right for reply in replies if reply.skill == within_reach[-1]] == [False]:
            return within_reach[-1]  # It may have been a slip.
        if replies and [reply.right for reply in replies if reply.skill == replies[-1].skill] == [False, True]:
            return replies[-1].skill  # Or the second try may have been luck.
        sure = sum(chance for chance, page in zip(chances, self.starts, strict=True) if page == start)
        if sure >= (SURE if len(replies) < USUAL else SURE_ENOUGH):
            return None
        return max(reversed(within_reach), key=lambda name: _uncertainty(sum(chances[self.skills.index(name) + 1 :])))

    def height(self, replies: Sequence[Reply]) -> int:
        """Estimate how many skills the learner knows. No skill counts without a right answer."""
        chances = self._chances(replies)
        return max(height for height in range(self._rungs_answered(replies) + 1) if sum(chances[height:]) >= CAUTION)

    def _rungs_answered(self, replies: Sequence[Reply]) -> int:
        """Count the rungs from the bottom that all have a right answer."""
        right = {reply.skill for reply in replies if reply.right}
        return next((rung for rung, name in enumerate(self.skills) if name not in right), len(self.skills))

    def _chances(self, replies: Sequence[Reply]) -> list[float]:
        """Return the probability of each height. At first, each lesson is as likely a start as any other."""
        weights = [1 / self.starts.count(page) for page in self.starts]
        for reply in replies:
            rung = self.skills.index(reply.skill)
            weights = [weight * reply.likelihood(height > rung) for height, weight in enumerate(weights)]
        return [weight / sum(weights) for weight in weights]


def position(game: str, skill: str, seed: int, seen: Sequence[str]) -> Exercise:
    """Make a placement question: a judgment at its clearest, or a rule at the level that has its traps.

    If possible it is none of the `seen`, and no coin toss, whose answer says too little to outweigh a slip.
    """
    drill = GAMES[game].drill
    unseen = None
    for drill_seed in range(seed, seed + 5):
        exercise = drill(skill, 1, "", drill_seed)
        if not isinstance(exercise.key, AdvisorKey):
            exercise = drill(skill, 2, "", drill_seed)
        if fingerprint(exercise) not in seen:
            if _luck(exercise) < 0.5:
                return exercise
            unseen = unseen or exercise
    return unseen or exercise


def fingerprint(exercise: Exercise) -> str:
    """Return a short hash of an exercise's question and position, to tell whether it has been seen."""
    return hashlib.sha256(as_text([str(exercise.question), exercise.position]).encode()).hexdigest()[:8]


def _luck(exercise: Exercise) -> float:
    """Return the chance that a random answer is right."""
    choices = exercise.choices
    if exercise.answering is Answering.ONE:
        return sum(exercise.key.mark((choice,)).right for choice in choices) / len(choices)
    if exercise.answering is Answering.ORDER:
        return 1 / factorial(len(choices))
    return 1 / (comb(len(choices), exercise.count) if exercise.count else (1 << len(choices)) - 1)


def _uncertainty(chance: float) -> float:
    return chance * (1 - chance)
