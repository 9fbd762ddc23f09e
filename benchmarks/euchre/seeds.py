"""Whether a grade depends on the seed: every move of many decisions, graded under several seeds."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from cards import euchre, grade
from cards.chance import Chance
from cards.euchre.advisor import ties
from cards.euchre.advisor.models import instinct
from cards.euchre.engine.scoring import Score
from cards.grades import Grade

STRAY, WITH_A_SCORE = 0.1, 0.3
SOUND, BAD = {Grade.BEST, Grade.FINE}, {Grade.MISTAKE, Grade.BLUNDER}


def decision(number: int) -> tuple[euchre.View, Score | None]:
    """Any real choice of one deal, which the networks play with a few moves at random."""
    deal, chance, views = euchre.Deal.from_seed(number), Chance(f"seeds/{number}"), []
    while deal.turn is not None:
        views.append(view := deal.view(deal.turn))
        deal = deal.after(chance.pick(view.legal_moves()) if chance.happens(STRAY) else instinct.choose(view))
    view = chance.pick([view for view in views if len(set(ties.equal_moves(view).values())) > 1])
    return view, (chance.below(10), chance.below(10)) if chance.happens(WITH_A_SCORE) else None


def grades(seeds: int, number: int) -> list[set[Grade]]:
    """For each move, those that it was given."""
    view, score = decision(number)
    advice = [euchre.advise(view, score, seed=f"{number}/{seed}") for seed in range(seeds)]
    found = [{grade(each, move) for each in advice} for move in view.legal_moves()]
    for move, given in zip(view.legal_moves(), found, strict=True):
        if given & SOUND and given & BAD:
            losses = ", ".join(f"{each.option(move).loss:.2f} ± {each.option(move).loss_error:.2f}" for each in advice)
            print(f"decision {number}, {move}, score {score}: {losses}", flush=True)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=2000)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--first", type=int, default=3_200_000, help="tune on decisions below the default")
    options = parser.parse_args()
    numbers = range(options.first, options.first + options.decisions)
    with ProcessPoolExecutor() as pool:
        moves = [given for own in pool.map(partial(grades, options.seeds), numbers, chunksize=5) for given in own]
    print(f"{len(moves)} moves")
    print(f"{sum(bool(given & SOUND and given - SOUND) for given in moves)} are a fault under some seeds only")
    print(f"{sum(bool(given & SOUND and given & BAD) for given in moves)} are best or fine, and a mistake or worse")


if __name__ == "__main__":
    main()
