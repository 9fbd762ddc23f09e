"""Measures what learning the table gains in a duplicate match, and what it costs in time.

Seat 0 plays each deal twice among three players of one style: once advised with a reading of ten earlier hands, and
once with none. The time that it takes to read each finished hand is charged to the advisor who learns.
"""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import process_time

from benchmarks.euchre.forecasts import modeled_move, readings
from cards.bots.duplicate import mean_and_error
from cards.euchre import Deal, View
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.assumptions import UNKNOWN_TABLE, USUAL, Assumptions
from cards.euchre.advisor.models import styles
from cards.euchre.analysis import earlier_hands
from cards.euchre.engine.moves import Move

HANDS_WATCHED = 10
TIMED_AS_UNKNOWN = 60
"""In how many of the deals the advice for an unknown table is timed too."""


class TimedAdvisor:
    """An advisor who keeps count of their decisions and of the processor time that those take."""

    def __init__(self) -> None:
        self.seconds, self.decisions = 0.0, 0

    def choose(self, view: View, assumed: Assumptions) -> Move:
        start = process_time()
        best = advise_assuming(view, seed=1, assumed=assumed).options[0].move
        self.seconds += process_time() - start
        self.decisions += 1
        return best

    def read(self, finished: Deal) -> None:
        start = process_time()
        earlier_hands.read([earlier_hands.as_seen(finished.view(0), None, 10)])
        self.seconds += process_time() - start

    @property
    def seconds_each(self) -> float:
        return self.seconds / self.decisions


def played(deal: Deal, style: int, choose: Callable[[View], Move]) -> Deal:
    while deal.turn is not None:
        if len(deal.legal_moves()) == 1:
            deal = deal.after(deal.legal_moves()[0])
        else:
            deal = deal.after(modeled_move(deal, style) if deal.turn else choose(deal.view(0)))
    return deal


def margin(deal: Deal) -> int:
    assert deal.points is not None
    return deal.points[0] - deal.points[1]


def measure(table: str, deals: int, seed: int) -> str:
    style = list(styles.STYLES).index(table)
    learned = readings(style, HANDS_WATCHED, seed)
    learner, forgetter, stranger, gains = TimedAdvisor(), TimedAdvisor(), TimedAdvisor(), []
    for number in range(deals):
        deal = Deal.from_seed(f"{seed}/match/{number}", dealer=number % 4)
        assumed = earlier_hands.assumptions(learned[number % len(learned)], 0)
        with_a_reading = played(deal, style, partial(learner.choose, assumed=assumed))
        learner.read(with_a_reading)
        gains.append(margin(with_a_reading) - margin(played(deal, style, partial(forgetter.choose, assumed=USUAL))))
        if number < TIMED_AS_UNKNOWN:
            played(deal, style, partial(stranger.choose, assumed=UNKNOWN_TABLE))
    gain, error = mean_and_error(gains)
    times = (f"{each.seconds_each / forgetter.seconds_each:.2f}×" for each in (learner, stranger))
    return f"| {table} | {gain:+.3f} ± {error:.3f} | {1000 * forgetter.seconds_each:.0f} | {' | '.join(times)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=["book", "cautious", "loose", "sound"], help="styles")
    parser.add_argument("--deals", type=int, default=800)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Table | Points gained a hand | Ms a decision, with no reading | With one | At an unknown table |")
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(measure, table, options.deals, options.seed) for table in options.tables]:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main()
