"""What is chosen before a game begins, and how any game is then run. With a seed and the moves, it is all there is."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from cards.advice import Advice
from cards.errors import Refusal
from cards.exercise import Exercise, Recipe
from cards.reasons import Reason, because
from cards.review import Decision, State
from cards.transcript import Transcript

Game = TypeVar("Game")
HOUSE, LONGEST = " | ", 1000
"""In a setup's text: what comes before its house rules, and the most characters in all."""


def changed(rules: object, book: object, names: Iterable[str]) -> tuple[Reason, ...]:
    values = {name: getattr(rules, name) for name in names if getattr(rules, name) != getattr(book, name)}
    return tuple(house_rule(name, value) for name, value in values.items())


def house_rule(name: str, value: int) -> Reason:
    kind = "house-rule-number" if type(value) is int else "house-rule-on" if value else "house-rule-off"
    return because(kind, rule=rule_named(name), number=value)


def rule_named(name: str) -> Reason:
    return because(f"house-{name.replace('_', '-')}")


@dataclass(frozen=True, kw_only=True)
class Standing:
    """What everyone knows of a game, beyond the deal in hand. People keep their numbers; their seats may change."""

    number: int
    """Of the deal, from 1."""
    totals: tuple[int, ...]
    """By person, with the deal in hand once it is over."""
    over: bool
    before: tuple[int, ...] = ()
    """The totals without it, in a game where they bear on the play."""
    last: int | None = None
    """The number of the last deal, if that is known."""
    first: int = 0
    """The person in seat 0."""
    draws: tuple[Mapping[int, Any], ...] = ()
    """The cards by which the dealer was chosen."""
    shuffles: bool = False
    """Whether the deal that has just ended brings a shuffle, in a game where not all do."""

    def seat_of(self, person: int) -> int:
        return (person - self.first) % len(self.totals)

    def person_in(self, seat: int) -> int:
        return (self.first + seat) % len(self.totals)


class GameSetup(Generic[Game]):
    """A frozen dataclass whose `str()` is how it is stored."""

    people: int
    house = ""
    """The rules that its other fields do not give, in the game's notation."""
    scored = False
    """Whether it is the deal of the day: one try, with no hints."""
    choices: ClassVar[Mapping[str, Sequence[int]]] = {}
    """For each field of the rules that a table may change, the values on offer."""
    weighs_switches: ClassVar[bool] = False

    @classmethod
    def every(cls) -> Iterator[Self]:
        raise NotImplementedError

    @classmethod
    def of_the_day(cls) -> Self | None:
        """The setup whose seed is an ISO date, if the game has one."""
        return None

    @classmethod
    def read(cls, text: str) -> Self | None:
        if (daily := cls.of_the_day()) and str(daily) == text:
            return daily
        plain, _, house = text.partition(HOUSE)
        if len(text) > LONGEST:
            return None
        found = next((setup for setup in cls.every() if str(setup) == plain), None)
        try:
            return found.with_house(house) if found and house else found
        except Refusal:
            return None

    @property
    def rules(self) -> Any:
        raise NotImplementedError

    def with_rules(self, rules: Any) -> Self:
        raise NotImplementedError

    def with_house(self, words: str) -> Self | None:
        """With rules added, in the game's notation."""
        return None

    def by_the_book(self) -> Self:
        return self

    def house_rules(self) -> tuple[Reason, ...]:
        """How it differs from the book."""
        return ()

    def worth_of(self, switch: str) -> float:
        """If it `weighs_switches`: what a player gains by having this one on and not off, as a share of the bet."""
        raise NotImplementedError

    def partner_of(self, seat: int) -> int | None:
        return None

    def once_played(self, view: Any) -> Any:
        """What the whole table knows of a seat's view once the deal is over. None if it may not know the hand."""
        return None

    def seating(self, people: int) -> Self | None:
        """The same with room for so many, if the game allows that."""
        return self if people <= self.people else None

    def new_game(self, seed: str) -> Game:
        raise NotImplementedError

    def state(self, game: Game) -> State:
        """The deal in hand."""
        raise NotImplementedError

    def standing(self, game: Game) -> Standing:
        raise NotImplementedError

    def onward(self, game: Game) -> Game:
        """The next deal."""
        raise NotImplementedError

    def closing(self, game: Game) -> Game:
        """Once the last round is called, in a game that has such a call."""
        return game

    def regular(self, person: int) -> str:
        """The name of the computer player for this place."""
        raise NotImplementedError

    def computers_move(self, game: Game, humans: Sequence[int] = ()) -> Any:
        """For whoever is to move, from their view alone."""
        raise NotImplementedError

    def takes_a_look(self, game: Game) -> bool:
        """Whether the table now shows something that people need a moment to see."""
        raise NotImplementedError

    def advise(self, view: Any, totals: Sequence[int], seed: str) -> Advice[Any]:
        """`totals` are the standing's from `before` the deal."""
        raise NotImplementedError

    def recipe(self, view: Any, totals: Sequence[int]) -> Recipe | None:
        """For a link to the decision in a view, with nothing that the view does not hold. `decision` reads it."""
        return None

    @classmethod
    def decision(cls, text: str) -> Exercise:
        raise NotImplementedError

    @classmethod
    def read_argument(cls, text: str) -> Any:
        """One of a recipe's that was written as its `str()`."""
        return text

    def deals(self, seed: str, text: str) -> bool:
        """For the deal of the day: whether a decision's text is from the cards of this seed."""
        return False

    def topic(self, decision: Decision[Any, Any]) -> tuple[str, str]:
        """The skill that it calls on, and the idea within that, if any."""
        raise NotImplementedError

    def won(self, view: Any) -> int:
        """By this seat, in a finished deal."""
        raise NotImplementedError

    def outcome(self, game: Game, person: int) -> tuple[int, int, int]:
        """Of a finished game: what they won, what they lost, and their feats."""
        raise NotImplementedError

    def transcript(self, game: Game, names: Sequence[str]) -> Transcript:
        raise NotImplementedError

    def written(self, game: Game) -> dict[str, Any]:
        """The seed and the moves, for JSON."""
        raise NotImplementedError

    def replayed(self, data: Mapping[str, Any]) -> Game:
        raise NotImplementedError
