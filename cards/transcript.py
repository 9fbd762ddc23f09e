"""The move-by-move record of a played game, in the form that both games use for study."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from cards.advice import Advice
from cards.errors import Refusal
from cards.exercise import Exercise, Recipe
from cards.reasons import Reason, because
from cards.review import Decision, steps


class SeveralGames(Refusal):
    """The error for a file that holds `count` games, where only one is wanted."""

    def __init__(self, reason: Reason, count: int) -> None:
        super().__init__(reason)
        self.count = count


@dataclass(frozen=True)
class Entry:
    """One deal or round, as far as it was played."""

    state: Any
    first: int = 0
    """The person in seat 0."""
    unknown: frozenset[Any] = frozenset()
    """Cards that the record does not place. The state has them somewhere possible, and nothing may rest on where."""
    comments: tuple[tuple[int, str], ...] = ()
    """The comments of the record's author, each with the index of its move."""
    fault: Reason | None = None
    """Why the record cannot be followed beyond `state`."""
    legible: bool = True
    """False where not even the start can be read. The state is then only a stand-in, and is never shown."""
    order: tuple[int, ...] = ()
    """The person in each seat, in a game where people came or went. Otherwise they sit in order from `first`."""


@dataclass(frozen=True)
class Moment:
    """A point in a game as one person knew it: just before a move, or after a hand's last move."""

    deal: int
    step: int
    """The index of the move within the hand. Both `deal` and `step` count from 0."""
    view: Any
    mover: int | None
    move: Any
    """The move that comes next. None at the end of a hand, and where this person could not see it."""
    whole: bool = True
    """Whether the record gives this person's whole hand."""
    is_choice: bool = False
    """Whether the move is their own, unforced, and made with a whole hand."""


@dataclass(frozen=True, kw_only=True)
class Transcript(ABC):
    """A played game, as a series of hands or rounds. Each game's subclass adds its own scoring and advisor.

    A `person` keeps one number through the game, though their seat may change. A `deal` is an index in `entries`.
    """

    entries: tuple[Entry, ...]
    names: tuple[str, ...]
    """Each person's name, which is empty where nobody gave one."""
    about: tuple[tuple[str, str], ...] = ()
    """What a record says of itself, such as its "title"."""

    @property
    def is_a_race(self) -> bool:
        """Return whether the game is played to a target, so that a `prospect` is a chance of winning."""
        return False

    @property
    def caveats(self) -> list[Reason]:
        """Return warnings about any of the game's rules that the advisor does not take into account."""
        return []

    @property
    def faults(self) -> list[Reason]:
        """Return what is wrong with the record itself, hand by hand."""
        numbered = enumerate(self.entries, 1)
        return [because("at-deal", number=number, text=entry.fault) for number, entry in numbered if entry.fault]

    def knows_totals(self, deals: int) -> bool:
        """Return whether each of the first `deals` hands has a result. `totals` leaves out any that has none."""
        return all(self.result(deal, 0) is not None for deal in range(len(self.entries[:deals])))

    def people_by_seat(self, deal: int) -> tuple[int, ...]:
        """Return the person who had each seat in one hand."""
        entry, count = self.entries[deal], len(self.names)
        return entry.order or tuple((entry.first + seat) % count for seat in range(count))

    def seat(self, deal: int, person: int) -> int:
        """Return the seat that a person had in a hand that they played."""
        return self.people_by_seat(deal).index(person)

    def moments(self, person: int) -> Iterator[Moment]:
        """Yield every moment of the legible hands that one person played, as they knew it."""
        for deal, entry in enumerate(self.entries):
            people = self.people_by_seat(deal)
            if not entry.legible or person not in people:
                continue
            seat = self.seat(deal, person)
            states = [*steps(entry.state.start, entry.state.moves), (entry.state, None)]
            for step, (state, move) in enumerate(states):
                view, whole = self.known(entry, state.view(seat))
                mover = None if move is None else people[state.turn]
                seen = None if move is None or self.is_secret(entry, state, move, seat) else move
                is_choice = mover == person and whole and seen is not None and len(state.legal_moves()) > 1
                yield Moment(deal, step, view, mover, seen, whole, is_choice)

    def comments(self, moment: Moment) -> list[str]:
        return [text for step, text in self.entries[moment.deal].comments if step == moment.step]

    def judge(self, moment: Moment) -> Decision[Any, Any]:
        """Ask the advisor about a moment, and return the graded decision."""
        return Decision(moment.view, moment.move, self.advise(moment))

    def habits_noticed(self, moment: Moment) -> list[tuple[int, str]]:
        """Return the others' habits that the advice at this moment allows for, as `TableReading.habits_in` does."""
        return []

    def known(self, entry: Entry, view: Any) -> tuple[Any, bool]:
        """Return the view without the cards that the record does not give, and whether the whole hand is left."""
        return view, True

    def is_secret(self, entry: Entry, at: Any, move: Any, seat: int) -> bool:
        """Return whether a move, made in the state `at`, must be hidden from this seat."""
        return False

    @abstractmethod
    def advise(self, moment: Moment) -> Advice[Any]:
        """Return the advice for the move that is to be made at this moment."""

    @abstractmethod
    def result(self, deal: int, person: int) -> int | None:
        """Return what a person won in one hand, or None if it was not finished."""

    @abstractmethod
    def totals(self, deals: int) -> tuple[int, ...]:
        """Return each person's total after the first `deals` hands."""

    @abstractmethod
    def prospect(self, deal: int, person: int, decision: Decision[Any, Any] | None = None) -> float:
        """Return a person's chance of winning, or expected counters, before a hand or after a decision in it."""

    @abstractmethod
    def skill(self, decision: Decision[Any, Any]) -> str:
        """Return the name of the practice skill that a decision calls on."""

    @abstractmethod
    def exercise(self, moment: Moment, advice: Advice[Any]) -> Exercise:
        """Return an exercise in which the learner makes the same choice again."""

    def recipe(self, moment: Moment) -> Recipe | None:
        """Return the recipe for a link to this choice, or None if it cannot be linked to."""
        return None

    def to_data(self) -> dict[str, Any]:
        """Return the game as data for JSON. Only a game that was played here is stored, so no card is unknown."""
        data = {"names": list(self.names), "deals": [[str(entry.state), entry.first] for entry in self.entries]}
        orders = [list(entry.order) for entry in self.entries]
        return {**data, "version": 2, "orders": orders} if any(orders) else data

    @classmethod
    @abstractmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild a transcript from the result of `to_data`."""
