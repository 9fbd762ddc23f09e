"""Train the advisor's networks by self-play, and measure the race to the target.

Each round plays fresh deals with the networks as they stand, tries every move in each position, and fits the networks
to the last few rounds. The early rounds learn card play from the solver, and the rest from their own play.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path

import numpy as np

from cards.euchre.advisor import calling, card_play
from cards.euchre.advisor.calling import FOR_POINTS, Callers
from cards.euchre.advisor.endings import RESULTS
from cards.euchre.advisor.network import Weights
from training import duels, examples, race
from training.examples import Examples
from training.fitting import Learner, call_slope, card_slope

CALLS_SHAPE = (8 * calling.FEATURE_BYTES, 128, 96, calling.BIDS * len(RESULTS))
CARDS_SHAPE = (8 * card_play.FEATURE_BYTES, 160, 96, 64, card_play.SLOTS)
SHARE_FROM_SOLVER = 0.12
ROUNDS_REMEMBERED = 3
STUCK = (True, True, True, False)
"""The rule in each of a round's batches of calls."""


def train(pool: Executor, seed: int, rounds: int, deals: int) -> Weights:
    rng, start = np.random.default_rng(seed), time.monotonic()
    calls, cards = Learner.fresh(CALLS_SHAPE, rng), Learner.fresh(CARDS_SHAPE, rng)
    call_examples: list[Examples] = []
    card_examples: list[Examples] = []
    for number in range(rounds):
        weights, progress = Weights(calls.network, cards.network, np.empty(0)), number / rounds
        rate = 2e-3 * min(1, 1.5 * (1 - progress)) ** 1.5
        fits = [
            pool.submit(learner.fit, Examples.joined(seen), slope, rate, *rng.spawn(1))
            for learner, seen, slope in ((cards, card_examples, card_slope), (calls, call_examples, call_slope))
            if seen
        ]
        players = [Callers(weights, stick, FOR_POINTS) for stick in STUCK]
        open_hands = progress < SHARE_FROM_SOLVER
        new_cards = [pool.submit(examples.cards, players[0], deals, open_hands, each) for each in rng.spawn(4)]
        new_calls = [pool.submit(examples.calls, callers, deals, *rng.spawn(1)) for callers in players]
        if fits:
            cards, calls = (fit.result() for fit in fits)
        card_examples = [*card_examples, Examples.joined([job.result() for job in new_cards])][-ROUNDS_REMEMBERED:]
        call_examples = [*call_examples, Examples.joined([job.result() for job in new_calls])][-2 * ROUNDS_REMEMBERED :]
        print(f"round {number + 1} of {rounds}, {time.monotonic() - start:.0f} s", flush=True)
    return Weights.from_arrays(Weights(calls.network, cards.network, np.empty(0)).arrays())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--deals", type=int, default=2500, help="in each of a round's batches")
    parser.add_argument("--out", type=Path, default=duels.WEIGHTS)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        weights = train(pool, options.seed, options.rounds, options.deals)
        races = [pool.submit(race.measure, weights, stick, 2 * options.deals, options.seed) for stick in (False, True)]
        weights = Weights(weights.calls, weights.cards, np.array([job.result() for job in races]))
    weights = duels.train(weights, options.seed, min(options.rounds, duels.ROUNDS), 8 * options.deals)
    np.savez_compressed(options.out, allow_pickle=False, **weights.arrays())


if __name__ == "__main__":
    main()
