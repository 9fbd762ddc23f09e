"""Sette e Mezzo's approximate advice beside simulation, and what a bluff and a covered draw gain."""

import argparse
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import fmean, stdev
from typing import Any, NamedTuple

from cards import sette
from cards.advice import Option
from cards.bots.playing import Bot, Player, play_out
from cards.chance import Chance
from cards.sette import Card, Move, Reader, Round, Rules, StandAt, View, bots
from cards.sette.bots.named import for_the_bank
from cards.sette.bots.simulation import describe
from cards.sette.engine.deck import DECK, MATTA, read_cards, rest_of_deck
from cards.sette.engine.moves import Action
from cards.sette.players.dealers import Dealer
from cards.sette.players.pile_reading import BLUFFS, STANDS

ONE_COUNTER = Rules(max_bet=1)


def ordinary(view: View, chance: Chance) -> Move:
    """A player with the habits that the dealer's advice supposes."""
    legal, worth = view.legal_moves(), view.pile.worth(view.rules)
    if len(legal) == 1 or view.phase is sette.Phase.BETTING:
        return legal[0]
    stands = BLUFFS if Move(Action.BUST) in legal else 0.02 if view.pile.count.matta else STANDS[worth.halves]
    return Move(Action.STAND if chance.happens(stands) else Action.BUST if Move(Action.BUST) in legal else Action.HIT)


class Case(NamedTuple):
    top: str
    """The cards that seat 0 has or draws; `?` for any."""
    moves: str
    dealer: Dealer
    players: int = 1
    left: int = len(DECK)


CASES = {
    "a split, against StandAt(5)": Case("Fc ? Cs", "bet 1 hit", StandAt(5)),
    "a split, against Reader": Case("Fc ? Cs", "bet 1 hit", Reader()),
    "a split, 7 cards left": Case("Fc ? Cs", "bet 1 hit", StandAt(5), 1, 10),
    "two to play later, against Reader": Case("3c", "bet 1 " * 3, Reader(), 3),
    "two to play later, 6 cards left": Case("6c", "bet 1 " * 3, StandAt(5), 3, 10),
}


def simulate(case: Case, rounds: int) -> tuple[float, float, list[int]]:
    """Seat 0 follows the advisor. Returns its first forecast, that forecast's error, and each round's result."""
    top, chance, results = case.top.split(), Chance(1), []
    known = read_cards([card for card in top if card != "?"])
    earlier = Chance(0).shuffled(rest_of_deck((*known, MATTA)))[: len(DECK) - case.left]
    advice: dict[object, Move] = {}

    def advised(view: View, _chance: Chance) -> Move:
        key = view.playing, tuple(pile.shape for pile in view.piles[0]), view.moves[-1], view.pile.known[-1].value
        if key not in advice:
            advice[key] = sette.advise(view, case.dealer).best
        return advice[key]

    players = [Player("advised", advised), *[Player("ordinary", ordinary)] * (case.players - 1)]
    for _ in range(rounds):
        spare: list[Card | str] = list(chance.shuffled(rest_of_deck((*known, *earlier))))
        deck = [*(spare.pop() if card == "?" else card for card in top), *spare]
        round = Round.from_deck(deck, case.players, ONE_COUNTER, earlier=chance.shuffled(earlier)).after_all(case.moves)
        first = round.view(0)
        round = play_out(round, [*players, for_the_bank(case.dealer)], chance, describe)
        assert round.payouts
        results.append(round.payouts[0])
    best = sette.advise(first, case.dealer).options[0]
    return best.points, best.error, results


def deal(players: int, rounds: int) -> tuple[float, float, list[float]]:
    """The dealer follows the advisor against ordinary players. Results are given as gaps from each forecast."""
    chance = Chance(1)
    forecasts: list[Option[Move]] = []

    def dealer(view: View) -> Move:
        best = sette.advise(view, seed=chance.seed()).options[0]
        if view.history[-1][0] != view.dealer:
            forecasts.append(best)
        return best.move

    table: list[Bot | Dealer] = [*[partial(ordinary, chance=chance)] * players, dealer]
    played = bots.simulate(rounds, table, ONE_COUNTER, seed=1, progress=False)
    results = [round.payouts[-1] for round in played if round.payouts and round.history[-1][0] == round.dealer]
    gaps = [result - forecast.points for result, forecast in zip(results, forecasts, strict=True)]
    mean = fmean(each.points for each in forecasts)
    return mean, fmean(each.error for each in forecasts), [mean + gap for gap in gaps]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40_000)
    rounds = parser.parse_args().rounds
    print(f"{'% of the bet':24}{'StandAt(5)':>12}{'Reader':>12}")
    house = [100 * sette.value(Rules(), dealer) for dealer in (StandAt(5), Reader())]
    print(f"{'Casa Ferri':24}{house[0]:+12.2f}{house[1]:+12.2f}")
    for rule in ("bluff", "covered_draw"):
        without = [100 * sette.value(replace(Rules(), **{rule: False}), dealer) for dealer in (StandAt(5), Reader())]
        print(f"{rule + ' gains':24}{house[0] - without[0]:+12.2f}{house[1] - without[1]:+12.2f}")

    jobs = {name: partial(simulate, case, rounds) for name, case in CASES.items()}
    print(f"\n{'counters':36}{'advisor':>16}{'simulated':>16}")
    with ProcessPoolExecutor() as pool:
        futures: dict[str, Future[Any]] = {name: pool.submit(job) for name, job in jobs.items()}
        futures["the dealer, against five"] = pool.submit(deal, 5, rounds // 20)
        for name, future in futures.items():
            points, error, results = future.result()
            noise = stdev(results) / len(results) ** 0.5
            print(f"{name:36}{f'{points:+.3f} ± {error:.3f}':>16}{f'{fmean(results):+.3f} ± {noise:.3f}':>16}")


if __name__ == "__main__":
    main()
