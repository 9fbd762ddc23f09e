"""A duplicate match: each deal is played twice, with the two players' seats swapped."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from benchmarks.players import PLAYERS
from cards import euchre
from cards.euchre.moves import Move


def duplicate(first: str, rivals: list[str], seed: int) -> list[float]:
    """The first player's points a deal against each rival. A position that comes up again is thought about once."""
    known: dict[tuple[str, euchre.View], Move] = {}

    def points(*sides: str) -> int:
        deal = euchre.Deal.from_seed(seed)
        while deal.turn is not None:
            name, view, legal = sides[deal.turn % 2], deal.view(deal.turn), deal.legal_moves()
            if (name, view) not in known:
                known[name, view] = PLAYERS[name](view, seed * 32 + len(deal.moves)) if len(legal) > 1 else legal[0]
            deal = deal.after(known[name, view])
        assert deal.points is not None
        return deal.points[0] - deal.points[1]

    return [(points(first, rival) - points(rival, first)) / 2 for rival in rivals]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("rivals", choices=PLAYERS, nargs="+")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=1_000_000, help="tune on seeds below the default")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    with ProcessPoolExecutor(options.workers) as pool:
        margins = np.array(list(pool.map(partial(duplicate, options.player, options.rivals), seeds, chunksize=5)))
    for rival, each in zip(options.rivals, margins.T, strict=True):
        error = each.std(ddof=1) / len(each) ** 0.5
        print(f"{options.player} against {rival}: {each.mean():+.3f} ± {error:.3f} points a deal ({len(each)} deals)")


if __name__ == "__main__":
    main()
