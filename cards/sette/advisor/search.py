"""Finds a player's best play against a known dealer, by memoized recursion over the cards that may come.

Values are in bets. They are exact for one pile. Split piles are valued one at a time from the same deck, as if none saw
the others' cards, and each adds `split_error` to the error of any line that may lead to it. With a small deck,
`split_search.py` does better.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from cards.pausing import Steps
from cards.sette.advisor.endings import Draw, endings
from cards.sette.advisor.shoe import POOL, Shoe, how_many
from cards.sette.engine.counting import Count
from cards.sette.engine.deck import DECK, FIGURE, HALVES, VALUES, WILD, Rank
from cards.sette.engine.moves import DRAWS, Action
from cards.sette.engine.piles import PLAYS, Shape, refuse_play
from cards.sette.engine.rules import Rules
from cards.sette.players.dealers import Array, Dealer, Plan, StandAt, ending, owed_on, pay_table
from cards.sette.players.pile_reading import Showing

SPLIT_ERROR, MOST_SPLIT_ERROR = 0.01, 0.6
READING_ERROR = 0.03
"""The error, as a share of a bet, when a reading dealer's plan will depend on piles that have yet to be played."""
Value = complex
"""Expected bets won, with the error as the imaginary part, so that the two are averaged together."""
NEW_PILE = Shape(Count().plus(FIGURE), split=True, new=True)
KEPT_PILE = Shape(Count().plus(FIGURE), split=True)
PAUSES_UNTIL = 3
"""`Search.work_ahead` pauses between lines of play until they have drawn this many cards. The rest is quick."""


class Spot:
    """A pile's shape with all that follows from the rules alone. There is one object for each, so it is a quick key."""

    def __init__(self, shape: Shape, rules: Rules) -> None:
        self.shape, self._rules = shape, rules
        self.ending = ending(shape.worth(rules))
        actions = [action for action in PLAYS if not refuse_play(action, shape, rules)]
        self.stops = Action.STAND in actions or Action.AMBLE in actions
        self.declared = Action.AMBLE in actions
        self.bust = Action.BUST in actions
        self.has_two_figures = Action.SPLIT in actions
        self.splits = self.has_two_figures and not shape.split
        self.draws = [action for action in actions if action in DRAWS]
        self._next: dict[Action, list[tuple[Spot, Showing]]] = {}

    def after(self, action: Action) -> list[tuple["Spot", Showing]]:
        """Return, for each value drawn, the new pile and what it shows."""
        if action not in self._next:
            before = _face_up(self.shape) if action is Action.HIT else None
            shapes = (self.shape.after(action, value) for value in VALUES)
            self._next[action] = [
                (spot(shape, self._rules), Showing(_face_up(shape), before, shape.ace_as_figure, shape.split))
                for shape in shapes
            ]
        return self._next[action]


def _face_up(shape: Shape) -> Count:
    """Return the count of a pile's face-up cards.

    Of three or more cards, two or more show, and with the covered one that is all that `Count` asks.
    """
    least, matta, cards = shape.count
    if shape.covered is None:
        return shape.count
    return Count(least - HALVES[shape.covered], matta and shape.covered != WILD, cards - 1)


spot = lru_cache(maxsize=8192)(Spot)


class Sequel(NamedTuple):
    """What best play is worth after one card, and whether it stops there."""

    points: float
    stops: bool
    """Whether best play is to stand, to bluff or to declare an amblé."""


def split_error(unseen: int) -> float:
    """Return the error allowed for each split pile.

    The fewer cards there are to draw from, the more it matters which ones the other piles take.
    """
    return min(MOST_SPLIT_ERROR, SPLIT_ERROR * (len(DECK) / unseen) ** 2.75)


def best_of(values: list[Value]) -> Value:
    """Return the highest value. If another might really be higher, the error is made large enough to reach it."""
    best = max(values, key=lambda value: value.real)
    reach = max(value.real + value.imag for value in values) - best.real
    return complex(best.real, reach) if reach > best.imag else best


class Search:
    """The values of a player's piles against one shoe and one dealer, each worked out once.

    In every method, `drawn` records the cards that the player has taken since the search began, as `shoe.py` explains.
    """

    def __init__(self, shoe: Shoe, rules: Rules, dealer: Dealer, owed: Array, later: int = 0) -> None:
        """Set up a search with nothing worked out yet.

        `owed` is what the rest of the table looks like to the dealer, for each counter on this pile. `later` is how
        many cards the other players are expected to draw before the dealer does.
        """
        self._shoe, self._rules, self._dealer, self._owed = shoe, rules, dealer, owed
        self._pays = pay_table(rules)
        self.new_pile = spot(NEW_PILE, rules)
        self._fixed = dealer.plan(owed, rules) if isinstance(dealer, StandAt) else None
        self._plans: dict[Showing | int, Plan] = {}
        self._playing_on: dict[tuple[int, Spot], Value | None] = {}
        self._drawing: dict[tuple[int, Spot | Count, Action], Value | None] = {}
        self._settled: dict[tuple[int, Plan], Array] = {}
        self._draws = cache(shoe.draws)
        self._next_card = cache(lambda drawn: Draw(shoe.after(drawn), shoe.pool(how_many(drawn))))
        self._pools = cache(lambda taken: shoe.dealers_pools(taken, later))
        self._endings = cache(lambda plan, pools: endings(plan, rules, pools))

    def plan(self, pile: Spot, showing: Showing) -> Plan:
        """Return how the dealer will play if the pile stops with this showing."""
        if self._fixed:
            return self._fixed
        key = pile.ending if pile.declared or pile.shape.covered is None else showing
        if key not in self._plans:
            own = self._pays[key] if isinstance(key, int) else owed_on(key, self._rules)
            self._plans[key] = self._dealer.plan(self._owed + own, self._rules)
        return self._plans[key]

    def dealers_chances(self, plan: Plan, drawn: int = 0) -> Array:
        """Return the chance of each way for the dealer's turn to end under this plan."""
        return self._endings(plan, self._pools(how_many(drawn))).chances(self._shoe.after(drawn))

    def stop(self, pile: Spot, showing: Showing, drawn: int = 0) -> Value:
        """Return the value of standing, or of declaring an amblé."""
        return complex(self._pays[pile.ending] @ self.dealers_chances(self.plan(pile, showing), drawn))

    def wins(self, pile: Spot, dealers_chances: Array) -> float:
        """Return the chance that the pile wins if it stops, given the chances of the dealer's endings."""
        return min(1.0, float(dealers_chances[self._pays[pile.ending] > 0].sum()))

    def each_card(self, pile: Spot, action: Action) -> dict[int, Sequel]:
        """Return the best play after each value of card that a draw may bring now."""
        sequels = {}
        for (value, chance, _), part in zip(self._draws(0), self._each_draw(pile, action, 0), strict=True):
            after, showing = pile.after(action)[value]
            stop = self._settle(0, self.plan(after, showing)).item(value, after.ending) if after.stops else -9
            sequels[value] = Sequel(part.real / chance, stop >= part.real / chance - 1e-9)
        return sequels

    def draw(self, pile: Spot, action: Action, drawn: int = 0) -> Value | None:
        """Return the value of drawing in this way and then playing best, or None if there is no card to draw."""
        # A covered draw turns the old covered card up, and so is worth the same whichever that was.
        key = (drawn, pile if action is Action.HIT or pile.shape.split else pile.shape.count, action)
        if key not in self._drawing:
            draws = self._draws(drawn)
            self._drawing[key] = sum(self._each_draw(pile, action, drawn)) if draws else None
        return self._drawing[key]

    def _each_draw(self, pile: Spot, action: Action, drawn: int) -> list[Value]:
        """Return the value after each card, times its chance. This is the hot loop."""
        following, parts = pile.after(action), []
        fixed = self._fixed and self._settle(drawn, self._fixed)
        for value, chance, now in self._draws(drawn):
            after, showing = following[value]
            best: Value = -1 if after.bust else -9
            if after.stops:
                table = self._settle(drawn, self.plan(after, showing)) if fixed is None else fixed
                stop = table.item(value, after.ending)
                if stop > best.real:
                    best = stop
            if after.draws and (more := self._play_on(after, now)) is not None:
                if more.real > best.real:
                    best = more
                elif more.imag:
                    best = best_of([best, more])
            parts.append(chance * best)
        return parts

    def _play_on(self, pile: Spot, drawn: int) -> Value | None:
        """Return the value of the best move that does not finish the pile, or None if there is no such move."""
        if (drawn, pile) not in self._playing_on:
            values = [value for action in pile.draws if (value := self.draw(pile, action, drawn)) is not None]
            if pile.splits:
                values.append(self.new_piles(2, 2, drawn) + self.freedom(drawn))
            self._playing_on[drawn, pile] = best_of(values) if values else None
        return self._playing_on[drawn, pile]

    def work_ahead(self, pile: Spot, drawn: int = 0) -> Steps[None]:
        """Work out what playing on is worth, the longest lines first, with a pause after each.

        The other methods cannot pause, but they are quick once this has stored the values that they need.
        """
        if not pile.draws or (drawn, pile) in self._playing_on:
            return
        if how_many(drawn) < PAUSES_UNTIL:
            for action in pile.draws:
                for value, _, now in self._draws(drawn):
                    yield from self.work_ahead(pile.after(action)[value][0], now)
        self._play_on(pile, drawn)
        yield

    def _settle(self, drawn: int, plan: Plan) -> Array:
        """Return, for each value drawn next, what each ending of the pile then wins."""
        if (found := self._settled.get((drawn, plan))) is None:
            table = self._endings(plan, self._pools(how_many(drawn) + 1))
            found = self._settled[drawn, plan] = table.winnings(self._next_card(drawn))
        return found

    def new_piles(self, unplayed: int, in_all: int, drawn: int = 0) -> Value:
        """Return the value of `unplayed` piles of one face card each, which may split again up to the limit."""
        pile = self.new_pile
        draws = self._draws(drawn)
        if not unplayed or not draws:
            return unplayed and unplayed * self.stop(pile, Showing(pile.shape.count), drawn)
        parts = self._each_draw(pile, Action.HIT_COVERED, drawn)
        share, on_figure = (draws[0][1], parts[0] / draws[0][1]) if draws[0][0] == FIGURE else (0, 0)
        otherwise = (sum(parts) - share * on_figure) / (1 - share or 1)
        unseen = self._unseen(drawn)
        most_piles = self._rules.most_piles  # If `value` named `self`, its recursion would keep the search in memory.

        def value(unplayed: int, in_all: int, figure: float) -> Value:
            if not unplayed:
                return 0
            fewer = max(0, figure - (1 - figure) / unseen)
            ways = [on_figure + value(unplayed - 1, in_all, fewer)]
            if in_all < most_piles:
                ways.append(value(unplayed + 1, in_all + 1, fewer))
            return figure * best_of(ways) + (1 - figure) * (otherwise + value(unplayed - 1, in_all, figure))

        return value(unplayed, in_all, share) + unplayed * self.error_of_a_split_pile(drawn)

    def error_of_a_split_pile(self, drawn: int = 0) -> Value:
        """Return a value of nothing, with the error that comes of valuing one split pile apart from the others."""
        return (split_error(self._unseen(drawn)) + (0 if self._fixed else READING_ERROR)) * 1j

    def _unseen(self, drawn: int) -> int:
        """Return how many cards the next draw might be."""
        first = POOL * self._shoe.pool(how_many(drawn))
        return sum(self._shoe.after(drawn)[first : first + POOL])

    def best_for(self, pile: Spot, showing: Showing, drawn: int) -> Value:
        """Return the value of the best move for one pile."""
        values = [self._play_on(pile, drawn), self.stop(pile, showing, drawn) if pile.stops else None]
        return best_of([value for value in (*values, -1 if pile.bust else None) if value is not None])

    def freedom(self, drawn: int = 0) -> Value:
        """Return what a split gains at a table where the first pile need not begin with a covered card."""
        if self._rules.both_piles_are_new:
            return 0
        kept = spot(KEPT_PILE, self._rules)
        more = self._play_on(kept, drawn)
        if more is None:
            return 0
        as_new = sum(self._each_draw(self.new_pile, Action.HIT_COVERED, drawn))
        return best_of([more, self.stop(kept, Showing(kept.shape.count), drawn)]) - as_new

    def pile_of_one(self, value: int) -> Spot:
        """Return the pile that a first card of this value makes."""
        return spot(Shape(Count().plus(value), value), self._rules)

    def first_card(self, value: int, drawn: int = 0) -> Value:
        """Return the value of a first card that is bet on and then played best."""
        pile = self.pile_of_one(value)
        more = self._play_on(pile, drawn)
        stop = self.stop(pile, Showing(Count()), drawn)
        return stop if more is None else best_of([stop, more])

    def new_card(self, bets: tuple[int, int], drawn: int = 0, first: bool = True) -> Steps[Value]:
        """Return the counters that a card yet to be dealt is worth, with the better of the two `bets` on it.

        `first` is whether it may be swapped or sat out.
        """
        total: Value = 0
        for value, chance, now in self._draws(drawn):
            yield from self.work_ahead(self.pile_of_one(value), now)
            ways = [bet * self.first_card(value, now) for bet in bets]
            if first and value == Rank.FIVE and self._rules.sit_out:
                ways.append(0)
            if first and value == Rank.FOUR and self._rules.swap and self._draws(now):
                ways.append((yield from self.new_card(bets, now, self._rules.swap_again)))
            total += chance * best_of(ways)
        return total
