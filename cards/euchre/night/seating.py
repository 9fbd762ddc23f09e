"""Plans who sits at which table in each round of a Euchre night, and who has a bye."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from math import comb
from typing import TypeVar

from cards.chance import Chance, Seed
from cards.errors import Refusal
from cards.euchre.night.seat_search import Seats, SeatSearch
from cards.reasons import because

T = TypeVar("T")
FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS = 8, 64, 20
Entrant = tuple[int, ...]
"""One player, or two fixed partners, who play or sit out together."""


def rotation(
    names: Iterable[str], rounds: int = 8, seed: Seed = None, *, fixed_partners: bool = False
) -> list[list[list[str]]]:
    """Seat 8 to 64 people for a progressive evening, and return the tables of each round.

    A table is four names, clockwise, so the first and third are partners. Anyone who is at no table has a bye. With
    `fixed_partners`, the first two names are a team all evening, and so are the next two, and so on.

    >>> from cards import euchre
    >>> rounds = euchre.rotation("Ann Ben Cal Dee Eve Fay Gus Hal Ivy".split(), rounds=3, seed=1)
    >>> len(rounds), len(rounds[0])
    (3, 2)
    """
    listed = [names] if isinstance(names, str) else list(names)
    check_entries(listed, rounds, fixed_partners)
    plan = plan_rounds(range(len(listed)), [], rounds, fixed_partners, Chance(seed))
    return [[[listed[player] for player in table] for table in in_groups(seats, 4)] for seats in plan]


def check_entries(names: Sequence[str], rounds: int, fixed_partners: bool) -> None:
    """Raise a `Refusal` unless an evening can start with these people."""
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise Refusal(because("night-needs-players", least=FEWEST_PLAYERS, most=MOST_PLAYERS, number=len(names)))
    if type(rounds) is not int or not 1 <= rounds <= MOST_ROUNDS:
        raise Refusal(because("night-needs-rounds", most=MOST_ROUNDS))
    if fixed_partners and len(names) % 2:
        raise Refusal(because("night-needs-pairs", who=names[-1]))
    check_different(names)


def check_different(names: Sequence[str]) -> None:
    """Raise a `Refusal` if two names are the same, apart from capital letters."""
    seen = set()
    for name in map(str, names):
        if name.casefold() in seen:
            raise Refusal(because("night-name-twice", who=name))
        seen.add(name.casefold())


def in_groups(things: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(things[start : start + size]) for start in range(0, len(things), size)]


def plan_rounds(
    players: Sequence[int], played: Sequence[Seats], count: int, fixed_partners: bool, chance: Chance
) -> list[Seats]:
    """Return the seats for `count` more rounds, after those that have been `played`.

    The rounds are planned in cycles. A cycle is as long as it can be with no repeat, so repeats are put off until then.
    """
    entrants = in_groups(players, 2 if fixed_partners else 1)
    tables = len(players) // 4
    cycle = comb(len(entrants), 2) // (tables if fixed_partners else 2 * tables)
    round_robin_fits = not played and (fixed_partners or len(players) % 4 <= 1)
    rounds, total = list(played), len(played) + count
    while len(rounds) < total:
        wanted = min(total - len(rounds), cycle - len(rounds) % cycle)
        shuffled = list(chance.shuffled(entrants))
        if round_robin_fits:
            draft = [_round_robin(shuffled, number, chance) for number in range(wanted)]
        else:
            draft = []
            for _ in range(wanted):
                draft.append(_at_random(shuffled, [*rounds, *draft], chance))
        rounds += SeatSearch(rounds, draft, fixed_partners, chance).best_plan()
    return rounds[len(played) :]


def _round_robin(entrants: list[Entrant], number: int, chance: Chance) -> Seats:
    """Return one round of a cycle in which every two players are partners once, or every two teams meet once.

    The entrants stand in a circle that turns by one place each round, and each is matched with the one across from
    them. One is left over. That one has a bye, unless the count is even and another has been standing in the middle.
    """
    has_a_middle = len(entrants) % 2 == 0
    circle = entrants[1:] if has_a_middle else entrants
    left_over, *others = circle[number:] + circle[:number]
    matches = [others[place] + others[-1 - place] for place in range(len(others) // 2)]
    if has_a_middle:
        matches.append(entrants[0] + left_over)
    return _partners_across(list(chain.from_iterable(chance.shuffled(matches))))


def _at_random(entrants: list[Entrant], earlier: Sequence[Seats], chance: Chance) -> Seats:
    """Return a round with random seats. The byes go to those who have played the most, and so never to a latecomer."""
    games = Counter(chain.from_iterable(earlier))
    least_played_first = sorted(chance.shuffled(entrants), key=lambda entrant: games[entrant[0]])
    size = len(entrants[0])
    playing = least_played_first[: len(entrants) * size // 4 * 4 // size]
    return _partners_across(list(chain.from_iterable(chance.shuffled(playing))))


def _partners_across(players: list[int]) -> Seats:
    """Seat players who are listed beside their partners, so that partners face each other."""
    return [player for one, two, three, four in in_groups(players, 4) for player in (one, three, two, four)]
