"""A game that has been played, move by move, for study."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from cards.advice import Advice
from cards.errors import Refusal
from cards.exercise import Exercise, Recipe
from cards.reasons import Reason, because
from cards.review import Decision, steps


class SeveralGames(Refusal):
    """A file of `count` games, where one is wanted."""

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
    """What the record's author wrote, each with the place of its move."""
    fault: Reason | None = None
    """Why the record cannot be followed beyond `state`."""
    legible: bool = True
    """False where not even the start can be read. The state is then only a stand-in, and is never shown."""


@dataclass(frozen=True)
class Moment:
    """Just before a move, or after a deal's last, as one person knew it."""

    deal: int
    step: int
    """Both from 0."""
    view: Any
    mover: int | None
    move: Any
    """None at the end of a deal, and where this person could not see it."""
    whole: bool = True
    """Whether the record gives this person's whole hand."""
    is_choice: bool = False
    """Whether the move is their own, unforced, and made with a whole hand."""


@dataclass(frozen=True, kw_only=True)
class Transcript:
    entries: tuple[Entry, ...]
    names: tuple[str, ...]
    """By person; empty where nobody gave one."""
    about: tuple[tuple[str, str], ...] = ()
    """What a record says of itself, such as its "title"."""

    @property
    def is_a_race(self) -> bool:
        """Whether a `prospect` is a chance of winning."""
        return False

    @property
    def caveats(self) -> list[Reason]:
        """Where the advisor knows less than the game's rules."""
        return []

    @property
    def faults(self) -> list[Reason]:
        """Of the record, deal by deal."""
        numbered = enumerate(self.entries, 1)
        return [because("at-deal", number=number, text=entry.fault) for number, entry in numbered if entry.fault]

    def knows_totals(self, deals: int) -> bool:
        """After so many deals. If one of them has no result, `totals` leave it out."""
        return all(self.result(deal, 0) is not None for deal in range(len(self.entries[:deals])))

    def seat(self, deal: int, person: int) -> int:
        return (person - self.entries[deal].first) % len(self.names)

    def moments(self, person: int) -> Iterator[Moment]:
        for deal, entry in enumerate(self.entries):
            if not entry.legible:
                continue
            seat = self.seat(deal, person)
            for step, (at, move) in enumerate([*steps(entry.state.start, entry.state.moves), (entry.state, None)]):
                view, whole = self.known(entry, at.view(seat))
                mover = None if move is None else (entry.first + at.turn) % len(self.names)
                seen = None if move is None or self.is_secret(entry, at, move, seat) else move
                choice = mover == person and whole and seen is not None and len(at.legal_moves()) > 1
                yield Moment(deal, step, view, mover, seen, whole, choice)

    def comments(self, moment: Moment) -> list[str]:
        return [text for step, text in self.entries[moment.deal].comments if step == moment.step]

    def judge(self, moment: Moment) -> Decision[Any, Any]:
        return Decision(moment.view, moment.move, self.advise(moment))

    def known(self, entry: Entry, view: Any) -> tuple[Any, bool]:
        """The view without what the record does not give, and whether the whole hand is left."""
        return view, True

    def is_secret(self, entry: Entry, at: Any, move: Any, seat: int) -> bool:
        return False

    def advise(self, moment: Moment) -> Advice[Any]:
        raise NotImplementedError

    def result(self, deal: int, person: int) -> int | None:
        """What the deal won them; None if it was not finished."""
        raise NotImplementedError

    def totals(self, deals: int) -> tuple[int, ...]:
        """By person, after so many deals."""
        raise NotImplementedError

    def prospect(self, deal: int, person: int, decision: Decision[Any, Any] | None = None) -> float:
        """How they stood before a deal, or after a decision in it: a chance of winning, or expected counters."""
        raise NotImplementedError

    def skill(self, decision: Decision[Any, Any]) -> str:
        raise NotImplementedError

    def exercise(self, moment: Moment, advice: Advice[Any]) -> Exercise:
        """The same choice, to be made again."""
        raise NotImplementedError

    def recipe(self, moment: Moment) -> Recipe | None:
        """For a link to a choice."""
        return None

    def to_data(self) -> dict[str, Any]:
        """For JSON. Only a game that was played here is stored, so no card is unknown."""
        return {"names": list(self.names), "deals": [[str(entry.state), entry.first] for entry in self.entries]}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        raise NotImplementedError
