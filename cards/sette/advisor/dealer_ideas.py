"""Why one of the dealer's moves beats another, from what the covered cards probably are."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction

from cards.reasons import Reason, because
from cards.sette.advisor.ideas import BARE, Fates, Idea, Story, values
from cards.sette.advisor.shoe import Shoe
from cards.sette.counting import TOP, Kind, Worth
from cards.sette.dealers import Array, ending
from cards.sette.deck import VALUES
from cards.sette.moves import Action, Move
from cards.sette.piles import Pile, Status
from cards.sette.reading import Showing
from cards.sette.settling import beats
from cards.sette.view import View

_LIKELY = 0.6
_HELPS = 0.3
"""Of the way from what standing now takes to what 7½ would: how far a card must go to be one that helps."""
Beliefs = Sequence[tuple[Pile, Array]]
"""Each pile with a covered card, and the chance of each value for it."""


class DealersCase:
    def __init__(self, view: View, shoe: Shoe, beliefs: Beliefs, takings: Array, points: Mapping[Move, float]) -> None:
        """`takings` are the counters expected from each of the dealer's endings."""
        rules, self._takings, self._points = view.rules, takings, points
        self._own, self._fates = view.pile.worth(rules), Fates(view, shoe, Action.HIT)
        self._hidden = [
            (pile, [(Showing.of(pile).worth(value, rules), float(chances[value])) for value in VALUES])
            for pile, chances in beliefs
        ]
        piles = (pile for own in view.piles[:-1] for pile in own if pile.status in (Status.STOOD, Status.AMBLE))
        shown = [(pile, [(pile.worth(rules), 1.0)]) for pile in piles if pile.covered is None]
        self._rivals = [*self._hidden, *shown]
        lost = sum(
            pile.bet * chance for pile, ways in self._rivals for end, chance in ways if beats(end, self._own, rules)
        )
        self._behind = min(1.0, lost / (sum(pile.bet for pile, _ in self._rivals) or 1))
        possible = (
            end for pile, ways in self._rivals for end, _ in ways if pile.covered is None or not end.kind.is_amble
        )
        self._verdicts = {beats(end, self._own, rules) for end in possible}
        """Whether a pile beats the dealer's, however the covered cards may lie."""
        self._doubles = rules.dealer_collects_more and bool(beliefs)

    def idea(self, better: Move, worse: Move) -> Idea:
        fates, notes = self._fates, tuple(self._reading(ahead=better.action is Action.STAND))
        if worse.action is Action.SWAP:
            fault, story = because("swap-starts-again"), Story()
        elif worse.action is Action.HIT:
            fault, story = fates.risk() if fates.busts else self._bare(worse), Story(values(fates.busts))
        else:
            fault, story = self._against_standing(), Story()
        if better.action is Action.STAND:
            return Idea(self._for_standing(), fault, story, notes)
        if better.action is Action.SWAP:
            return Idea(because("dealer-swaps-safely"), fault, story, notes * (worse.action is Action.STAND))
        merit, helpful = self._for_drawing()
        return Idea(merit, fault, Story(helpful), notes)

    def level(self, move: Move) -> Reason | None:
        if move.action is Action.HIT:
            return self._for_drawing()[0]
        return self._for_standing() if move.action is Action.STAND else None

    def figures(self, move: Move) -> Iterator[Reason]:
        if move.action is Action.HIT:
            yield from self._fates.figures()
        if move.action is Action.STAND and self._rivals:
            yield self._standing("dealer-holds", 1 - self._behind)

    def _standing(self, kind: str, share: float) -> Reason:
        return because(f"{kind}-{'one' if len(self._rivals) == 1 else 'many'}", total=self._own.total, share=share)

    def _for_standing(self) -> Reason:
        if self._verdicts == {False}:
            return because("dealer-is-beating-all", total=self._own.total)
        if self._behind > 0.99 or not self._rivals:
            return self._bare(Move(Action.STAND))
        return self._standing("dealer-is-ahead", 1 - self._behind)

    def _against_standing(self) -> Reason:
        if self._verdicts == {True}:
            return because("dealer-is-beaten", total=self._own.total)
        if not self._fates.busts and self._behind < 0.5:
            return because("dealer-wastes-a-card", total=self._own.total)
        return self._standing("dealer-is-behind", self._behind)

    def _for_drawing(self) -> tuple[Reason, tuple[int, ...]]:
        fates, now = self._fates, self._takings[ending(self._own)]
        if not fates.safe:
            return self._bare(fates.move), ()
        gains = {fate: self._takings[ending(fate.worth)] - now for fate in fates.safe}
        top = self._takings[ending(Worth(TOP))]
        extra = sum(fate.cards * (self._takings[ending(fate.worth)] - top) for fate in fates.ambles)
        if self._doubles and extra > _HELPS * sum(fate.cards * max(0, gains[fate]) for fate in fates.safe):
            kind = "dealer-will-collect-double" if fates.ambles == fates.each else "dealer-may-collect-double"
            return fates.say(kind, fates.ambles), values(fates.ambles)
        enough = max(1e-9, _HELPS * (top - now))
        helpful = [fate for fate in fates.safe if gains[fate] >= enough]
        if not helpful and not self._hidden and self._verdicts == {True}:
            return because("dealer-has-nothing-to-lose"), ()
        return fates.reaching(helpful)

    def _reading(self, ahead: bool) -> Iterator[Reason]:
        """Of the covered pile with the highest bet, unless an amblé that shows has as much on it."""
        pile, ways = max(self._rivals, key=lambda rival: (rival[0].bet, rival[0].covered is None), default=(None, []))
        if pile is None or self._verdicts == {False}:
            return
        if pile.covered is None:
            yield from [because("amble-shows", bet=pile.bet)] * (pile.status is Status.AMBLE)
            return

        def chance(fits: Callable[[Worth], bool]) -> float:
            return min(1.0, sum(each for worth, each in ways if fits(worth)))

        shown = Fraction(pile.count.least, 2)
        which = because("pile-showing" if shown else "pile-of-one-card", bet=pile.bet, shown=shown)
        if (bluff := chance(lambda worth: worth.kind is Kind.BUST)) >= 0.4:
            yield because("pile-is-bluffing" if bluff > 0.95 else "pile-may-bluff", pile=which, chance=bluff)
            return
        at_most = chance(lambda worth: worth.halves <= self._own.halves)
        if ahead and at_most >= _LIKELY:
            yield because("pile-is-at-most", pile=which, total=self._own.total, chance=at_most)
            return
        at_least = {n: sum(each for worth, each in ways if n <= worth.halves <= TOP) for n in range(2, TOP)}
        if halves := max((n for n in at_least if at_least[n] >= _LIKELY), default=0):
            yield because("pile-is-at-least", pile=which, total=Fraction(halves, 2), chance=min(1.0, at_least[halves]))

    def _bare(self, move: Move) -> Reason:
        return because(BARE, move=move, points=self._points[move])
