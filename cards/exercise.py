"""An exercise as data: a position, a question, the choices, and a key that grades an answer."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import combinations
from typing import Any, NamedTuple, Protocol

from cards.advice import Advice
from cards.grades import Grade, grade
from cards.reasons import Reason, because

Choice = Hashable
Answer = tuple[Choice, ...]
DECISION = "decision"
"""The builder name of a recipe whose argument is one seat's view, written as text."""


class Answering(Enum):
    """The way in which a learner answers an exercise."""

    ONE = auto()
    """Pick one choice."""
    ALL = auto()
    """Pick every choice that fits."""
    ORDER = auto()
    """Pick all the choices, in order."""
    TYPED = auto()
    """Type a number. The key also has a `check`, which raises a `Refusal` for text that it cannot grade."""


class Typed(str):
    """Text that a learner typed as an answer. Its `repr` has a prefix that sets it apart from a choice."""

    __slots__ = ()
    MARK = "typed:"

    def __repr__(self) -> str:
        return self.MARK + self


@dataclass(frozen=True)
class Verdict:
    """The result of grading one answer. Only an `AdvisorKey` fills in `grade`, `advice` and `loss`."""

    right: bool
    reasons: tuple[Reason, ...]
    """Why the answer is right, or exactly what is wrong with it."""
    grade: Grade | None = None
    advice: Advice[Any] | None = None
    loss: float = 0


class Key(Protocol):
    """An answer key, which knows the solution and grades an answer with `mark`."""

    @property
    def solution(self) -> Answer: ...

    def mark(self, answer: Answer) -> Verdict: ...


@dataclass(frozen=True)
class RulesKey:
    """An answer key for picking one or more choices, where the right picks are known in advance."""

    solution: Answer
    explanation: tuple[Reason, ...]
    faults: Mapping[Choice, Reason] = field(hash=False)
    """For each choice outside the solution, why it is wrong; in a pick of several, also why one may not be left out."""

    def mark(self, answer: Answer) -> Verdict:
        wrong = [choice for choice in answer if choice not in self.solution]
        missed = [choice for choice in self.solution if choice not in answer]
        if not wrong and not missed:
            return Verdict(True, self.explanation)
        return Verdict(False, (self.faults[(wrong or missed)[0]],))


@dataclass(frozen=True)
class OrderKey:
    """An answer key for putting the choices in order."""

    solution: Answer
    explanation: tuple[Reason, ...]
    faults: Mapping[tuple[Choice, Choice], Reason] = field(hash=False)
    """For each pair in the solution's order, why the first comes before the second."""

    def mark(self, answer: Answer) -> Verdict:
        for pair in combinations(self.solution, 2):
            if answer.index(pair[0]) > answer.index(pair[1]):
                return Verdict(False, (self.faults[pair],))
        return Verdict(True, self.explanation)


@dataclass(frozen=True)
class AdvisorKey:
    """An answer key that grades a move by the points that it loses. It asks the advisor once, when first needed."""

    ask: Callable[[], Advice[Any]]
    _kept: list[Advice[Any]] = field(default_factory=list, compare=False, repr=False)

    @classmethod
    def of(cls, advice: Advice[Any]) -> "AdvisorKey":
        """Make a key from advice that has been given already."""
        return cls(lambda: advice, [advice])

    @property
    def is_ready(self) -> bool:
        return bool(self._kept)

    @property
    def advice(self) -> Advice[Any]:
        if not self._kept:
            self._kept.append(self.ask())
        return self._kept[0]

    @property
    def solution(self) -> Answer:
        return (self.advice.best,)

    def mark(self, answer: Answer) -> Verdict:
        move = answer[0]
        option = self.advice.option(move)
        move_grade = grade(self.advice, move)
        cost = () if move_grade is Grade.BEST else (cost_of(self.advice, move),)
        return Verdict(not move_grade.is_fault, (*option.reasons, *cost), move_grade, self.advice, option.graded_loss)


def cost_of(advice: Advice[Any], move: Choice) -> Reason:
    """Return the reason that says how much a move loses against the best one."""
    option = advice.option(move)
    kind = "costs" if option.excuse or grade(advice, move).is_fault else "close-call"
    if option.by_score:
        return because(f"{kind}-by-score", loss=option.loss, own=option.win_chance, best=advice.options[0].win_chance)
    return because(f"{kind}-of-bet" if option.stake else kind, loss=option.loss)


class Recipe(NamedTuple):
    """The name and arguments of the builder call that makes the same exercise again."""

    builder: str
    args: tuple[Any, ...]
    kwargs: Mapping[str, Any] = {}


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """One question for a learner, with everything that is needed to show it and to grade the answer."""

    skill: str
    idea: str = ""
    """The rule or idea within the skill that the exercise tests, if there is one."""
    level: int = 1
    position: Any
    """What is on the table: a game's diagram."""
    question: Reason
    choices: Answer
    key: Key
    hint: Reason
    answering: Answering = Answering.ONE
    count: int | None = None
    """How many to pick, in a pick of several whose question says so."""
    groups: Mapping[Choice, Answer] = field(default_factory=dict, compare=False)
    """Things to tap that each select some cards. Where the answer is typed, selecting only helps with counting."""
    state: Any = None
    """The whole game state, hidden cards and all, if play can go on from here. It is never shown."""
    solved: Any = None
    """The diagram to show once the answer is revealed, if it differs from `position`."""
    house: tuple[Reason, ...] = ()
    """The house rules in force, as differences from the rule book."""
    recipe: Recipe | None = field(default=None, compare=False)
    """How to make this exercise again, so that a link can lead to it."""
    advised: tuple[Any, ...] = field(default=(), compare=False)
    """The view and any other arguments for the advisor, if the advisor grades this exercise."""


def repeatable(build: Callable[..., Exercise], *args: Any, **kwargs: Any) -> Exercise:
    """Call an exercise builder, and record the call as the exercise's recipe."""
    return replace(build(*args, **kwargs), recipe=Recipe(build.__name__, args, kwargs))


class LessonExercise(NamedTuple):
    """An exercise that a lesson's cell can call by its builder's name."""

    build: Callable[..., Exercise]
    another: Callable[..., Exercise] | None = None
    """Makes each later exercise from a seed and the first one's arguments. By default, `build` makes it from a seed."""


def by_name(*exercises: LessonExercise) -> dict[str, LessonExercise]:
    """Return a game's catalog of exercises, by the names that cells call them."""
    return {exercise.build.__name__: exercise for exercise in exercises}
