"""List the blunders of Euchre's printed method by kind, over hands in which it plays all four seats.

Advice takes too long to ask for at every decision. The networks' own values therefore screen each decision first, and
only a move that they suspect goes to the advisor, whose grade decides. A blunder that the networks do not suspect is
missed, so the counts are lower bounds. `--suspect 0` sends the advisor every move that is not the networks' own choice.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from cards import euchre
from cards.euchre.advisor.estimates import estimate
from cards.euchre.advisor.models import instinct
from cards.euchre.engine.bidding import TURNS_IN_A_ROUND
from cards.euchre.engine.bowers import suit_in_play
from cards.euchre.engine.deck import Card
from cards.euchre.engine.moves import Bid, Move
from cards.euchre.method import play
from cards.grades import Grade, grade_of

SUSPECT = 0.3
"""The loss, in points by the networks' values, from which a move goes to the advisor. A blunder loses twice as much."""


class Blunder(NamedTuple):
    kind: str
    loss: float
    example: str


def kind_of(view: euchre.View, move: Move, best: Move) -> str:
    """Name a blunder by the part of the method that made it, and by what would have been better."""
    if isinstance(move, Bid) and isinstance(best, Bid):
        if move.suit and best.suit and move.suit != best.suit:
            return "round 2: calls the wrong suit"
        return f"round {len(view.bids) // TURNS_IN_A_ROUND + 1}: {_action(move)}, where the advisor {_action(best)}"
    assert isinstance(best, Card)
    better = "a trump" if suit_in_play(best, view.trump) == view.trump else "an off-suit card"
    return f"rule {(rule := play.deciding(view)[0]).number}, {rule.name}: the advisor chooses {better}"


def _action(bid: Bid) -> str:
    return "goes alone" if bid.alone else "calls" if bid.suit else "passes"


def blunders_in(seed: int, suspect: float, number: int) -> tuple[Counter[str], list[Blunder]]:
    """Play one hand. Return how many decisions it had and how many were suspected, and its blunders."""
    deal, seen, found = euchre.Deal.from_seed(f"method-blunders/{seed}/{number}"), Counter[str](), []
    while deal.turn is not None:
        view = deal.view(deal.turn)
        move = euchre.taught(view)
        seen["decisions"] += len(view.legal_moves()) > 1
        if instinct.losses(view)[move] > suspect:
            seen["suspects"] += 1
            options = estimate(view, None, 10, number).options
            best, own = options[0].move, next(option for option in options if option.move == move)
            if grade_of(own) is Grade.BLUNDER:
                found.append(Blunder(kind_of(view, move, best), own.loss, _describe(deal, move, best)))
        deal = deal.after(move)
    return seen, found


def _describe(deal: euchre.Deal, move: Move, best: Move) -> str:
    assert deal.turn is not None
    cards, moves = " ".join(map(str, deal.dealt[deal.turn])), ", ".join(map(str, deal.moves))
    seat = (deal.turn - deal.dealer - 1) % TURNS_IN_A_ROUND + 1
    return f"seat {seat} was dealt {cards}, upcard {deal.upcard}, after [{moves}]: {move}, not {best}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=2, help="the method was tuned on seed 1")
    parser.add_argument("--suspect", type=float, default=SUSPECT)
    parser.add_argument("--examples", type=int, default=1, help="how many to print of each kind")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        hands = list(pool.map(partial(blunders_in, options.seed, options.suspect), range(options.hands), chunksize=25))
    seen = sum((own for own, _ in hands), Counter[str]())
    blunders = [blunder for _, found in hands for blunder in found]
    print(
        f"{options.hands} hands, {seen['decisions']} decisions, {seen['suspects']} suspects, {len(blunders)} blunders"
    )
    for kind, times in Counter(blunder.kind for blunder in blunders).most_common():
        print(f"{times:4}  {kind}")
        for blunder in [each for each in blunders if each.kind == kind][: options.examples]:
            print(f"        {blunder.example} ({blunder.loss:.2f})")


if __name__ == "__main__":
    main()
