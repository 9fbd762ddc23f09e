"""An exercise is data: a position, a question, the choices, and a key that marks an answer."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple, Protocol

from cards.advice import Advice
from cards.grades import Grade, grade
from cards.reasons import Reason, because

Choice = Hashable
Answer = tuple[Choice, ...]
DECISION = "decision"
"""The builder of a recipe that is one seat's view, as text."""


class Answering(Enum):
    ONE = auto()
    """Pick one choice."""
    ALL = auto()
    """Pick every choice that fits."""
    ORDER = auto()
    """Pick all the choices, in order."""
    TYPED = auto()
    """Type a figure. The key also has a `check`, which raises a `Refusal` for text that it cannot mark."""


class Typed(str):
    """What a learner has typed."""

    __slots__ = ()
    MARK = "typed:"

    def __repr__(self) -> str:
        return self.MARK + self


@dataclass(frozen=True)
class Verdict:
    right: bool
    reasons: tuple[Reason, ...]
    """Why the answer is right, or the very mistake in it."""
    grade: Grade | None = None
    advice: Advice[Any] | None = None
    loss: float = 0


class Key(Protocol):
    @property
    def solution(self) -> Answer: ...

    def mark(self, answer: Answer) -> Verdict: ...


@dataclass(frozen=True)
class RulesKey:
    """Marks a pick against the rules."""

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
    """Marks an ordering against the rules."""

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
    """Marks a move by the points that it loses. The advisor is asked once, when first needed."""

    ask: Callable[[], Advice[Any]]

    @cached_property
    def advice(self) -> Advice[Any]:
        return self.ask()

    @property
    def solution(self) -> Answer:
        return (self.advice.best,)

    def mark(self, answer: Answer) -> Verdict:
        option, given = self.advice.option(answer[0]), grade(self.advice, answer[0])
        cost = () if given is Grade.BEST else (cost_of(self.advice, answer[0]),)
        return Verdict(not given.is_fault, (*option.reasons, *cost), given, self.advice, option.loss)


def cost_of(advice: Advice[Any], move: Choice) -> Reason:
    option, kind = advice.option(move), "costs" if grade(advice, move).is_fault else "close-call"
    if option.by_score:
        return because(f"{kind}-by-score", loss=option.loss, own=option.win_chance, best=advice.options[0].win_chance)
    return because(f"{kind}-of-bet" if option.stake else kind, loss=option.loss)


class Recipe(NamedTuple):
    """The call that makes an exercise again."""

    builder: str
    args: tuple[Any, ...]
    kwargs: Mapping[str, Any] = {}


@dataclass(frozen=True, kw_only=True)
class Exercise:
    skill: str
    idea: str = ""
    """The clause within the skill that it turns on, if there is one."""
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
    """Things to tap that each mark some cards. Where the answer is typed, the marks only help with counting."""
    state: Any = None
    """The whole game state, hidden cards and all, if play can go on from here. It is never shown."""
    solved: Any = None
    """The table once the answer is out, if it changes."""
    house: tuple[Reason, ...] = ()
    """How its rules differ from the book's."""
    recipe: Recipe | None = field(default=None, compare=False)
    """For a link to it."""
    advised: tuple[Any, ...] = field(default=(), compare=False)
    """The view and whatever else the advisor is told, where the advisor marks it."""


def repeatable(build: Callable[..., Exercise], *args: Any, **kwargs: Any) -> Exercise:
    """Make an exercise that knows its recipe."""
    return replace(build(*args, **kwargs), recipe=Recipe(build.__name__, args, kwargs))
