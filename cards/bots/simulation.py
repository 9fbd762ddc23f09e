"""The result of `simulate` in either game: many finished deals, as states and as rows."""

from abc import abstractmethod
from collections.abc import Sequence
from numbers import Integral
from typing import Any, TypeVar, overload

from cards import pictures
from cards.bots.playing import quoted
from cards.chance import Seed, new_seed
from cards.errors import ImpossiblePosition
from cards.reasons import because
from cards.rows import HasRows

State = TypeVar("State")
RulesType = TypeVar("RulesType")
_DEALS_SHOWN = 5


class Simulation(HasRows, Sequence[State]):
    """Many finished deals. Indexing gives one of them as a state of the engine, and `rows()` sums each one up."""

    players: tuple[str, ...]
    """The name of the player in each seat."""
    seed: int | str
    """The seed that plays these deals again."""

    @abstractmethod
    def _margins(self) -> list[int]:
        """Return the net points of seat 0 in each deal."""

    @abstractmethod
    def _replay(self, number: int) -> State:
        """Rebuild one finished deal."""

    @abstractmethod
    def _first_rows(self, deals: int) -> list[dict[str, Any]]:
        """Return the rows of the first few deals."""

    def rows(self) -> list[dict[str, Any]]:
        """Return the deals as a list of dicts. The `deal` column is the index of each in this simulation."""
        return self._first_rows(len(self))

    @overload
    def __getitem__(self, which: int) -> State: ...
    @overload
    def __getitem__(self, which: slice) -> list[State]: ...
    def __getitem__(self, which: int | slice) -> State | list[State]:
        numbers = range(len(self))[which]
        return [self._replay(number) for number in numbers] if isinstance(numbers, range) else self._replay(numbers)

    def __repr__(self) -> str:
        return f"<Simulation of {len(self)} deals: {', '.join(self.players)}>"

    def _repr_html_(self) -> str:
        rows = self._first_rows(_DEALS_SHOWN)
        lines = (["" if value is None else str(value) for value in row.values()] for row in rows)
        caption = because("simulation-of", count=len(self), names=", ".join(self.players))
        table = pictures.table(list(rows[0]), lines)
        return pictures.paragraph(caption.text) + table + pictures.paragraph(because("simulation-has-rows").text)


def checked_count(count: Any, most: int) -> int:
    """Return the number of deals to play, or refuse it."""
    if isinstance(count, bool) or not isinstance(count, Integral) or not 1 <= int(count) <= most:
        raise ImpossiblePosition(because("no-such-deal-count", text=quoted(count), most=most))
    return int(count)


def checked_rules(rules: Any, usual: RulesType) -> RulesType:
    """Return the rules to play by, which are the usual ones if none are given. Refuse another game's."""
    if rules is None:
        return usual
    if not isinstance(rules, type(usual)):
        raise ImpossiblePosition(because("not-this-games-rules", text=quoted(rules)))
    return rules


def checked_seed(seed: Seed | Integral) -> int | str:
    """Return the seed to play with, which is a new one if none is given."""
    if seed is None:
        return new_seed()
    if not isinstance(seed, str | Integral):
        raise ImpossiblePosition(because("not-a-seed", text=quoted(seed)))
    return seed if isinstance(seed, str) else int(seed)
