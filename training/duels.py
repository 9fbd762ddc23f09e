"""Train the two networks for defending alone, beside the others as they stand: `python -m training.duels`."""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from cards.euchre.advisor.models import card_play, defending, network
from cards.euchre.advisor.models.calling import FIRST_ALONE, FOR_POINTS, Callers, tables_after, trump_of
from cards.euchre.advisor.models.network import Weights, shipped
from cards.euchre.advisor.simulation.endings import RESULTS
from cards.euchre.engine.rules import LONE_DEFENCE_POINTS
from training import examples
from training.examples import Examples
from training.fitting import Learner, call_slope, card_slope

DUELS_SHAPE = (8 * card_play.FEATURE_BYTES, 64, 48, card_play.SLOTS)
ANSWERS_SHAPE = (8 * defending.FEATURE_BYTES, 48, 32, len(defending.ANSWERS) * len(RESULTS))
ROUNDS, DEALS = 120, 20_000
ANY_DUEL = 0.3
"""The share of other hands whose duel is learned too, since people defend alone on hands that the network would not."""
WEIGHTS = Path(network.__file__).with_name("weights.npz")


def _examples(callers: Callers, deals: int, rng: np.random.Generator) -> tuple[Examples, Examples]:
    """Return examples of card play in duels, and examples of answers to a loner."""
    hands, upcard = examples.shuffled_deals(deals, rng)
    turn, bid = examples.auction(callers, hands, upcard, examples.seated(deals, 0, rng), 0.01, rng)
    (rows,) = np.nonzero(bid >= FIRST_ALONE)
    hands, upcard, turn, bid = hands[:, rows], upcard[rows], turn[rows], bid[rows]
    call = upcard, turn, bid
    lead = callers.left_of_loner
    points = {}
    for step in (0, *defending.STEPS):
        made = card_play.play_out(callers.weights.play, tables_after(hands, *call, lead, step))
        points[step] = np.where((made < 0) & (step != 0), LONE_DEFENCE_POINTS, -made).astype(np.int8)
    plays, answers = [], []
    asked = np.ones(len(rows), bool)
    every = np.arange(len(rows))
    for nth, step in enumerate(defending.STEPS):
        hand = hands[(turn + step) & 3, every]
        later = callers.defenders(hands, *call, nth + 1)
        both = np.stack([np.where(later, points[defending.STEPS[-1]], points[0]), points[step]], axis=1)
        seen = defending.features(hand, upcard, trump_of(upcard, bid), turn, step, lead)
        answers.append(Examples(seen[asked], both[asked]))
        defends = callers.answers(hand, *call, step).argmax(axis=1) == 1
        duels = tables_after(hands, *call, lead, step)[np.flatnonzero(defends | (rng.random(len(rows)) < ANY_DUEL))]
        plays.append(examples.played(callers.weights.duels, duels, False, rng))
        asked &= ~defends
    return Examples.joined(plays), Examples.joined(answers)


def train(weights: Weights, seed: int, rounds: int = ROUNDS, deals: int = DEALS) -> Weights:
    """Return the weights with new networks for duels and for answers to a loner."""
    rng = np.random.default_rng(seed)
    duels, answers = Learner.fresh(DUELS_SHAPE, rng), Learner.fresh(ANSWERS_SHAPE, rng)
    weights = replace(weights, duels=duels.network, answers=answers.network)
    seen = []
    for number in range(rounds):
        rate = 4e-3 * min(1, 1.5 * (1 - number / rounds)) ** 1.5
        callers = Callers(weights, True, FOR_POINTS, left_of_loner=number % 2 == 1, defend_alone=True)
        seen.append(_examples(callers, deals, rng))
        duels.fit(Examples.joined([plays for plays, _ in seen[-4:]]), card_slope, rate, rng)
        answers.fit(Examples.joined([said for _, said in seen[-12:]]), call_slope, rate, rng)
        del seen[:-12]
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    np.savez_compressed(options.out, allow_pickle=False, **train(shipped(), options.seed, options.rounds).arrays())


if __name__ == "__main__":
    main()
