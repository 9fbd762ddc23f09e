"""The advisor in all four seats: its forecasts of `.points` beside the points that followed."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np

from cards import euchre
from cards.euchre.advisor import advise_assuming

BANDS = (-4.01, -1.5, -0.75, 0, 0.75, 1.5, 4)


def forecasts(seed: int) -> list[tuple[float, ...]]:
    """For each choice in a deal: the seed, the forecast, the result, and whether it is a bid, alone, or by a maker."""
    deal, made = euchre.Deal.from_seed(seed), []
    while (seat := deal.turn) is not None:
        advice = advise_assuming(deal.view(seat), seed=seed * 32 + len(deal.moves))
        chosen, deal = len(deal.legal_moves()) > 1, deal.after(advice.best)
        if chosen:
            making = deal.contract is not None and deal.contract.maker % 2 == seat % 2
            alone = deal.contract is not None and deal.contract.alone
            made.append((seat % 2, advice.options[0].points, isinstance(advice.best, euchre.Bid), alone, making))
    assert deal.points is not None
    return [(seed, points, deal.points[side] - deal.points[1 - side], *kinds) for side, points, *kinds in made]


def report(name: str, seeds: Any, forecast: Any, result: Any) -> None:
    """Choices in one deal share its result, so the standard error is taken over deals."""
    gap = result - forecast
    by_deal = np.bincount(np.unique(seeds, return_inverse=True)[1], gap - gap.mean())
    error = np.sqrt((by_deal**2).sum()) / len(gap)
    print(f"{name:22}{len(gap):8}{forecast.mean():+10.3f}{result.mean():+10.3f}{gap.mean():+10.3f} ± {error:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=2_000_000)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        deals = pool.map(forecasts, range(options.first_seed, options.first_seed + options.deals), chunksize=5)
        seeds, forecast, result, *kinds = np.array([row for deal in deals for row in deal]).T
    bid, alone, making = (kind.astype(bool) for kind in kinds)
    groups = {"all": seeds >= 0, "passes": bid & ~making, "calls": bid & making}
    groups |= {f"{low:+.2f} to {high:+.2f}": (low < forecast) & (forecast <= high) for low, high in pairwise(BANDS)}
    groups |= {"calling alone": bid & alone, "playing alone": ~bid & alone & making, "against a loner": alone & ~making}
    print(f"{'':22}{'choices':>8}{'forecast':>10}{'result':>10}{'gap':>10}")
    for name, rows in groups.items():
        if rows.any():
            report(name, seeds[rows], forecast[rows], result[rows])


if __name__ == "__main__":
    main()
