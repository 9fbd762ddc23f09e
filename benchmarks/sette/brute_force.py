"""Sette e Mezzo's splits and approximations beside brute force, on small decks.

The brute force tries every card and every move of the first player's, through all their piles, a later player's turn
and the dealer's. The later player draws face up to 5. A covered card is dealt only when its owner's turn comes, which
is the same to those who play before.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from statistics import fmean
from typing import NamedTuple

import numpy as np

from cards import sette
from cards.chance import Chance
from cards.sette import Reader, Round, Rules, StandAt, View
from cards.sette.advisor.search import NEW_PILE, Spot, spot
from cards.sette.engine.counting import Count
from cards.sette.engine.deck import VALUES, read_cards, rest_of_deck
from cards.sette.engine.moves import DRAWS, Action
from cards.sette.engine.piles import PLAYS, Shape, refuse_play
from cards.sette.players.dealers import ENDINGS, ONE_FOUR, Array, Dealer, Plan, ending, owed_on, pay_table
from cards.sette.players.pile_reading import Showing

RULES = Rules(max_bet=1)
Look = Showing | int
"""What the dealer sees of a pile: its face-up cards, or its ending if all show."""
_PAYS, _ONLY = pay_table(RULES), np.eye(len(ENDINGS))


class Cards(NamedTuple):
    """The unseen ones, by value."""

    deck: tuple[int, ...]
    discards: tuple[int, ...]
    covered: int
    """Of those in `deck`, how many lie covered on the table."""

    @property
    def can_draw(self) -> bool:
        return sum(self.deck) + sum(self.discards) > self.covered


@cache
def _each(cards: Cards, covered: bool = False) -> list[tuple[int, float, Cards]]:
    """Each value that a draw or a covered card may be, its chance, and the cards that are then left."""
    name = "deck" if covered or sum(cards.deck) > cards.covered else "discards"
    pool, found = getattr(cards, name), []
    for value in filter(pool.__getitem__, VALUES):
        rest = tuple(count - (each == value) for each, count in enumerate(pool))
        deck, discards = (rest, cards.discards) if name == "deck" else (cards.deck, rest)
        found.append((value, pool[value] / sum(pool), Cards(deck, discards, cards.covered - covered)))
    return found


class Turn(NamedTuple):
    """The first player's."""

    pile: Spot
    showing: Showing
    cards: Cards
    unplayed: int = 0
    piles: int = 1
    ends: tuple[int, ...] = ()
    looks: frozenset[tuple[Look, int]] = frozenset()
    """Each with how many piles look so."""


class BruteForce:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer, self._reads = dealer, not isinstance(dealer, StandAt)
        self._best, self._others = cache(self._best_move), cache(self._others_play)
        self._endings, self._plan = cache(self._dealer_draws), cache(self._plan_against)

    def options(self, view: View) -> dict[Action, float]:
        """For the first player, with one pile, once all have bet."""
        unseen = rest_of_deck(view.seen)
        deck, discards = (
            tuple(sum(card.value == value and (card in view.earlier) == old for card in unseen) for value in VALUES)
            for old in (False, True)
        )
        turn = Turn(spot(view.pile.shape, RULES), Showing.of(view.pile), Cards(deck, discards, view.players))
        return {action: self._worth(turn, action) for action in _legal(turn.pile, 1, True)}

    def _best_move(self, turn: Turn) -> float:
        return max(self._worth(turn, action) for action in _legal(turn.pile, turn.piles, turn.cards.can_draw))

    def _worth(self, turn: Turn, action: Action) -> float:
        pile, showing, cards, unplayed, piles, ends, looks = turn
        new = spot(NEW_PILE, RULES), Showing(NEW_PILE.count)
        if action is Action.SPLIT:
            return self._best(Turn(*new, cards, unplayed + 1, piles + 1, ends, looks))
        if action not in (Action.STAND, Action.AMBLE, Action.BUST):
            after = pile.after(action)
            shown = after if self._reads else [(each, new[1]) for each, _ in after]
            turns = ((chance, Turn(*shown[n], rest, unplayed, piles, ends, looks)) for n, chance, rest in _each(cards))
            return sum(chance * self._best(each) for chance, each in turns)
        if action is not Action.BUST:
            ends, looks = tuple(sorted((*ends, pile.ending))), self._with(looks, pile, showing)
        if unplayed:
            later = self._best(Turn(*new, cards, unplayed - 1, piles, ends, looks))
        else:
            later = float(sum(_PAYS[end] @ self._others(looks, cards) for end in ends))
        return later - (action is Action.BUST)

    def _with(self, looks: frozenset[tuple[Look, int]], pile: Spot, showing: Showing) -> frozenset[tuple[Look, int]]:
        look, counts = pile.ending if pile.declared or pile.shape.covered is None else showing, dict(looks)
        return frozenset((counts | {look: counts.get(look, 0) + 1}).items()) if self._reads else looks

    def _others_play(self, looks: frozenset[tuple[Look, int]], cards: Cards) -> Array:
        """The chance of each of the dealer's endings."""
        if cards.covered == 1:
            return self._endings(self._plan(looks), Count(), cards)
        total = np.zeros(len(ENDINGS))
        for value, first, rest in _each(cards, True):
            for pile, showing, chance, left in _to_five(spot(Shape(Count().plus(value), value), RULES), None, rest):
                total += first * chance * self._others(looks if pile.bust else self._with(looks, pile, showing), left)
        return total

    def _plan_against(self, looks: frozenset[tuple[Look, int]]) -> Plan:
        each = (count * (_PAYS[look] if isinstance(look, int) else owed_on(look, RULES)) for look, count in looks)
        return self._dealer.plan(sum(each, np.zeros(len(ENDINGS))), RULES)

    def _dealer_draws(self, plan: Plan, held: Count, cards: Cards) -> Array:
        total = np.zeros(len(ENDINGS))
        for value, chance, rest in _each(cards, cards.covered > 0):
            now = held.plus(value)
            if rest.can_draw and ((swaps := plan.swaps and now == ONE_FOUR) or now in plan.draws_on):
                total += chance * self._endings(plan, Count() if swaps else now, rest)
            else:
                total += chance * _ONLY[_ending(now)]
        return total


@cache
def _ending(count: Count) -> int:
    return ending(count.worth(RULES))


@cache
def _legal(pile: Spot, piles: int, can_draw: bool) -> list[Action]:
    shape = replace(pile.shape, new=pile.shape.new and can_draw)
    legal = (action for action in PLAYS if not refuse_play(action, shape, RULES, piles))
    return [action for action in legal if can_draw or action not in DRAWS]


def _to_five(pile: Spot, showing: Showing | None, cards: Cards) -> Iterator[tuple[Spot, Showing, float, Cards]]:
    if pile.shape.worth(RULES).total >= 5 or not cards.can_draw:
        yield pile, showing or Showing(Count()), 1, cards
        return
    for value, chance, rest in _each(cards):
        for end, shown, then, left in _to_five(*pile.after(Action.HIT)[value], rest):
            yield end, shown, chance * then, left


class Case(NamedTuple):
    own: str
    """The first player's cards."""
    dealer: Dealer
    players: int
    left: int
    """Cards to draw."""
    discards: int = 0
    """Of earlier rounds, which follow them."""


CASES = {
    "a split, against StandAt(5)": Case("Fc Cs", StandAt(5), 1, 10),
    "a split, against Reader": Case("Fc Cs", Reader(), 1, 8),
    "a split, with one card too many": Case("Fc Cs", StandAt(5), 1, 11),
    "a face card that may be split later": Case("Fc", StandAt(5), 1, 9),
    "one to play later, against Reader": Case("3c", Reader(), 2, 10),
    "one to play later, 2 cards left": Case("3c", StandAt(5), 2, 2, 10),
}


def position(case: Case, seed: int) -> View:
    """A deck of cards drawn at random. The rest are out of the game, as a swapped four is."""
    first, *drawn = read_cards(case.own)
    rest = list(Chance(seed).shuffled(rest_of_deck((first, *drawn))))
    covered, left, discards = ([rest.pop() for _ in range(size)] for size in (case.players, case.left, case.discards))
    round = Round.from_deck([first, *covered, *drawn, *rest, *left], case.players, RULES, earlier=discards)
    round = round.after_all("bet 1 " * case.players + "hit " * len(drawn))
    return replace(round, swapped=tuple((0, card) for card in rest)).view(0)


def errors(case: Case, seed: int) -> tuple[float, float, float]:
    """The largest error among the moves, the largest as a multiple of what is allowed, and the advice's cost."""
    view = position(case, seed)
    advice, exact = sette.advise(view, case.dealer), BruteForce(case.dealer).options(view)
    gaps = [(abs(option.points - exact[option.move.action]), option.error) for option in advice.options]
    lost = max(exact.values()) - exact[advice.best.action]
    return max(gaps)[0], max(gap / (error + 1e-6) for gap, error in gaps), lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=12)
    decks = range(parser.parse_args().decks)
    print(f"{'bets':36}{'mean':>8}{'largest':>9}{'x allowed':>11}{'most lost':>11}")
    with ProcessPoolExecutor() as pool:
        for name, case in CASES.items():
            gaps, ratios, lost = zip(*pool.map(partial(errors, case), decks), strict=True)
            print(f"{name:36}{fmean(gaps):8.3f}{max(gaps):9.3f}{max(ratios):11.1f}{max(lost):11.3f}", flush=True)


if __name__ == "__main__":
    main()
