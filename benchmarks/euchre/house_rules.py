"""Duplicate matches under house rules: the advisor's choices, against those that it would make by the book's rules.

All else is played by the networks. By the book, nobody defends alone or exchanges. The farmer's match has only deals
with a farmer's hand. The other rules change a call so seldom that one deal's luck would hide the gain. So where the two
advisors call differently, both calls are played out in the true deal and in fresh layouts that fit the calling so far.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial

import numpy as np

from benchmarks.euchre.forecasts import layouts
from cards import euchre
from cards.bots.playing import Player, play_out
from cards.chance import Chance
from cards.euchre.advisor import race
from cards.euchre.advisor.estimates import estimate
from cards.euchre.advisor.models import instinct
from cards.euchre.advisor.models.calling import bids_for
from cards.euchre.advisor.models.styles import SOUND
from cards.euchre.advisor.simulation.endings import points_under
from cards.euchre.advisor.simulation.guesses import Guesses
from cards.euchre.advisor.simulation.lines import after_bid
from cards.euchre.bots.simulation import describe
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.notation import read_rules
from cards.euchre.engine.public_state import HOUSE_PHASES, Phase
from cards.euchre.exercises.positions import facing
from cards.pausing import to_the_end

RULES = ("defend-alone", "farmers-hand", "canadian", "lead-left-of-loner", "lone-march=6", "lone-euchre=4")
PLAIN = 0.25
"""Points. Where the network puts one bid this far ahead under both rules, the advisor is not asked."""


def answers(rules: euchre.Rules, seed: int) -> float:
    """For the rules that add a move."""
    start = (
        facing(Phase.EXCHANGE, rules, Chance(seed)) if rules.farmers_hand else euchre.Deal.from_seed(seed, rules=rules)
    )

    @cache
    def move(view: euchre.View, knows: bool) -> Move:
        if view.phase in HOUSE_PHASES:
            return euchre.advise(view, seed=seed).best if knows else PASS
        return instinct.choose(view)

    knowing = Player("knowing", lambda view, _chance: move(view, True))
    passing = Player("passing", lambda view, _chance: move(view, view.phase is Phase.PLAY))

    def margin(*teams: Player) -> int:
        points = play_out(start, teams * 2, Chance(seed), describe).points
        assert points is not None
        return points[0] - points[1]

    # `euchre.match` deals its own cards, and would seldom come to a farmer's hand.
    return (margin(knowing, passing) - margin(passing, knowing)) / 2


def calls(rules: euchre.Rules, seed: int) -> float:
    """For the rules that change what a call is worth."""
    deal, gain = euchre.Deal.from_seed(seed, 3, rules), 0.0
    while deal.turn is not None and deal.contract is None:
        view = deal.view(deal.turn)
        views = view, replace(view, rules=euchre.Rules())
        if len({bid for each in views for bid, loss in instinct.losses(each).items() if loss < PLAIN}) > 1:
            ranked = (estimate(each, None, 10, seed * 8 + len(view.bids)).options for each in views)
            knowing, ignoring = (next(it.move for it in own if it.move in view.legal_moves()) for own in ranked)
            if knowing != ignoring:
                gain += _makes(deal, view, knowing, seed) - _makes(deal, view, ignoring, seed)
        deal = deal.after(instinct.choose(view))
    return gain / 2


def _makes(deal: euchre.Deal, view: euchre.View, bid: Move, seed: int) -> float:
    assert isinstance(bid, Bid)
    callers = race.at_score(view, None, 10)[0]
    hands = layouts(deal, SOUND, np.random.default_rng([seed, len(view.bids)]), callers)
    same = np.ones(hands.shape[1], np.int32)
    dealt, upcard = Guesses(hands, 0 * same, np.full(hands.shape, SOUND)), same * view.upcard.index
    lines = to_the_end(after_bid(callers, dealt, upcard, len(view.bids), same * bids_for(view.upcard).index(bid)))
    return float(points_under(view.rules)[lines.result].mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=RULES, help="as a deal's text has them")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=2_000_000)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    with ProcessPoolExecutor() as pool:
        for words in options.rules:
            rules = read_rules(words)
            margin = answers if rules.defend_alone or rules.farmers_hand else calls
            each = np.array(list(pool.map(partial(margin, rules), seeds, chunksize=10)))
            error = each.std(ddof=1) / len(each) ** 0.5
            print(f"{words}: {each.mean():+.4f} ± {error:.4f} a deal; {(each != 0).mean():.1%} differ", flush=True)


if __name__ == "__main__":
    main()
