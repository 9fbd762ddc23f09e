"""Duplicate matches under house rules: the advisor's choices, against those that it would make by the book's rules.

Both sides play their cards by the network alone, so a deal counts only where those choices differ. By the book, nobody
defends alone or exchanges. The farmer's match has only deals with a farmer's hand.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial

import numpy as np

from cards import euchre
from cards.chance import Chance
from cards.euchre.advisor import instinct
from cards.euchre.exercises.positions import facing
from cards.euchre.moves import PASS, Move
from cards.euchre.notation import read_rules
from cards.euchre.record import HOUSE_PHASES, Phase

RULES = ("defend-alone", "farmers-hand", "canadian", "lead-left-of-loner", "lone-march=6", "lone-euchre=4")
PLAIN = 0.25
"""Points. Where the network puts one bid this far ahead under both rules, the advisor is not asked."""


def margin(rules: euchre.Rules, seed: int) -> float:
    start = (
        facing(Phase.EXCHANGE, rules, Chance(seed)) if rules.farmers_hand else euchre.Deal.from_seed(seed, rules=rules)
    )

    @cache
    def move(view: euchre.View, knows: bool) -> Move:
        if view.phase in HOUSE_PHASES:
            return euchre.advise(view, seed=seed).best if knows else PASS
        if view.trump or rules.defend_alone or rules.farmers_hand:
            return instinct.choose(view)
        by_the_book = replace(view, rules=euchre.Rules())
        near = {bid for each in (view, by_the_book) for bid, loss in instinct.losses(each).items() if loss < PLAIN}
        if len(near) == 1:
            return near.pop()
        advice = euchre.advise(view if knows else by_the_book, seed=seed * 8 + len(view.bids))
        return next(option.move for option in advice.options if option.move in view.legal_moves())

    def points(knowing_side: int) -> int:
        deal = start
        while deal.turn is not None:
            deal = deal.after(move(deal.view(deal.turn), deal.phase is Phase.PLAY or deal.turn % 2 == knowing_side))
        assert deal.points is not None
        return deal.points[knowing_side] - deal.points[1 - knowing_side]

    return (points(0) + points(1)) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=RULES, help="as a deal's text has them")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=2_000_000)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    with ProcessPoolExecutor() as pool:
        for words in options.rules:
            each = np.array(list(pool.map(partial(margin, read_rules(words)), seeds, chunksize=10)))
            error = each.std(ddof=1) / len(each) ** 0.5
            print(
                f"{words}: {each.mean():+.3f} ± {error:.3f} points a deal; {(each != 0).mean():.1%} differ", flush=True
            )


if __name__ == "__main__":
    main()
