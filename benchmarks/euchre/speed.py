"""The solver beside its plain-Python path, and what a piece of advice costs in opening solves. Needs numba."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from cards import euchre
from cards.chance import Chance
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.estimates import estimate
from cards.euchre.advisor.models import instinct
from cards.euchre.advisor.ties import equal_moves
from cards.euchre.solver import compiled, position_of

SEED = Chance(1).seed()
"""Gives the bare figures the same guesses as the advice."""


def states(seed: int) -> list[euchre.Deal]:
    line = [euchre.Deal.from_seed(seed)]
    while (turn := line[-1].turn) is not None:
        line.append(line[-1].after(instinct.choose(line[-1].view(turn))))
    return line[:-1]


def seconds(job: Callable[[Any], object], inputs: Sequence[Any], repeats: int = 3) -> float:
    """The best of a few runs over all the inputs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        for each in inputs:
            job(each)
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    lines = [states(seed) for seed in range(2000)]
    openings = [next(deal for deal in line if deal.phase is euchre.Phase.PLAY) for line in lines]
    batch = np.array([position_of(deal) for deal in openings])
    rates = {
        "plain Python": len(openings) / seconds(partial(euchre.solve, compiled=False), openings, 1),
        "euchre.solve": len(openings) / seconds(euchre.solve, openings),
        "in a batch": len(openings) / seconds(compiled.tricks_of_each, [batch]),
    }
    for name, rate in rates.items():
        print(f"{name:14}{rate:9,.0f} solves a second{rate / rates['plain Python']:6.0f}x")

    costs, bare = defaultdict(list), defaultdict(list)
    for deal in (deal for line in lines[:25] for deal in line if deal.turn is not None):
        assert deal.turn is not None
        kind = f"trick {len(deal.tricks) + 1}" if deal.phase is euchre.Phase.PLAY else str(deal.phase)
        taken = seconds(lambda view: advise_assuming(view, seed=1).best, [deal.view(deal.turn)], 2)
        kind = kind if len(set(equal_moves(view := deal.view(deal.turn)).values())) > 1 else "forced"
        costs[kind].append(taken)
        bare[kind].append(
            taken if kind == "forced" else seconds(lambda view: estimate(view, None, 10, SEED), [view], 2)
        )
    print(f"\n{'advice':14}{'mean ms':>9}{'mean solves':>13}{'most solves':>13}{'x bare':>9}")
    for kind, times in sorted(costs.items()):
        solves = np.array(times) * rates["euchre.solve"]
        ratio = sum(times) / sum(bare[kind])
        print(f"{kind:14}{1000 * np.mean(times):9.2f}{solves.mean():13,.0f}{solves.max():13,.0f}{ratio:9.2f}")


if __name__ == "__main__":
    main()
