"""What each level of Sette e Mezzo's computer players gives up against the advisor, on the same decks."""

import argparse

from cards import sette
from cards.bots.duplicate import mean_and_error
from cards.opponents import Level
from cards.sette.bots import simulate
from cards.sette.players.regulars import LEVELS, REGULARS


def given_up(level: Level, seed: int) -> tuple[float, float]:
    """Counters in one round, in the bet and in the play, against a dealer who stands at 5. The regulars take turns."""
    dealer, lost = sette.StandAt(5), [0.0, 0.0]

    def graded(view: sette.View) -> sette.Move:
        move = REGULARS[seed % len(REGULARS)].choose(view, dealer, f"{seed}/{len(view.history)}", level)
        option = sette.advise(view, dealer).option(move)
        lost[view.phase is not sette.Phase.BETTING] += option.loss * (option.stake or 1)
        return move

    simulate(1, [graded, dealer], seed=seed, progress=False)
    return lost[0], lost[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=700)
    rounds = parser.parse_args().rounds
    for level in LEVELS:
        parts = zip(*(given_up(level, seed) for seed in range(rounds)), strict=True)
        bet, play = ("{:.2f} ± {:.2f}".format(*mean_and_error(each)) for each in parts)
        print(f"{level}: {bet} counters a round in the bet, and {play} in the play", flush=True)


if __name__ == "__main__":
    main()
