"""How well and how quickly `euchre.rotation` seats a Euchre night, beside seating everyone at random."""

import time
from collections import Counter
from itertools import chain
from math import comb

from cards import euchre
from cards.chance import Chance
from cards.euchre.night.seating import in_groups

EVENINGS = ((8, 7), (10, 8), (10, 11), (12, 11), (13, 8), (15, 12), (16, 8), (24, 10), (37, 8), (64, 12))
"""The players and the rounds of each evening that is measured."""
SEEDS = range(100, 103)


def repeats(rounds: list[list[list[str]]], steps: int) -> int:
    """Count the meetings of two people who have met before, as partners for 2 `steps`, or as opponents for 1."""
    meetings = Counter(frozenset((table[seat], table[seat - steps])) for table in chain(*rounds) for seat in range(4))
    return sum(times // steps - 1 for times in meetings.values())


def main() -> None:
    print("players rounds | repeated partners, at random | repeated opponents, at random, fewest possible | seconds")
    for count, length in EVENINGS:
        names = [str(number) for number in range(count)]
        start = time.perf_counter()
        plans = [euchre.rotation(names, length, seed) for seed in SEEDS]
        seconds = (time.perf_counter() - start) / len(SEEDS)
        chance = Chance(0)
        shuffles = (chance.shuffled(names)[: count // 4 * 4] for _ in range(length))
        at_random = [[list(table) for table in in_groups(seats, 4)] for seats in shuffles]
        partners, opponents = (max(repeats(plan, steps) for plan in plans) for steps in (2, 1))
        fewest = max(0, count // 4 * 4 * length - comb(count, 2))
        print(
            count, length, "|", partners, repeats(at_random, 2), "|", opponents, repeats(at_random, 1), fewest, end=" "
        )
        print(f"| {seconds:.2f}")


if __name__ == "__main__":
    main()
