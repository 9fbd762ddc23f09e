"""What is chosen before a game begins, and how any game is then run. With a seed and the moves, it is all there is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from cards.advice import Advice
from cards.errors import Refusal
from cards.reasons import Reason, because
from cards.review import Decision, State
from cards.transcript import Transcript

Game = TypeVar("Game")
Setup = TypeVar("Setup", bound="GameSetup[Any]")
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
    order: tuple[int, ...] = ()
    """The person in each seat. It is empty in a game where each person always has the seat with their own number."""
    draws: tuple[Mapping[int, Any], ...] = ()
    """The cards by which the dealer was chosen."""
    shuffles: bool = False
    """Whether the deal that has just ended brings a shuffle, in a game where not all do."""

    def seat_of(self, person: int) -> int:
        return self.order.index(person) if self.order else person

    def person_in(self, seat: int) -> int:
        return self.order[seat] if self.order else seat

    def by_seat(self, by_person: Sequence[Any]) -> list[Any]:
        """Rearrange a list that has an item for each person, so that it has one for each seat."""
        return [by_person[person] for person in self.order] if self.order else list(by_person)


class GameSetup(ABC, Generic[Game]):
    """The choices made before a game begins, with the methods that run it. Every game subclasses this.

    A subclass is a frozen dataclass with a default for every field, and its `str()` is how it is stored. Anything that
    a game may do without is in `cards.features`.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    people: int
    """How many sit at the table."""
    scored = False
    """Whether this is the setup for the hand of the day, which allows one try and no hints."""

    @classmethod
    @abstractmethod
    def read(cls, text: str) -> "GameSetup[Game] | None":
        """Return the setup whose `str()` is this text, or None if there is no such setup."""

    def seating(self, people: int) -> Self | None:
        """Return this setup with room for so many people, or None if the game cannot seat them."""
        return self if people <= self.people else None

    def open_ended(self) -> Self:
        """Return this setup with no fixed number of hands, if the game can go on until someone calls the last one."""
        return self

    def with_length_of(self, other: Self) -> Self:
        """Return this setup with another's number of hands, in a game that can be `open_ended`."""
        return self

    @abstractmethod
    def new_game(self, seed: str) -> Game:
        """Start a game, and deal its first hand."""

    @abstractmethod
    def state(self, game: Game) -> State:
        """Return the hand that is being played."""

    @abstractmethod
    def standing(self, game: Game) -> Standing:
        """Return the score, and whatever else everyone knows about the game as a whole."""

    @abstractmethod
    def onward(self, game: Game) -> Game:
        """Deal the next hand."""

    @abstractmethod
    def regular(self, person: int) -> str:
        """Return the name of the computer player who takes this place."""

    @abstractmethod
    def computers_move(self, game: Game, humans: Sequence[int] = ()) -> Any:
        """Choose a move for the player whose turn it is, using only what that player can see."""

    @abstractmethod
    def takes_a_look(self, game: Game) -> bool:
        """Say whether the table now shows something that people need a moment to see."""

    @abstractmethod
    def advise(self, view: Any, totals: Sequence[int], seed: str) -> Advice[Any]:
        """Ask the advisor about a view. `totals` is the score before this hand, as in `Standing.before`."""

    @abstractmethod
    def topic(self, decision: Decision[Any, Any]) -> tuple[str, str]:
        """Return the skill that a decision calls on, and the idea within that skill, which may be empty."""

    @abstractmethod
    def won(self, view: Any) -> int:
        """Return what the view's seat won in a finished hand. A loss is negative."""

    @abstractmethod
    def outcome(self, game: Game, person: int) -> tuple[int, int, int]:
        """Return what a person won in a finished game, what they lost, and their number of feats, such as euchres."""

    @abstractmethod
    def transcript(self, game: Game, names: Sequence[str]) -> Transcript:
        """Return the record of a game that a review steps through."""

    @abstractmethod
    def written(self, game: Game) -> dict[str, Any]:
        """Return a game's seed and moves, ready to be stored as JSON."""

    @abstractmethod
    def replayed(self, data: Mapping[str, Any]) -> Game:
        """Rebuild a game from what `written` returned."""


def read_setup(text: str, plain_setups: Iterable[Setup], with_house: Callable[[Setup, str], Setup]) -> Setup | None:
    """Read a setup's text in a game with house rules, or return None if it is not valid.

    The text before `HOUSE` must name one of `plain_setups`. `with_house` adds the rules that follow it, or raises
    `Refusal`.
    """
    if len(text) > LONGEST:
        return None
    plain, _, house = text.partition(HOUSE)
    found = next((setup for setup in plain_setups if str(setup) == plain), None)
    if found is None or not house:
        return found
    try:
        return with_house(found, house)
    except Refusal:
        return None
