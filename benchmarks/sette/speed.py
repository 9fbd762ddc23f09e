"""Sette e Mezzo's advisor beside plain enumeration without memory, and beside a piece of Euchre advice."""

import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice

import numpy as np

from benchmarks.euchre.speed import seconds, states
from cards import euchre, sette
from cards.chance import Chance
from cards.sette.exercises.positions import positions

Deck = tuple[int, ...]
_HALVES, _MATTA = (1, 2, 4, 6, 8, 10, 12, 14, 0), 8


def enumerated(stands_at: int, remember: bool = False) -> float:
    """The classic game's value, written from the rules alone, with none of the advisor's code. Totals are halves."""
    memo: Callable[[Callable[..., float]], Callable[..., float]] = cache if remember else lambda function: function

    def draws(deck: Deck, plain: int, matta: bool) -> Iterator[tuple[float, Deck, int, bool]]:
        size = sum(deck)
        for value, count in enumerate(deck):
            if count:
                rest = (*deck[:value], count - 1, *deck[value + 1 :])
                yield count / size, rest, plain + _HALVES[value], matta or value == _MATTA

    def score(plain: int, matta: bool, cards: int) -> int:
        """16 for a two-card 7½, and 0 for a bust."""
        total = plain + (max(1, min(14, 15 - plain) // 2 * 2) if matta else 0)
        return 0 if total > 15 else 16 if (total, cards) == (15, 2) else total

    @memo
    def dealer(deck: Deck, plain: int, matta: bool, cards: int, target: int) -> float:
        """The player's chance of winning."""
        own = score(plain, matta, cards)
        if cards and not 0 < own < stands_at:
            return own < target
        return sum(chance * dealer(*after, min(3, cards + 1), target) for chance, *after in draws(deck, plain, matta))

    @memo
    def player(deck: Deck, plain: int, matta: bool, cards: int) -> float:
        own, ways = score(plain, matta, cards), []
        if cards and not own:
            return -1
        if cards:
            ways.append((3 if own == 16 else 2) * dealer(deck, 0, False, 0, own) - 1)
        if own < 15:
            ways.append(sum(chance * player(*after, min(3, cards + 1)) for chance, *after in draws(deck, plain, matta)))
        return max(ways)

    return player((11, 4, 4, 4, 4, 4, 4, 4, 1), 0, False, 0)


def main() -> None:
    values = {
        "sette.value, first call": partial(sette.value, sette.Rules.classic(), sette.StandAt(5)),
        "plain enumeration": partial(enumerated, 10),
    }
    taken = []
    for name, work in values.items():
        start = time.perf_counter()
        print(f"{name:26}{work():+.6f}", end="")
        taken.append(time.perf_counter() - start)
        print(f"{taken[-1]:9.3f} s{taken[-1] / taken[0]:9,.0f}x")

    deals = [deal for seed in range(20) for deal in states(seed) if len(deal.legal_moves()) > 1]
    rounds = list(islice((at for at in positions(Chance(1), players=3) if len(at.legal_moves()) > 1), 300))
    advisors: dict[str, tuple[Callable[..., object], list[euchre.Deal] | list[sette.Round]]] = {
        "Euchre": (partial(euchre.advise, seed=1), deals),
        "against StandAt(5)": (partial(sette.advise, seed=1), rounds),
        "against Reader": (partial(sette.advise, dealer=sette.Reader(), seed=1), rounds),
    }
    print(f"\n{'advice, ms':26}{'mean':>16}{'95th':>16}{'most':>16}")
    base = None
    for name, (advise, among) in advisors.items():
        times = 1000 * np.array([seconds(advise, [at.view(at.turn or 0)], 1) for at in among])
        row = np.array([times.mean(), *np.percentile(times, (95, 100))])
        base = row if base is None else base
        print(
            f"{name:26}" + "".join(f"{f'{own:.0f} ({own / old:.2f}x)':>16}" for own, old in zip(row, base, strict=True))
        )


if __name__ == "__main__":
    main()
