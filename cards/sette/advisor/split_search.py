"""Values all of a player's split piles together, when so few cards are left that each one matters to the others.

It tries every card and every move, through one pile after another and then the dealer's turn, so its values are exact.
If a line runs on into a large heap of discards, the rest of that line is valued a pile at a time, with the usual error.
"""

from dataclasses import dataclass
from typing import NamedTuple

from cards.pausing import Steps
from cards.sette.advisor.search import Search, Spot, Value, best_of, spot
from cards.sette.advisor.shoe import POOL, Shoe, how_many
from cards.sette.engine.counting import Count
from cards.sette.engine.moves import Action
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.view import View
from cards.sette.players.dealers import Array, Dealer, Plan, StandAt, owed_on, pay_table
from cards.sette.players.pile_reading import Showing

SMALL, SMALL_FOR_A_READER = 11, 9
"""The most unseen cards, the covered ones included, that make a small deck. A reading dealer takes longer to follow."""
PAUSES_UNTIL = 4
"""The search may pause between lines of play until they have drawn this many cards."""
_NOTHING_SHOWS = Showing(Count())
Look = Showing | int
"""What the dealer sees of a finished pile: its face-up cards, or its ending if they all show."""


class Turn(NamedTuple):
    """A point in the player's turn."""

    pile: Spot
    showing: Showing
    drawn: int
    unplayed: int
    """How many new piles are waiting behind this one."""
    piles: int
    endings: tuple[int, ...]
    """How the finished piles ended, apart from any declared bust."""
    looks: tuple[int, ...]
    """The number of each finished pile's `Look`, if the dealer reads the table."""


@dataclass(frozen=True)
class _EndlessDiscards(Shoe):
    """A shoe whose discards are so many that a card which is drawn from them does not change the chances."""

    def draws(self, drawn: int) -> list[tuple[int, float, int]]:
        return [(value, chance, drawn) for value, chance, _ in super().draws(drawn)]


def applies_to(view: View, shoe: Shoe, dealer: Dealer) -> bool:
    """Say whether the player has split or may split now, with a small deck."""
    is_about_a_split = len(view.piles[view.seat]) > 1 or (view.pile.bet and spot(view.pile.shape, view.rules).splits)
    most = _small(dealer)
    if sum(shoe.counts) > most and not isinstance(dealer, StandAt):
        most -= 1  # A reader's many plans are slow to follow into the discards.
    is_small = shoe.left > 0 and sum(shoe.counts[:POOL]) <= most
    return bool(is_about_a_split and is_small and view.rules.both_piles_are_new)


def _small(dealer: Dealer) -> int:
    return SMALL if isinstance(dealer, StandAt) else SMALL_FOR_A_READER


class SplitSearch:
    """The value of each of a player's moves, in bets, counting all of their piles."""

    def __init__(self, view: View, shoe: Shoe, dealer: Dealer, owed: Array, later: int) -> None:
        """`owed` and `later` are as for a `Search`, but `owed` leaves out all of this player's piles."""
        self._view, self._rules, self._shoe, self._dealer, self._owed = view, view.rules, shoe, dealer, owed
        self._reads = not isinstance(dealer, StandAt)
        self._always_covers = view.rules.covered_draw and not self._reads
        """Whether to try only covered draws. Against a dealer who does not look, they are never worse."""
        self._is_exact = sum(shoe.counts) <= _small(dealer)
        self._pays = pay_table(view.rules)
        self._one_at_a_time = Search(_EndlessDiscards(**vars(shoe)), view.rules, dealer, owed, later)
        self._new_pile = self._one_at_a_time.new_pile
        self._values: dict[Turn, Value] = {}
        self._plans: dict[tuple[int, ...], Plan] = {}
        self._looks: dict[Look, int] = {_NOTHING_SHOWS: 0}
        self._alike: dict[tuple[Count, bool, bool], Spot] = {}
        self._winnings: dict[tuple[Plan, int], list[float]] = {}
        self._draws: dict[int, list[tuple[int, float, int]]] = {}

    def worth(self, action: Action) -> Steps[Value]:
        """Return the value of an action now, with best play afterward."""
        piles, current = self._view.piles[self._view.seat], self._view.pile
        if action is Action.PILE:
            current = next(pile for pile in piles if pile.status is Status.OPEN)
        unplayed = sum(pile.status is Status.OPEN for pile in piles) - 1
        turn = Turn(*self._as_searched(current), 0, unplayed, len(piles), (), ())
        for pile in piles:
            if pile.status in (Status.STOOD, Status.AMBLE):
                turn = self._with_finished(turn, *self._as_searched(pile))
        declared_busts = sum(pile.status is Status.BUST for pile in piles)
        yield from self._work_ahead(turn)
        return (self._value(turn) if action is Action.PILE else self._worth(turn, action)) - declared_busts

    def _as_searched(self, pile: Pile) -> tuple[Spot, Showing]:
        return spot(pile.shape, self._rules), Showing.of(pile) if self._reads else _NOTHING_SHOWS

    def _work_ahead(self, turn: Turn) -> Steps[None]:
        """Store the values of the turns that follow this one, the latest first, with a pause after each."""
        if turn not in self._values:
            if how_many(turn.drawn) < PAUSES_UNTIL and not self._is_past_the_deck(turn):
                for action in self._actions(turn):
                    for _chance, later in self._next_turns(turn, action):
                        yield from self._work_ahead(later)
            self._value(turn)
            yield

    def _is_past_the_deck(self, turn: Turn) -> bool:
        return not self._is_exact and how_many(turn.drawn) >= self._shoe.left

    def _value(self, turn: Turn) -> Value:
        if (value := self._values.get(turn)) is None:
            if self._is_past_the_deck(turn):
                value = self._estimate(turn)
            else:
                value = best_of([self._worth(turn, action) for action in self._actions(turn)])
            self._values[turn] = value
        return value

    def _actions(self, turn: Turn) -> list[Action]:
        pile, can_draw = turn.pile, how_many(turn.drawn) < self._shoe.in_all
        actions = [action for action in pile.draws if can_draw and not (action is Action.HIT and self._always_covers)]
        if pile.stops or (pile is self._new_pile and not can_draw):
            actions.append(Action.STAND)
        if pile.bust:
            actions.append(Action.BUST)
        if pile.has_two_figures and turn.piles < self._rules.most_piles:
            actions.append(Action.SPLIT)
        return actions

    def _worth(self, turn: Turn, action: Action) -> Value:
        declares_a_bust = action is Action.BUST
        if action in (Action.STAND, Action.AMBLE, Action.BUST) and not turn.unplayed:
            over = turn if declares_a_bust else self._with_finished(turn, turn.pile, turn.showing)
            return self._settled(over) - declares_a_bust
        return sum(chance * self._value(later) for chance, later in self._next_turns(turn, action)) - declares_a_bust

    def _next_turns(self, turn: Turn, action: Action) -> list[tuple[float, Turn]]:
        """Return each turn that may follow an action, with its chance. None follows the end of the last pile."""
        pile, showing, drawn, unplayed, piles = turn[:5]
        new = self._new_pile, _NOTHING_SHOWS
        if action is Action.SPLIT:
            return [(1, Turn(*new, drawn, unplayed + 1, piles + 1, turn.endings, turn.looks))]
        if action in pile.draws:
            if drawn not in self._draws:
                self._draws[drawn] = self._shoe.draws(drawn)
            after, rest = pile.after(action), turn[3:]
            if self._reads:
                return [
                    (chance, Turn(after[value][0], after[value][1], now, *rest))
                    for value, chance, now in self._draws[drawn]
                ]
            draws = self._draws[drawn]
            return [
                (chance, Turn(self._stand_in(after[value][0]), showing, now, *rest)) for value, chance, now in draws
            ]
        done = turn if action is Action.BUST else self._with_finished(turn, pile, showing)
        return [(1, Turn(*new, drawn, unplayed - 1, piles, done.endings, done.looks))] if unplayed else []

    def _stand_in(self, pile: Spot) -> Spot:
        """Return one pile for all those that differ only in which card is covered, where that cannot matter."""
        if not self._always_covers:
            return pile
        return self._alike.setdefault((pile.shape.count, pile.shape.split, pile.stops), pile)

    def _with_finished(self, turn: Turn, pile: Spot, showing: Showing) -> Turn:
        looks = turn.looks
        if self._reads:
            look = pile.ending if pile.declared or pile.shape.covered is None else showing
            looks = tuple(sorted((*looks, self._looks.setdefault(look, len(self._looks)))))
        return Turn(*turn[:5], tuple(sorted((*turn.endings, pile.ending))), looks)

    def _settled(self, turn: Turn) -> float:
        """Return what the finished piles win, once the dealer has played."""
        if (plan := self._plans.get(turn.looks)) is None:
            looks = map(list(self._looks).__getitem__, turn.looks)
            owed = (self._pays[look] if isinstance(look, int) else owed_on(look, self._rules) for look in looks)
            plan = self._plans[turn.looks] = self._dealer.plan(sum(owed, self._owed), self._rules)
        if (winnings := self._winnings.get((plan, turn.drawn))) is None:
            chances = self._one_at_a_time.dealers_chances(plan, turn.drawn)
            winnings = self._winnings[plan, turn.drawn] = (self._pays @ chances).tolist()
        return sum(winnings[ending] for ending in turn.endings)

    def _estimate(self, turn: Turn) -> Value:
        """Return about what a turn is worth when all the cards still to come are from the discards."""
        search, pile, drawn = self._one_at_a_time, turn.pile, turn.drawn
        waiting = turn.unplayed + (pile is self._new_pile)
        open_piles = turn.unplayed + 1 if self._reads else 0
        value: Value = self._settled(turn._replace(looks=(*turn.looks, *[0] * open_piles)))
        value += search.new_piles(waiting, turn.piles, drawn) + search.error_of_a_split_pile(drawn) * (
            turn.piles - waiting
        )
        return value if pile is self._new_pile else value + search.best_for(pile, turn.showing, drawn)
