"""Runs `euchre.match` on every core, between the named players and the baselines in `players.py`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from benchmarks.euchre.players import PLAYERS, bot
from cards.bots.duplicate import mean_and_error
from cards.euchre.advisor.models.network import Array
from cards.euchre.bots import match

PART = 20
"""How many deals a worker plays at a time."""


def margins_of(player: str, rival: str, seeds: range) -> list[float]:
    """Play one part of a match, with a deal for each seed, and return the player's points in each deal."""
    sides = bot(player, seeds.start), bot(rival, seeds.start)
    return [row["points"] for row in match(*sides, len(seeds), seed=seeds.start, progress=False).rows()]


def steadied(margins: Array, networks: Array) -> tuple[float, float]:
    """A mean and its error, less the luck that the networks had in the same deals.

    They are quick and share much of the advisor's luck, so they play those deals first and then many more.
    """
    count, same = len(margins), networks[: len(margins)]
    slope = np.cov(margins, same)[0, 1] / same.var(ddof=1)
    variance = (margins - slope * same).var(ddof=2) / count + slope**2 * networks.var(ddof=1) / len(networks)
    return margins.mean() - slope * (same.mean() - networks.mean()), variance**0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("rivals", choices=PLAYERS, nargs="+")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--steady", type=int, nargs="+", default=[], help="the networks' deals against each rival")
    parser.add_argument("--first-seed", type=int, default=1_000_000, help="tune on seeds below the default")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:

        def play(player: str, rival: str, deals: int) -> Array:
            seeds = range(options.first_seed, options.first_seed + deals)
            parts = [seeds[start : start + PART] for start in range(0, deals, PART)]
            margins = [margin for part in pool.map(partial(margins_of, player, rival), parts) for margin in part]
            mean, error = mean_and_error(margins)
            print(f"{player} against {rival}: {mean:+.3f} ± {error:.3f} a deal ({deals} deals)", flush=True)
            return np.array(margins)

        results = [play(options.player, rival, options.deals) for rival in options.rivals]
        for rival, margins, deals in zip(options.rivals, results, options.steady, strict=False):
            mean, error = steadied(margins, play("club", rival, max(deals, options.deals)))
            print(f"{options.player} against {rival}, steadied: {mean:+.3f} ± {error:.3f}", flush=True)


if __name__ == "__main__":
    main()
