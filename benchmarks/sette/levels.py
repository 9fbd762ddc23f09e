"""What each level of Sette e Mezzo's computer players gives up against the advisor, on the same decks."""

import argparse
from statistics import fmean, stdev

from cards import sette
from cards.opponents import Level
from cards.sette.players.regulars import LEVELS, REGULARS


def given_up(level: Level, seed: int) -> tuple[float, float]:
    """Counters in one round, in the bet and in the play, against a dealer who stands at 5. The regulars take turns."""
    round, dealer, lost = sette.Round.from_seed(seed, 1), sette.StandAt(5), [0.0, 0.0]
    while round.turn is not None:
        view = round.view(round.turn)
        move = REGULARS[seed % len(REGULARS)].choose(view, dealer, f"{seed}/{len(view.history)}", level)
        if round.turn == 0:
            option = sette.advise(view, dealer).option(move)
            lost[view.phase is not sette.Phase.BETTING] += option.loss * (option.stake or 1)
        round = round.after(move)
    return lost[0], lost[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=700)
    rounds = parser.parse_args().rounds
    for level in LEVELS:
        parts = zip(*(given_up(level, seed) for seed in range(rounds)), strict=True)
        bet, play = (f"{fmean(each):.2f} ± {stdev(each) / rounds**0.5:.2f}" for each in parts)
        print(f"{level}: {bet} counters a round in the bet, and {play} in the play", flush=True)


if __name__ == "__main__":
    main()
