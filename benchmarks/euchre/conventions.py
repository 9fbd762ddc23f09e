"""Measures what each convention gains, and finds the positions that the lessons on partners use.

A convention is tried wherever it applies in games between club players. Its move and the natural other move are both
played out in the same guessed deals. The signal needs both partners, so it plays a duplicate match instead.
"""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from itertools import count, islice
from pathlib import Path

import numpy as np

from cards import euchre
from cards.bots.duplicate import mean_and_error
from cards.euchre import View
from cards.euchre.advisor import race
from cards.euchre.advisor.models import instinct
from cards.euchre.advisor.simulation.guesses import guess
from cards.euchre.advisor.simulation.trials import try_once
from cards.euchre.analysis.position import Position
from cards.euchre.conventions import figures
from cards.euchre.conventions.figures import Worth
from cards.euchre.conventions.signals import COLOR_SIGNAL, with_the_color_signal
from cards.euchre.conventions.situations import AGAINST_A_LONER, SITUATIONS, Choice
from cards.euchre.engine.moves import Move
from cards.euchre.exercises.clear import depends_on_the_table
from cards.euchre.exercises.strategy import ADVICE_SEED
from cards.grades import grade
from cards.pausing import to_the_end
from cards.review import steps

PLAY_OUTS, EXAMPLES = 200, 8
WORTH_SHOWING = 0.15
"""The least gain, in one position, for which that position is considered as an example."""


def positions(name: str, seed: int) -> Iterator[tuple[View, Choice]]:
    """Yield, without end, the positions in games between club players where a convention applies."""
    for job in count():
        played = euchre.simulate(5000, "club", seed=f"{seed}/{name}/{job}", progress=False)
        for row in played.rows():
            if row["alone"] or name not in AGAINST_A_LONER:
                deal = played[row["deal"]]
                for state, _move in steps(deal.start, deal.moves):
                    if state.turn is not None and (choice := SITUATIONS[name](view := state.view(state.turn))):
                        yield view, choice


def gain_in(view: View, choice: Choice, rng: np.random.Generator) -> float:
    callers, _ = race.at_score(view, None, 10)
    guesses = guess(view, PLAY_OUTS, callers, rng)
    followed, otherwise = to_the_end(try_once(view, choice, PLAY_OUTS, guesses, callers))
    return float((followed.points - otherwise.points).mean())


def shows_it(view: View, better: Move, worse: Move) -> bool:
    """Say whether the advice that a learner will get has the one move as its best, and faults the other."""
    advice = euchre.advise(view, seed=ADVICE_SEED)
    return advice.best == better and grade(advice, worse).is_fault and not depends_on_the_table(advice)


def measure(name: str, size: int, seed: int) -> Worth:
    rng = np.random.default_rng(seed)
    tried = [(view, choice, gain_in(view, choice, rng)) for view, choice in islice(positions(name, seed), size)]
    gain, error = mean_and_error([gain for *_, gain in tried])
    worth = Worth(size, round(gain, 3), round(error, 3))
    if worth.verdict == "nothing":
        return worth
    sign = 1 if gain > 0 else -1
    likely = (Position.of(view) for view, _, gain in tried if sign * gain >= WORTH_SHOWING)
    views = ((position, position.deal.view(0)) for position in likely)
    examples = (str(position) for position, view in views if shows_it(view, *(SITUATIONS[name](view) or ())[::sign]))
    return replace(worth, examples=tuple(islice(examples, EXAMPLES)))


def measure_the_signal(deals: int, seed: int) -> Worth:
    def signaler(view: View) -> Move:
        return with_the_color_signal(view, instinct.choose(view))

    result = euchre.match(signaler, instinct.choose, deals, seed=seed, progress=False)
    return Worth(deals, round(result.points, 3), round(result.error, 3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--deals", type=int, default=3000, help="for the signal")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="replace the figures that the lessons show")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        jobs = {name: pool.submit(measure, name, options.positions, options.seed) for name in SITUATIONS}
        jobs[COLOR_SIGNAL] = pool.submit(measure_the_signal, options.deals, options.seed)
        for name, job in jobs.items():
            worth = job.result()
            print(f"{name:28}{worth.gain:+.3f} ± {worth.error:.3f}  {len(worth.examples)} examples", flush=True)
    if options.write:
        rows = {name: asdict(job.result()) for name, job in jobs.items()}
        Path(figures.__file__).with_suffix(".json").write_text(json.dumps(rows, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
