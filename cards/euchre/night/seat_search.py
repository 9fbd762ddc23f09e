"""Improves a plan of rounds by swapping people's seats, so that partners and opponents repeat as little as possible.

The method is simulated annealing. It tries a random swap, and keeps it if the plan is no worse. Now and then it keeps
a worse one too, which lets it escape from a plan that no single swap can improve.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import comb, exp

from cards.chance import Chance

Seats = list[int]
"""The players of one round, four to a table. They sit clockwise, so the partner of seat `n` is in seat `n ^ 2`."""
_SWAPS = 20_000
"""How many swaps each stage of the search may try."""
_TEMPERATURE = 0.25
"""A swap that adds one repeat is kept with a chance of `exp(-1 / _TEMPERATURE)`."""


class _Meetings:
    """Counts how often each two people meet in one way, either as partners or as opponents."""

    def __init__(self) -> None:
        self._times = defaultdict[int, int](int)
        self.repeats = 0
        """A second meeting of the same people adds 1 to this, and a third adds 2, so it is least when they are even."""

    def add(self, one: int, other: int) -> None:
        pair = 1 << one | 1 << other
        self.repeats += self._times[pair]
        self._times[pair] += 1

    def remove(self, one: int, other: int) -> None:
        pair = 1 << one | 1 << other
        self._times[pair] -= 1
        self.repeats -= self._times[pair]

    def fewest_repeats(self, people: int) -> int:
        """Return what `repeats` would be if the meetings were shared evenly. That is not always possible."""
        pairs = comb(people, 2)
        each, extra = divmod(sum(self._times.values()), pairs)
        return pairs * comb(each, 2) + extra * each


class SeatSearch:
    """Holds a plan of rounds while it is being improved. Who has a bye in each round never changes."""

    def __init__(self, played: Iterable[Seats], plan: Sequence[Seats], fixed_partners: bool, chance: Chance) -> None:
        """`played` has the earlier rounds, which count as meetings but are never changed."""
        self._fixed_partners, self._chance = fixed_partners, chance
        self._partners, self._opponents = _Meetings(), _Meetings()
        self._plan = [list(seats) for seats in plan]
        every_round = [*played, *self._plan]
        for seats in every_round:
            self._count(seats, range(len(seats) // 4))
        people = len({player for seats in every_round for player in seats})
        self._fewest = self._partners.fewest_repeats(people), self._opponents.fewest_repeats(people)

    def best_plan(self) -> list[Seats]:
        """Search, and return the best plan found. Fewer repeated partners always count for more than opponents do."""
        if not self._fixed_partners:
            self._improve(partner_weight=1, opponent_weight=0)
            self._improve(partner_weight=2, opponent_weight=1)  # This may pass through plans that repeat a partner.
        self._improve(partner_weight=1000, opponent_weight=1)
        return self._plan

    @property
    def _repeats(self) -> tuple[int, int]:
        return self._partners.repeats, self._opponents.repeats

    def _improve(self, partner_weight: int, opponent_weight: int) -> None:
        """Run one stage of the search, in which a repeat of each kind costs its weight. End at the best plan seen."""
        chance = self._chance
        best, best_plan = self._repeats, [list(seats) for seats in self._plan]
        for _ in range(_SWAPS):
            if best[0] <= self._fewest[0] and (best[1] <= self._fewest[1] or not opponent_weight):
                break
            seats = chance.pick(self._plan)
            one, other = chance.below(len(seats)), chance.below(len(seats))
            with_partners = self._fixed_partners or chance.happens(0.3)
            if with_partners and one // 4 == other // 4:
                continue
            partners, opponents = self._repeats
            self._swap(seats, one, other, with_partners)
            cost = partner_weight * (self._partners.repeats - partners)
            cost += opponent_weight * (self._opponents.repeats - opponents)
            if cost > 0 and not chance.happens(exp(-cost / _TEMPERATURE)):
                self._swap(seats, one, other, with_partners)
            elif self._repeats < best:
                best, best_plan = self._repeats, [list(seats) for seats in self._plan]
        for seats, best_seats in zip(self._plan, best_plan, strict=True):
            self._count(seats, range(len(seats) // 4), adding=False)
            seats[:] = best_seats
            self._count(seats, range(len(seats) // 4))

    def _swap(self, seats: Seats, one: int, other: int, with_partners: bool) -> None:
        tables = {one // 4, other // 4}
        self._count(seats, tables, adding=False)
        seats[one], seats[other] = seats[other], seats[one]
        if with_partners:
            seats[one ^ 2], seats[other ^ 2] = seats[other ^ 2], seats[one ^ 2]
        self._count(seats, tables)

    def _count(self, seats: Seats, tables: Iterable[int], adding: bool = True) -> None:
        """Add the meetings at some of a round's tables to the counts, or take them away."""
        as_partners = self._partners.add if adding else self._partners.remove
        as_opponents = self._opponents.add if adding else self._opponents.remove
        for table in tables:
            north, east, south, west = seats[4 * table : 4 * table + 4]
            as_partners(north, south)
            as_partners(east, west)
            as_opponents(north, east)
            as_opponents(east, south)
            as_opponents(south, west)
            as_opponents(west, north)
