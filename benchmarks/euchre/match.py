"""A duplicate match: each deal is played twice, with the two players' seats swapped."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from benchmarks.euchre.players import PLAYERS
from cards import euchre
from cards.euchre.advisor.models.network import Array
from cards.euchre.engine.moves import Move
from cards.euchre.engine.scoring import TRICKS_TO_MAKE


def _is_decided(deal: euchre.Deal) -> bool:
    if deal.contract is None:
        return False
    made, lost = (deal.tricks_of(seat) for seat in (deal.contract.maker, deal.contract.maker ^ 1))
    return lost >= TRICKS_TO_MAKE or (made >= TRICKS_TO_MAKE and lost > 0)


def duplicate(first: str, rivals: list[str], seed: int) -> list[float]:
    """The first player's points a deal against each rival. A position that comes up again is thought about once."""
    known: dict[tuple[str, euchre.View], Move] = {}

    def points(*sides: str) -> int:
        deal = euchre.Deal.from_seed(seed)
        while deal.turn is not None:
            name, view, legal = sides[deal.turn % 2], deal.view(deal.turn), deal.legal_moves()
            legal = legal[:1] if _is_decided(deal) else legal
            if (name, view) not in known:
                known[name, view] = PLAYERS[name](view, seed * 32 + len(deal.moves)) if len(legal) > 1 else legal[0]
            deal = deal.after(known[name, view])
        assert deal.points is not None
        return deal.points[0] - deal.points[1]

    return [(points(first, rival) - points(rival, first)) / 2 for rival in rivals]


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

        def match(player: str, rivals: list[str], deals: int) -> Array:
            seeds = range(options.first_seed, options.first_seed + deals)
            margins = np.array(list(pool.map(partial(duplicate, player, rivals), seeds, chunksize=5))).T
            for rival, each in zip(rivals, margins, strict=True):
                error = each.std(ddof=1) / deals**0.5
                print(f"{player} against {rival}: {each.mean():+.3f} ± {error:.3f} a deal ({deals} deals)", flush=True)
            return margins

        margins = match(options.player, options.rivals, options.deals)
        for rival, each, deals in zip(options.rivals, margins, options.steady, strict=False):
            mean, error = steadied(each, *match("instinct", [rival], max(deals, options.deals)))
            print(f"{options.player} against {rival}, steadied: {mean:+.3f} ± {error:.3f}", flush=True)


if __name__ == "__main__":
    main()
