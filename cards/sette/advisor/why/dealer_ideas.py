"""Why one of the dealer's moves beats another, from what the players show and what they probably hide."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from cards.reasons import Reason, because
from cards.sette.advisor.shoe import Shoe
from cards.sette.advisor.why.ideas import Fates, Idea, Often, Story, bare_fault, values
from cards.sette.engine.counting import TOP, Kind, Worth
from cards.sette.engine.deck import VALUES
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.settling import beats
from cards.sette.engine.view import View
from cards.sette.players.dealers import Array, ending
from cards.sette.players.pile_reading import Showing

_LIKELY, _SURE = 0.6, 0.95
_SUSPECT = 0.4
"""The least chance of a bluff that is worth a mention."""
_HELPS = 0.3
"""Of the way from what standing now takes to what 7½ would: how far a card must go to be one that helps."""
_MATTERS = 0.3
"""The least share of the counters in play that makes one pile the reason for a move."""
Beliefs = Sequence[tuple[Pile, Array]]
"""Each pile with a covered card, and the chance of each value for it."""


class Rival(NamedTuple):
    """A pile that is still in, with the chance of each worth that it may have."""

    pile: Pile
    ways: Sequence[tuple[Worth, float]]

    @property
    def shown(self) -> Fraction:
        return Fraction(self.pile.count.least, 2)

    def chance(self, fits: Callable[[Worth], bool]) -> float:
        return min(1.0, sum(chance for worth, chance in self.ways if fits(worth)))

    @property
    def bluffs(self) -> float:
        return self.chance(lambda worth: worth.kind is Kind.BUST)


class DealersCase:
    def __init__(self, view: View, shoe: Shoe, beliefs: Beliefs, takings: Array) -> None:
        """`takings` are the counters expected from each of the dealer's endings."""
        rules, self._rules, self._takings = view.rules, view.rules, takings
        self._own, self._fates = view.pile.worth(rules), Fates(view, shoe, Action.HIT)
        hidden = [
            Rival(pile, [(Showing.of(pile).worth(value, rules), float(chances[value])) for value in VALUES])
            for pile, chances in beliefs
        ]
        piles = (pile for own in view.piles[:-1] for pile in own if pile.status in (Status.STOOD, Status.AMBLE))
        shown = [Rival(pile, [(pile.worth(rules), 1.0)]) for pile in piles if pile.covered is None]
        self._rivals = sorted([*shown, *hidden], key=lambda rival: -rival.pile.bet)
        """The highest bet comes first, and among equal bets a pile that is all face up."""
        self._in_play = sum(rival.pile.bet for rival in self._rivals) or 1
        self._behind = min(1.0, sum(rival.pile.bet * self._wins(rival) for rival in self._rivals) / self._in_play)
        self._verdicts = {
            beats(end, self._own, rules)
            for pile, ways in self._rivals
            for end, _ in ways
            if pile.covered is None or not end.kind.is_amble
        }
        """Whether a pile beats the dealer's, however the covered cards may lie."""
        self._doubles = rules.dealer_collects_more and bool(beliefs)

    def idea(self, better: Move, worse: Move) -> Idea:
        fates, details = self._fates, tuple(self._reading(ahead=better.action is Action.STAND))
        story = Story(values(fates.busts)) if worse.action is Action.HIT else Story()
        if better.action is Action.HIT:
            story = Story(self._wanted())
        if worse.action is Action.STAND:
            fault = self._against_standing(draws=better.action is Action.HIT)
            if better.action is Action.SWAP and fates.busts:
                return Idea(fault, story, remedy=because("instead-swap-not-draw", move=better), details=details)
        elif worse.action is Action.SWAP:
            fault = self._against_swapping(better)
        elif better.action is Action.STAND:
            fault = self._against_drawing()
        elif fates.busts:
            return Idea(
                fates.risk(), story, because("dealer-swaps-safely"), because("instead-swap-safely", move=better)
            )
        else:
            fault = bare_fault(worse)
        return Idea(fault, story, details=details)

    def level(self, move: Move) -> Reason | None:
        if move.action is Action.HIT and not self._fates.busts:
            return because("cannot-bust", total=self._own.total)
        return self._ahead() if move.action is Action.STAND else None

    def figures(self, move: Move) -> Iterator[Reason]:
        if move.action is Action.HIT:
            yield from self._fates.figures()
        if move.action is Action.STAND and self._rivals:
            kind = "dealer-holds-one" if len(self._rivals) == 1 else "dealer-holds-many"
            yield because(kind, total=self._own.total, share=1 - self._behind)

    def _wins(self, rival: Rival) -> float:
        """Return the chance that a pile beats the dealer's present total."""
        return rival.chance(lambda worth: beats(worth, self._own, self._rules))

    def _of_most(self, kind: str, fits: Callable[[Rival], bool]) -> Reason | None:
        """Return a reason about the piles that fit, if most of the counters in play are on them."""
        counters = sum(rival.pile.bet for rival in self._rivals if fits(rival))
        if 2 * counters <= self._in_play:
            return None
        which = "one" if len(self._rivals) == 1 else "all" if counters == self._in_play else "many"
        if which == "many" and (self._behind > 0.5) != kind.endswith("behind"):
            return None
        return because(f"{kind}-{which}", total=self._own.total)

    def _about(self, kind: str, rival: Rival) -> Reason:
        return because(kind, total=self._own.total, bet=rival.pile.bet, shown=rival.shown)

    def _ahead(self) -> Reason | None:
        if self._verdicts == {False}:
            return because("dealer-is-beating-all", total=self._own.total)
        return self._of_most("dealer-is-ahead", lambda rival: 1 - self._wins(rival) >= _LIKELY)

    def _against_drawing(self) -> Reason:
        fates = self._fates
        if not fates.busts:
            return bare_fault(Move(Action.HIT))
        if self._verdicts == {False}:
            # A pile that shows more than the dealer has is beaten only because it is a bluff, which needs saying.
            bluff = next((rival for rival in self._rivals if rival.shown >= self._own.total), None)
            if bluff and bluff.bluffs > _SURE:
                return self._about("draw-pays-a-sure-bluff", bluff)
            return because("dealer-is-beating-all", total=self._own.total)
        if risk := fates.likely_bust():
            return risk
        suspect = next((rival for rival in self._rivals if rival.bluffs >= _SUSPECT), None)
        if suspect and suspect.pile.bet >= _MATTERS * self._in_play:
            return self._about("draw-pays-a-sure-bluff" if suspect.bluffs > _SURE else "draw-pays-a-bluff", suspect)
        if reason := self._ahead() or fates.poor_trade():
            return reason
        if self._behind < 0.9:
            return because("dealer-risks-every-bet", total=self._own.total)
        return fates.needless_risk()

    def _against_standing(self, draws: bool) -> Reason:
        """What a draw would bring is a reason only when the better move is to draw."""
        fates, total = self._fates, self._own.total
        if fates.lone_matta and self._doubles and fates.ambles == fates.each:
            return because("dealer-misses-amble")
        if draws and (free := fates.free_card()):
            return free
        if self._verdicts == {True}:
            return because("dealer-is-beaten", total=total)
        threats = [rival for rival in self._rivals if self._wins(rival) >= _LIKELY]
        for rival in threats:
            outshows = rival.pile.covered is not None and rival.shown >= total
            if outshows and rival.pile.bet >= _MATTERS * self._in_play:
                return self._about("dealer-is-outshown", rival)
        if behind := self._of_most("dealer-is-behind", threats.__contains__):
            return behind
        for rival in threats:
            worth = rival.ways[0][0]
            can_tie = fates.reaching(TOP) and not beats(worth, Worth(TOP), self._rules)
            if draws and rival.pile.status is Status.AMBLE and worth.kind is Kind.AMBLE and can_tie:
                return self._about("dealer-pays-amble", rival)
        if draws and (gain := fates.likely_gain()):
            return gain
        if threats:
            return self._about("dealer-trails-a-pile", threats[0])
        if draws and fates.share(fates.ambles) >= _MATTERS and self._doubles:
            return because("stand-misses-likely-amble", often=Often.of(fates.share(fates.ambles)))
        return bare_fault(Move(Action.STAND))

    def _against_swapping(self, better: Move) -> Reason:
        if better.action is Action.STAND:
            return self._ahead() or because("swap-starts-again")
        fates = self._fates
        return fates.say("swap-wastes-a-start", fates.raises) if fates.likely_gain() else because("swap-starts-again")

    def _wanted(self) -> tuple[int, ...]:
        """Return the values that a draw hopes for, which an example will bring."""
        fates, now = self._fates, self._takings[ending(self._own)]
        gains = {fate: self._takings[ending(fate.worth)] - now for fate in fates.safe}
        top = self._takings[ending(Worth(TOP))]
        extra = sum(fate.cards * (self._takings[ending(fate.worth)] - top) for fate in fates.ambles)
        if self._doubles and extra > _HELPS * sum(fate.cards * max(0, gains[fate]) for fate in fates.safe):
            return values(fates.ambles)
        enough = max(1e-9, _HELPS * (top - now))
        helpful = [fate for fate in fates.safe if gains[fate] >= enough]
        return () if not helpful and self._verdicts == {True} else fates.as_far_as(helpful)

    def _reading(self, ahead: bool) -> Iterator[Reason]:
        """Say what the pile with the highest bet probably is, if it has a covered card."""
        if not self._rivals or self._verdicts == {False} or self._rivals[0].pile.covered is None:
            return
        rival = self._rivals[0]
        which = because("pile-showing" if rival.shown else "pile-of-one-card", bet=rival.pile.bet, shown=rival.shown)
        if rival.bluffs >= _SUSPECT:
            yield because("pile-may-bluff", pile=which, chance=rival.bluffs)
            return
        at_most = rival.chance(lambda worth: worth.halves <= self._own.halves)
        if ahead:
            if at_most >= _LIKELY and len(self._rivals) > 1:  # Of a single pile, the figure for standing says this.
                yield because("pile-is-at-most", pile=which, total=self._own.total, chance=at_most)
            return
        # A total just above the dealer's is left out, since its chance is the one that the figure for standing gives.
        for halves in range(TOP - 1, self._own.halves + 1, -1):
            at_least = sum(chance for worth, chance in rival.ways if halves <= worth.halves <= TOP)
            if at_least >= _LIKELY:
                yield because("pile-is-at-least", pile=which, total=Fraction(halves, 2), chance=min(1.0, at_least))
                return
