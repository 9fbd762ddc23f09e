"""Train the advisor's networks, and measure the race to the target.

Each round plays fresh deals with the networks as they stand, tries every move in each position, and fits the networks
to the last few rounds. They learn first among themselves, beginning with the solver's card play, and then at tables
with players of other styles.
"""

import argparse
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cards.euchre.advisor.models import calling, card_play
from cards.euchre.advisor.models.calling import FOR_POINTS, Callers
from cards.euchre.advisor.models.network import Weights
from cards.euchre.advisor.simulation.endings import RESULTS
from training import book, duels, examples, race
from training.examples import Examples
from training.fitting import Learner, call_slope, card_slope

CALLS_SHAPE = (8 * calling.FEATURE_BYTES, 128, 96, calling.BIDS * len(RESULTS))
CARDS_SHAPE = (8 * card_play.FEATURE_BYTES, 160, 96, 64, card_play.SLOTS)
ROUNDS_REMEMBERED = 3
STUCK = (True, True, True, False)
"""Whether the dealer is stuck, in each of a round's batches of calls."""


class Stage(NamedTuple):
    """The settings for one stage of training."""

    length: float
    """How many rounds the stage has, as a share of `--rounds`."""
    rate: float
    """The learning rate at the start."""
    from_solver: float
    """The share of its rounds, at the start, in which card play is learned from the solver."""
    mixed: float
    """The share of its tables that have players of mixed styles."""


ALONE, IN_COMPANY = Stage(1, 2e-3, 0.12, 0), Stage(0.5, 7e-4, 0, 0.7)


def train(pool: Executor, weights: Weights, stage: Stage, seed: int, rounds: int, deals: int) -> Weights:
    """Run one stage of training on the calling and card networks, and return the new weights."""
    rng = np.random.default_rng([seed, stage is ALONE])
    start = time.monotonic()
    rounds = round(stage.length * rounds)
    calls, cards = Learner.continuing(weights.calls), Learner.continuing(weights.cards)
    call_examples: list[Examples] = []
    card_examples: list[Examples] = []
    for number in range(rounds):
        progress = number / rounds
        rate = stage.rate * min(1, 1.5 * (1 - progress)) ** 1.5
        fits = [
            pool.submit(learner.fit, Examples.joined(seen), slope, rate, *rng.spawn(1))
            for learner, seen, slope in ((cards, card_examples, card_slope), (calls, call_examples, call_slope))
            if seen
        ]
        players = [Callers(weights, stick, FOR_POINTS) for stick in STUCK]
        open_hands = progress < stage.from_solver
        new_cards = [
            pool.submit(examples.cards, players[0], deals, stage.mixed, open_hands, child) for child in rng.spawn(4)
        ]
        new_calls = [pool.submit(examples.calls, callers, deals, stage.mixed, *rng.spawn(1)) for callers in players]
        if fits:
            cards, calls = (fit.result() for fit in fits)
        card_examples = [*card_examples, Examples.joined([job.result() for job in new_cards])][-ROUNDS_REMEMBERED:]
        call_examples = [*call_examples, Examples.joined([job.result() for job in new_calls])][-2 * ROUNDS_REMEMBERED :]
        weights = replace(weights, calls=calls.network, cards=cards.network)
        print(f"round {number + 1} of {rounds}, {time.monotonic() - start:.0f} s", flush=True)
    return Weights.from_arrays(weights.arrays())


def from_nothing(pool: Executor, seed: int, rounds: int, deals: int) -> Weights:
    """Train new networks through the first stage, and the two that copy the rules of thumb."""
    rng = np.random.default_rng(seed)
    copies = pool.submit(book.train, seed, 12 * deals)
    calls, cards = (Learner.fresh(shape, rng).network for shape in (CALLS_SHAPE, CARDS_SHAPE))
    weights = train(pool, Weights(calls, cards, np.empty(0)), ALONE, seed, rounds, deals)
    book_calls, book_cards = copies.result()
    return replace(weights, book_calls=book_calls, book_cards=book_cards)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--deals", type=int, default=2500, help="in each of a round's batches")
    parser.add_argument("--start", type=Path, help="weights to go on from, which skips the first stage")
    parser.add_argument("--out", type=Path, default=duels.WEIGHTS)
    options = parser.parse_args()
    size = options.seed, options.rounds, options.deals
    with ProcessPoolExecutor() as pool:
        weights = Weights.from_arrays(np.load(options.start)) if options.start else from_nothing(pool, *size)
        weights = train(pool, weights, IN_COMPANY, *size)
        dueling = pool.submit(duels.train, weights, options.seed, min(options.rounds, duels.ROUNDS), 8 * options.deals)
        races = [pool.submit(race.measure, weights, stick, 2 * options.deals, options.seed) for stick in (False, True)]
        weights = replace(dueling.result(), endings=np.array([job.result() for job in races]))
    np.savez_compressed(options.out, allow_pickle=False, **weights.arrays())


if __name__ == "__main__":
    main()
