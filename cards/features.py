"""The optional features of a game that need no drawing, such as house rules or a hand of the day.

A game's `GameSpec` has a field for each, which is None if the game lacks it. Each game builds its own in its
`features` module. The features that draw are in `widgets/features.py`.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from cards.advice import Advice
from cards.chance import Chance
from cards.exercise import Exercise, Recipe
from cards.reasons import Reason
from cards.setup import Game, GameSetup, Setup

Rules = TypeVar("Rules")
View = TypeVar("View")


@dataclass(frozen=True, kw_only=True)
class HouseRules(Generic[Setup, Rules]):
    """The rules that a table may change, and how to change them. `Rules` is the game's own frozen dataclass."""

    choices: Mapping[str, Sequence[int]]
    """The values on offer for each field of the rules that may be changed."""
    rules_of: Callable[[Setup], Rules]
    with_rules: Callable[[Setup, Rules], Setup]
    plain: Callable[[Setup], Setup]
    """Drops the rules that a setup's text lists after `HOUSE`, and keeps those that have fields of their own."""
    by_the_book: Callable[[Setup], Setup]
    """Puts every rule back as the rule book has it."""
    differences: Callable[[Setup], tuple[Reason, ...]]
    """Tells a player how a setup differs from the rule book."""
    worth_of: Callable[[Setup, str], float] | None = None
    """Works out what a player gains by having the named rule on and not off, as a share of the bet."""


@dataclass(frozen=True, kw_only=True)
class DailyHand:
    """The hand of the day, which is the same for everyone."""

    setup: GameSetup[Any]
    """The setup that plays it. It is `scored`, and its seed is an ISO date."""
    includes: Callable[[str, str], bool]
    """Given a date and a decision's text, says whether the decision comes from that day's cards."""
    description: Reason
    loss_reason: str
    """The key of the reason that says how much the learner's mistakes cost."""


@dataclass(frozen=True, kw_only=True)
class Sprint:
    """A run of quick questions against the clock."""

    questions: Callable[[Chance], Iterator[Exercise]]
    """Draws the questions for one run. None comes twice."""
    description: Reason


@dataclass(frozen=True, kw_only=True)
class DecisionLinks(Generic[Setup, View]):
    """Links that open a decision from a game as an exercise."""

    recipe: Callable[[Setup, View, Sequence[int]], Recipe | None]
    """Writes down the decision in a view, given the score before the hand. It gives away no hidden card."""
    exercise: Callable[[str], Exercise]
    """Makes the exercise from the text in such a recipe."""


@dataclass(frozen=True, kw_only=True)
class BoardLinks:
    """Links from answered exercises to the game's analysis board, which is an `AnalysisBoard` on its `analyse` page."""

    recipe: Callable[..., Recipe | None]
    """Writes down an exercise's position, given its `advised` as the arguments."""


@dataclass(frozen=True, kw_only=True)
class AskPartner(Generic[View]):
    """Asking a computer partner, after a hand, why they made a move."""

    partner_of: Callable[[int], int]
    public_view: Callable[[View], View | None]
    """Cuts a view down to what the whole table knows once the hand is over, or gives None if its cards stay hidden."""
    question: Callable[[View, str], Reason]
    """Words the question about a move that was made in a view."""


@dataclass(frozen=True, kw_only=True)
class LastCall(Generic[Setup, Game]):
    """The host's call for the last hand, in a game that can go on as long as people like."""

    call: Callable[[Setup, Game], Game]
    """Returns the game with its last hand fixed."""


@dataclass(frozen=True, kw_only=True)
class Watching(Generic[View]):
    """Watching a game without a seat in it, as a latecomer does."""

    public_view: Callable[[Any], View]
    """Given a hand's whole state, returns a view that holds no card but those that everyone can see."""


@dataclass(frozen=True, kw_only=True)
class ChangingSeats(Generic[Setup, Game]):
    """Adding and removing seats between hands, in a game that any number of people can play."""

    fewest: int
    with_people: Callable[[Setup, int], Setup]
    """Returns the setup for a new game with so many seats."""
    next_hand: Callable[[Game, Sequence[int]], Game]
    """Deals the next hand to the people with these numbers."""


@dataclass(frozen=True, kw_only=True)
class TableReading(Generic[Setup, Game]):
    """An advisor who learns how the others play, from hand to hand. What it has learned is text, called a reading."""

    earlier_hands: Callable[[Setup, Game, int], tuple[str, ...]]
    """Writes down the hands before the current one, with only what the given person saw of them."""
    read: Callable[[Sequence[str]], str]
    """Makes a reading from those hands. It may be slow."""
    advise: Callable[[Setup, Any, Sequence[int], str, str], Advice[Any]]
    """Does as the setup's own `advise`, with a reading as one more argument."""
    habits_in: Callable[[str], Iterable[tuple[int, str]]]
    """Gives the habits that are worth mentioning: how many seats on a player sits, and the name of their style.

    It raises ValueError for a damaged reading.
    """


@dataclass(frozen=True, kw_only=True)
class Suggestions(Generic[View]):
    """A ring around the advisor's move at some decisions, for a learner who wants that."""

    applies_to: Callable[[View], bool]


class PositionQuestion(NamedTuple):
    """A position as a question: what should the player whose turn it is do?"""

    text: str
    """The position as it is stored. The game can make an exercise from this text."""
    skill: str
    question: Reason
    cards: tuple[object, ...]
    """The cards of the player whose turn it is."""
    moves: tuple[Hashable, ...]


@dataclass(frozen=True, kw_only=True)
class TeacherQuestions:
    """A game's way to turn positions into questions for homework or a vote."""

    header: str
    """How the stored text of this game's questions begins, which tells it from another game's."""
    read: Callable[[str], PositionQuestion]
    """Reads an analysis board's text, or a stored question's. It raises a `Refusal` if there is nothing to ask."""
    gives_away: Callable[[str, str], bool]
    """Says whether advice on the first position would give away the answer to the second, a stored question."""
