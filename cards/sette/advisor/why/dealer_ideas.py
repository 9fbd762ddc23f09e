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
"""How far a card must go to count as helping, as a share of the way from what standing wins to what 7½ would."""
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
        """The total of the pile's face-up cards."""
        return Fraction(self.pile.count.least, 2)

    def chance(self, fits: Callable[[Worth], bool]) -> float:
        """Return the chance that the pile's worth passes the test."""
        return min(1.0, sum(chance for worth, chance in self.ways if fits(worth)))

    @property
    def bluffs(self) -> float:
        """The chance that the pile is a hidden bust."""
        return self.chance(lambda worth: worth.kind is Kind.BUST)


class DealersCase:
    """The ideas for one decision of the dealer's. `ideas.Case` describes its methods."""

    def __init__(self, view: View, shoe: Shoe, beliefs: Beliefs, takings: Array) -> None:
        """Work out which piles are still in. `takings` are the counters expected from each of the dealer's endings."""
        rules = view.rules
        self._rules, self._takings = rules, takings
        self._worth = view.pile.worth(rules)
        self._fates = Fates(view, shoe, Action.HIT)
        hidden = [
            Rival(pile, [(Showing.of(pile).worth(value, rules), float(chances[value])) for value in VALUES])
            for pile, chances in beliefs
        ]
        piles = (pile for held in view.piles[:-1] for pile in held if pile.status in (Status.STOOD, Status.AMBLE))
        shown = [Rival(pile, [(pile.worth(rules), 1.0)]) for pile in piles if pile.covered is None]
        self._rivals = sorted([*shown, *hidden], key=lambda rival: -rival.pile.bet)
        """The highest bet comes first, and among equal bets a pile that is all face up."""
        self._in_play = sum(rival.pile.bet for rival in self._rivals) or 1
        self._behind = min(1.0, sum(rival.pile.bet * self._wins(rival) for rival in self._rivals) / self._in_play)
        """The share of the counters in play that the dealer expects to lose by standing."""
        self._verdicts = {
            beats(end, self._worth, rules)
            for pile, ways in self._rivals
            for end, _ in ways
            if pile.covered is None or not end.kind.is_amble
        }
        """Every possible answer to whether a pile beats the dealer's. So `{False}` means that none can."""
        self._doubles = rules.dealer_collects_more and bool(beliefs)

    def idea(self, better: Move, worse: Move) -> Idea:
        fates = self._fates
        details = tuple(self._likely_total(ahead=better.action is Action.STAND))
        if better.action is Action.HIT:
            story = Story(self._wanted())
        elif worse.action is Action.HIT:
            story = Story(values(fates.busts))
        else:
            story = Story()
        if worse.action is Action.STAND:
            fault = self._against_standing(draws=better.action is Action.HIT)
            if better.action is Action.SWAP and fates.busts:
                return Idea(fault, story, remedy=because("instead-swap-not-draw", move=better), details=details)
        elif worse.action is Action.SWAP:
            fault = self._against_swapping(better)
        elif better.action is Action.STAND:
            fault = self._against_drawing()
        elif fates.busts:
            remedy = because("instead-swap-safely", move=better)
            return Idea(fates.risk(), story, because("dealer-swaps-safely"), remedy)
        else:
            fault = bare_fault(worse)
        return Idea(fault, story, details=details)

    def level(self, move: Move) -> Reason | None:
        if move.action is Action.HIT and not self._fates.busts:
            return because("cannot-bust", total=self._worth.total)
        return self._ahead() if move.action is Action.STAND else None

    def figures(self, move: Move) -> Iterator[Reason]:
        if move.action is Action.HIT:
            yield from self._fates.figures()
        if move.action is Action.STAND and self._rivals:
            kind = "dealer-holds-one" if len(self._rivals) == 1 else "dealer-holds-many"
            yield because(kind, total=self._worth.total, share=1 - self._behind)

    def _wins(self, rival: Rival) -> float:
        """Return the chance that a pile beats the dealer's present total."""
        return rival.chance(lambda worth: beats(worth, self._worth, self._rules))

    def _of_most(self, kind: str, fits: Callable[[Rival], bool]) -> Reason | None:
        """Return a reason about the piles that fit, if most of the counters in play are on them."""
        counters = sum(rival.pile.bet for rival in self._rivals if fits(rival))
        if 2 * counters <= self._in_play:
            return None
        if len(self._rivals) == 1:
            which = "one"
        elif counters == self._in_play:
            which = "all"
        elif (self._behind > 0.5) == kind.endswith("behind"):  # The table as a whole must point the same way.
            which = "many"
        else:
            return None
        return because(f"{kind}-{which}", total=self._worth.total)

    def _about(self, kind: str, rival: Rival) -> Reason:
        return because(kind, total=self._worth.total, bet=rival.pile.bet, shown=rival.shown)

    def _ahead(self) -> Reason | None:
        """Return a reason that the dealer is already ahead, if that is so."""
        if self._verdicts == {False}:
            return because("dealer-is-beating-all", total=self._worth.total)
        return self._of_most("dealer-is-ahead", lambda rival: 1 - self._wins(rival) >= _LIKELY)

    def _against_drawing(self) -> Reason:
        fates = self._fates
        if not fates.busts:
            return bare_fault(Move(Action.HIT))
        if self._verdicts == {False}:
            # A pile that shows more than the dealer has is beaten only because it is a bluff, which needs saying.
            bluff = next((rival for rival in self._rivals if rival.shown >= self._worth.total), None)
            if bluff and bluff.bluffs > _SURE:
                return self._about("draw-pays-a-sure-bluff", bluff)
            return because("dealer-is-beating-all", total=self._worth.total)
        if risk := fates.likely_bust():
            return risk
        suspect = next((rival for rival in self._rivals if rival.bluffs >= _SUSPECT), None)
        if suspect and suspect.pile.bet >= _MATTERS * self._in_play:
            return self._about("draw-pays-a-sure-bluff" if suspect.bluffs > _SURE else "draw-pays-a-bluff", suspect)
        if reason := self._ahead() or fates.poor_trade():
            return reason
        if self._behind < 0.9:
            return because("dealer-risks-every-bet", total=self._worth.total)
        return fates.needless_risk()

    def _against_standing(self, draws: bool) -> Reason:
        """Return what is wrong with standing. What a draw would bring counts only if the better move `draws`."""
        fates, total = self._fates, self._worth.total
        if fates.lone_matta and self._doubles and fates.ambles == fates.each:
            return because("dealer-misses-amble")
        free = fates.free_card()
        if draws and free:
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
        gain = fates.likely_gain()
        if draws and gain:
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
        fates = self._fates
        by_standing = self._takings[ending(self._worth)]
        gains = {fate: self._takings[ending(fate.worth)] - by_standing for fate in fates.safe}
        top = self._takings[ending(Worth(TOP))]
        amble_bonus = sum(fate.cards * (self._takings[ending(fate.worth)] - top) for fate in fates.ambles)
        if self._doubles and amble_bonus > _HELPS * sum(fate.cards * max(0, gains[fate]) for fate in fates.safe):
            return values(fates.ambles)
        enough = max(1e-9, _HELPS * (top - by_standing))
        helpful = [fate for fate in fates.safe if gains[fate] >= enough]
        return () if not helpful and self._verdicts == {True} else fates.as_far_as(helpful)

    def _likely_total(self, ahead: bool) -> Iterator[Reason]:
        """Say what the pile with the highest bet probably is, if it has a covered card."""
        if not self._rivals or self._verdicts == {False} or self._rivals[0].pile.covered is None:
            return
        rival = self._rivals[0]
        which = because("pile-showing" if rival.shown else "pile-of-one-card", bet=rival.pile.bet, shown=rival.shown)
        if rival.bluffs >= _SUSPECT:
            yield because("pile-may-bluff", pile=which, chance=rival.bluffs)
            return
        at_most = rival.chance(lambda worth: worth.halves <= self._worth.halves)
        if ahead:
            if at_most >= _LIKELY and len(self._rivals) > 1:  # Of a single pile, the figure for standing says this.
                yield because("pile-is-at-most", pile=which, total=self._worth.total, chance=at_most)
            return
        # A total just above the dealer's is left out, since its chance is the one that the figure for standing gives.
        for halves in range(TOP - 1, self._worth.halves + 1, -1):
            at_least = sum(chance for worth, chance in rival.ways if halves <= worth.halves <= TOP)
            if at_least >= _LIKELY:
                yield because("pile-is-at-least", pile=which, total=Fraction(halves, 2), chance=min(1.0, at_least))
                return
