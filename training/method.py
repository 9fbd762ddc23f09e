"""Fit Euchre's printed method to the advisor's networks: the whole numbers of its count, and the order of its rules.

The measure is what the networks think that the method gives up, in points a hand. The search starts from what is in
`cards/euchre/method/`, takes any step that gives up less, and prints where it ends. Copy that back by hand.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import islice, product

import numpy as np

from cards.chance import Chance
from cards.euchre.advisor.models.calling import FIRST_ALONE, FOR_POINTS, Callers, bids_for
from cards.euchre.advisor.models.network import Array, shipped
from cards.euchre.engine.bidding import LAST_TURN, TURNS_IN_A_ROUND
from cards.euchre.engine.deck import DECK, Card
from cards.euchre.engine.public_state import Phase
from cards.euchre.exercises.clear import self_play
from cards.euchre.method import count
from cards.euchre.method.count import Asset
from cards.euchre.method.play import RULES, Moment, Rule, Turn
from training.examples import shuffled_deals

WORTH_A_CHANGE = 0.001
"""Points a hand. A smaller gain is noise."""


class Auctions:
    """Deals in which the method calls for one team and the networks for the other, then the other way round."""

    def __init__(self, deals: int, seed: int) -> None:
        hands, upcards = shuffled_deals(deals, np.random.default_rng(seed))
        callers, turns = Callers(shipped(), True, FOR_POINTS), range(LAST_TURN + 1)
        values = [np.where(callers.allowed(t), callers.values(hands[t & 3], upcards, t), -np.inf) for t in turns]
        self.losses = [by_bid.max(axis=1, keepdims=True) - by_bid for by_bid in values]
        self.assets = [
            np.array([_assets(*dealt, t) for dealt in zip(hands[t & 3], upcards, strict=True)]) for t in turns
        ]
        self.waits = [np.array([_waits(*dealt, t) for dealt in zip(hands[t & 3], upcards, strict=True)]) for t in turns]

    def loss(self, numbers: Array) -> float:
        """Return the points a hand that the count gives up with these numbers.

        `numbers` are each asset's points, then what is needed to order from each seat, to name a suit, and to go alone.
        """
        points, (*to_order, to_name, alone) = numbers[: len(Asset)], numbers[len(Asset) :]
        lone_points = points.copy()
        lone_points[[list(Asset).index(Asset.ACE), list(Asset).index(Asset.NEXT)]] = count.LONE_ACE, 0
        going = np.ones((2, len(self.losses[0])), bool)
        lost = 0.0
        for turn, needed in enumerate((*to_order, to_name, to_name, to_name, 0)):
            totals, losses = self.assets[turn] @ points, self.losses[turn]
            chosen = np.arange(len(totals)), totals.argmax(axis=1)
            call = _calls_at(turn)[0] + chosen[1]
            calls = (totals[chosen] >= needed) & ~self.waits[turn][chosen]
            lone = self.assets[turn][chosen] @ lone_points >= alone + count.to_go_alone(turn) - count.TO_GO_ALONE
            bid = np.where(lone, call + FIRST_ALONE - 1, call * calls)
            lost += float((losses[np.arange(len(bid)), bid] * going[turn & 1]).mean()) / 2
            going[turn & 1] &= bid == 0
            going[~turn & 1] &= losses[:, 0] == 0
        return lost


def _calls_at(turn: int) -> range:
    """Return the numbers of the calls, with a partner, that may be made at this turn."""
    return range(1, 2) if turn < TURNS_IN_A_ROUND else range(2, FIRST_ALONE)


def _hand(bits: int) -> list[Card]:
    return [card for card in DECK if bits >> card.index & 1]


def _tallies(bits: int, up: int, turn: int) -> list[count.Tally]:
    bids = bids_for(DECK[up])
    return [count.tally(_hand(bits), DECK[up], turn, suit) for n in _calls_at(turn) if (suit := bids[n].suit)]


def _assets(bits: int, up: int, turn: int) -> list[list[int]]:
    return [[sum(held is asset for held, _ in tally.items) for asset in Asset] for tally in _tallies(bits, up, turn)]


def _waits(bits: int, up: int, turn: int) -> list[bool]:
    return [
        turn < LAST_TURN and bool(count.jack_to_wait_with(_hand(bits), tally)) for tally in _tallies(bits, up, turn)
    ]


def _steps(numbers: Array) -> Iterator[Array]:
    """Yield the counts that are one step away, keeping the book's order of cards.

    One number moves by one. With a card's points, the thresholds may move too.
    """
    thresholds = np.arange(len(numbers)) >= len(Asset)
    for place, sign, shift in product(range(len(numbers)), (1, -1), range(3)):
        new = numbers + sign * shift * thresholds
        new[place] += sign
        if new.min() > 0 and (np.diff(new[:5]) < 0).all():
            yield new


def fit_count(deals: int, seed: int) -> None:
    """Improve the count one step at a time, and print each version with what it gives up."""
    auctions = Auctions(deals, seed)
    numbers = np.array([*count.POINTS.values(), *count.TO_ORDER, count.TO_NAME, count.TO_GO_ALONE])
    while True:
        print(f"The count {numbers.tolist()} gives up {auctions.loss(numbers):.4f}")
        best = min(_steps(numbers), key=auctions.loss)
        if auctions.loss(best) > auctions.loss(numbers) - WORTH_A_CHANGE:
            return
        numbers = best


class Plays:
    """Choices of a card in the networks' own play, with what each rule gives up there: NaN where it does not speak."""

    def __init__(self, positions: int, seed: int) -> None:
        rows, deals = [], set()
        played = (each for each in self_play(Chance(seed), Phase.PLAY) if each[1].trump)
        for deal, view, losses in islice(played, positions):
            turn, moment = Turn(view), Moment.of(view)
            given = (rule.cards(turn) if rule.moment is moment else () for rule in RULES)
            rows.append([losses[cards[0]] if cards else np.nan for cards in given])
            deals.add(deal.dealt)
        self.losses = np.array(rows) / (2 * len(deals))

    def loss(self, rules: Sequence[Rule]) -> float:
        """Return the points a hand that the rules give up in this order, or NaN if some position has no rule."""
        losses = self.losses[:, [rule.number - 1 for rule in rules]]
        return float(losses[np.arange(len(losses)), np.isnan(losses).argmin(axis=1)].sum())


def fit_rules(positions: int, seed: int) -> None:
    """Improve the order of the card-play rules one move at a time, and print what each rule saves."""
    plays, rules = Plays(positions, seed), list(RULES)
    while True:
        print(f"The rules in the order {[rule.number for rule in rules]} give up {plays.loss(rules):.4f}")
        rests = {rule: [other for other in rules if other != rule] for rule in rules}
        orders = ([*rest[:at], rule, *rest[at:]] for rule, rest in rests.items() for at in range(len(rules)))
        best = min(orders, key=plays.loss)
        if plays.loss(best) > plays.loss(rules) - WORTH_A_CHANGE:
            break
        rules = best
    for rule, rest in rests.items():
        saved = plays.loss(rest) - plays.loss(rules)
        print(f"{rule.number:2}. {rule.name}: {'is the last resort' if np.isnan(saved) else f'saves {saved:.4f}'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=20_000, help="for the count")
    parser.add_argument("--positions", type=int, default=40_000, help="for the rules")
    options = parser.parse_args()
    fit_count(options.deals, options.seed)
    fit_rules(options.positions, options.seed)


if __name__ == "__main__":
    main()
