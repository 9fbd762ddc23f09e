"""Inference about a player whom the advisor has no model of, beside a plain count of the cards.

One seat, a partner or an opponent, has odd habits, and the networks play the rest. At one of the viewer's turns in each
deal, every unseen card has a chance of being in that seat's hand. The measure is the surprise at the truth, in bits a
hand: lower is better.
"""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from benchmarks.euchre.hidden import guess_owners
from cards import euchre
from cards.chance import Chance
from cards.euchre.advisor.models import instinct
from cards.euchre.advisor.whereabouts import GUESSES, whereabouts
from cards.euchre.engine.bowers import of_suit
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.players import book_player

RULED_OUT = 0.005


def _calls_with(trumps: int, bowers: int, view: euchre.View, _: Chance) -> Move:
    """Always with so many of each, and never with fewer unless stuck. Plays by the printed method."""
    if view.trump:
        return euchre.taught(view)
    held = {suit: of_suit(view.hand, suit, suit) for suit in book_player.suits_on_offer(view)}
    suit = max(held, key=lambda suit: len(held[suit]))
    enough = len(held[suit]) >= trumps and sum(card.rank is euchre.Rank.JACK for card in held[suit]) >= bowers
    return Bid(suit) if enough or PASS not in view.legal_moves() else PASS


HABITS: dict[str, Callable[[euchre.View, Chance], Move]] = {
    "like the networks": lambda view, _: instinct.choose(view),
    "bids loosely": partial(_calls_with, 2, 0),
    "never bluffs": partial(_calls_with, 3, 1),
    "plays at random": lambda view, chance: chance.pick(view.legal_moves()),
}


def surprise(habit: str, seed: int) -> tuple[float, float, int, int] | None:
    """The advisor's and the plain count's; the cards that the seat holds, and those that the advisor all but ruled out.

    None where the viewer never moves after that seat has.
    """
    deal, chance, odd, moved, turns = (
        euchre.Deal.from_seed(seed, dealer=seed % 4),
        Chance(f"odd/{seed}"),
        1 + seed % 3,
        False,
        [],
    )
    while (seat := deal.turn) is not None:
        if seat == 0 and moved and len(deal.legal_moves()) > 1:
            turns.append(deal)
        moved |= seat == odd
        deal = deal.after(HABITS[habit](deal.view(seat), chance) if seat == odd else instinct.choose(deal.view(seat)))
    if not turns:
        return None
    view, hand = (deal := chance.pick(turns)).view(0), deal.view(odd).hand
    found, holds = whereabouts(view, seed), np.array([card in hand for card in view.unseen])
    inferred = np.array([found[card][odd] for card in view.unseen])
    owners = guess_owners(view, GUESSES, np.random.default_rng(seed))
    counted = (owners == odd).mean(axis=0)[[card.index for card in view.unseen]]
    own, plain = (-np.log2(np.where(holds, each, 1 - each).clip(0.5 / GUESSES)).sum() for each in (inferred, counted))
    return own, plain, holds.sum(), (inferred[holds] < RULED_OUT).sum()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=800)
    parser.add_argument("--first-seed", type=int, default=4_000_000, help="tune on seeds below the default")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    print(f"{'':20}{'views':>6}{'advisor':>9}{'count':>9}{'gain':>15}   held, at under {RULED_OUT:.1%}")
    with ProcessPoolExecutor() as pool:
        for habit in HABITS:
            rows = filter(None, pool.map(partial(surprise, habit), seeds, chunksize=10))
            own, plain, held, missed = np.array(list(rows)).T
            gain = f"{(plain - own).mean():+.2f} ± {(plain - own).std(ddof=1) / len(own) ** 0.5:.2f}"
            shown = f"{habit:20}{len(own):6}{own.mean():9.2f}{plain.mean():9.2f}{gain:>15}"
            print(f"{shown}   {missed.sum():.0f} of {held.sum():.0f}", flush=True)


if __name__ == "__main__":
    main()
