"""Why one of a player's moves beats another, found from what each card that may come is worth after each."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, cached_property

from cards.reasons import Reason, because
from cards.sette.advisor.ideas import BARE, AnyOf, Fate, Fates, Idea, Story, values
from cards.sette.advisor.search import Search, Spot, spot
from cards.sette.advisor.shoe import POOL, STEPS, Shoe
from cards.sette.counting import TOP, Kind
from cards.sette.dealers import BUST, Dealer, StandAt, lowest_stand
from cards.sette.deck import WILD, Rank
from cards.sette.moves import Action, Move
from cards.sette.reading import Showing
from cards.sette.record import Phase
from cards.sette.settling import PAYS
from cards.sette.view import View

HITS = (Action.HIT, Action.HIT_COVERED)
_HELPS = 0.2
"""Of a bet: what a card must add to be one that helps."""
_MUCH = 0.3
"""The share of a gain that makes an idea the main one."""
_LOW = 10
"""In halves: a total that loses unless the dealer busts."""


class PlayersCase:
    def __init__(self, view: View, dealer: Dealer, shoe: Shoe, search: Search, points: Mapping[Move, float]) -> None:
        self._view, self._shoe, self._search, self._points = view, shoe, search, points
        self._reads, self._pile = not isinstance(dealer, StandAt), spot(view.pile.shape, view.rules)
        self._total, self._showing = view.pile.worth(view.rules).total, Showing.of(view.pile)
        self._plan = search.plan(self._pile, self._showing)
        self._goal = lowest_stand(self._plan, view.rules)
        chances = search.dealers_chances(self._plan)
        self._busts, self._wins = float(chances[BUST]), search.wins(self._pile, chances)
        self._fates = cache(lambda action: Fates(view, shoe, action))
        self._after = cache(lambda action: search.each_card(self._pile, action))

    def idea(self, better: Move, worse: Move) -> Idea:
        if self._view.phase is Phase.BETTING:
            return self._betting(better, worse)
        match better.action, worse.action:
            case (Action.STAND, Action.BUST) | (Action.BUST, Action.STAND):
                return self._bluffing(better.action is Action.STAND)
            case _, Action.SPLIT:
                return self._against_a_split(better, worse)
            case Action.STAND, _:
                return self._standing(worse)
            case Action.SPLIT, _:
                return self._splitting(better, worse)
            case _, Action.STAND:
                return self._drawing(better)
            case (Action.ACE_FIGURE, _) | (_, Action.ACE_FIGURE):
                return self._ace(better, worse)
        return self._hiding(better, worse)

    def level(self, move: Move) -> Reason | None:
        pile, legal = self._view.pile, [each.action for each in self._points]
        if move.action is Action.PILE:
            return because("piles-are-alike")
        if move.action is Action.AMBLE:
            return because("amble-odds", count=PAYS[pile.worth(self._view.rules).kind], chance=self._wins)
        if Action.BUST in legal:
            even = because("bluff-breaks-even", chance=self._busts)
            return even if Action.STAND in legal else because("declaring-costs-one", total=self._total)
        if self._view.phase is Phase.BETTING:
            return self._worth_of_card()
        if move.action is Action.STAND:
            return self._for_standing()
        fates = self._fates(move.action) if move.action in HITS else None
        return self._for_drawing(move)[0] if fates and fates.safe else None

    def figures(self, move: Move) -> Iterator[Reason]:
        if self._view.phase is Phase.BETTING:
            yield self._worth_of_card()
        elif move.action is Action.STAND and self._pile.bust:
            yield because("bluff-odds", chance=self._busts)
        elif move.action is Action.STAND:
            yield because("dealer-needs", total=self._total, reaches=1 - self._wins, busts=self._busts)
        elif move.action in HITS:
            fates = self._fates(move.action)
            yield from fates.figures()
            yield from [fates.amble()] if fates.ambles else []

    # A card or a stand

    def _standing(self, draw: Move) -> Idea:
        fates = self._fates(draw.action)
        fault = fates.risk() if fates.busts else self._bare(draw)
        return Idea(self._for_standing(), fault, Story(values(fates.busts), wins=True), self._reading())

    def _for_standing(self) -> Reason:
        if self._wins - self._busts < 0.005:
            return because("stand-leaves-the-risk", total=self._total, chance=self._busts)
        return because("stand-wins", total=self._total, chance=self._wins)

    def _drawing(self, draw: Move) -> Idea:
        merit, helpful = self._for_drawing(draw)
        fates, after = self._fates(draw.action), self._after(draw.action)
        bluffs = [fate for fate in fates.busts if after[fate.value].points > -1]
        saved = sum(fates.share([fate]) * (after[fate.value].points + 1) for fate in bluffs)
        gap = (self._points[draw] - self._points[Move(Action.STAND)]) / self._view.pile.bet
        notes = (fates.say("bust-leaves-a-bluff", bluffs),) if saved > gap / 2 else ()
        fault = self._against_standing(amble=merit.kind.startswith("amble"))
        reading = self._reading() if fault.kind == "stand-is-too-low" else ()
        return Idea(merit, fault, Story(helpful, wins=True), (*reading, *notes))

    def _against_standing(self, amble: bool = False) -> Reason:
        if self._goal >= self._total and self._wins - self._busts < 1e-9:
            return because("stand-needs-a-bust", total=self._total, goal=self._goal, chance=self._busts)
        if amble and self._wins > 0.5:
            return because("stand-wins-one-bet", total=self._total)
        return because("stand-is-too-low", total=self._total, chance=1 - self._wins)

    def _for_drawing(self, draw: Move) -> tuple[Reason, tuple[int, ...]]:
        """With the values that it speaks of."""
        fates, after = self._fates(draw.action), self._after(draw.action)
        if not fates.safe:
            return self._bare(draw), ()
        gains = {fate: fates.share([fate]) * max(0, after[fate.value].points - self._stand) for fate in fates.safe}
        if set(values(fates.ambles)) - {WILD} and sum(map(gains.__getitem__, fates.ambles)) > _MUCH * sum(
            gains.values()
        ):
            ace = draw.action is Action.ACE_FIGURE
            return fates.say("ace-makes-amble", fates.ambles) if ace else fates.amble(), values(fates.ambles)
        return fates.reaching(self._helpful(draw.action))

    def _helpful(self, action: Action) -> list[Fate]:
        after = self._after(action)
        stopping = (fate for fate in self._fates(action).safe if after[fate.value].stops)
        return [fate for fate in stopping if after[fate.value].points > self._stand + _HELPS]

    @cached_property
    def _stand(self) -> float:
        return self._search.stop(self._pile, self._showing).real

    def _reading(self) -> tuple[Reason, ...]:
        if not self._reads:
            return ()
        return (because("dealer-will-draw" if self._goal >= 1 else "dealer-will-stand", goal=self._goal),)

    # Face up or covered

    def _hiding(self, better: Move, worse: Move) -> Idea:
        """The card that shows the difference best, among the busts or the safe cards: whichever make more of it."""
        fates, ours, theirs = self._fates(better.action), self._after(better.action), self._after(worse.action)
        gaps = {
            fate: fates.share([fate]) * (ours[fate.value].points - theirs[fate.value].points) for fate in fates.each
        }
        last = [fate for fate in fates.each if fate.value != WILD and ours[fate.value].stops]
        busts = [fate for fate in last if fate in fates.busts]
        stands = [fate for fate in last if fate.worth.kind is Kind.ORDINARY and theirs[fate.value].stops]
        some = max(busts, stands, key=lambda some: sum(map(gaps.__getitem__, some)))
        if sum(map(gaps.__getitem__, some)) > max(1e-9, _MUCH * sum(gaps.values())):
            key = max(some, key=gaps.__getitem__)
            (_, own), (pile, other) = (self._after_card(move, key) for move in (better, worse))
            if own["chance"] > other["chance"] + 0.01:  # type: ignore[operator]
                bust = "bust-is-read" if pile.stops else "bust-would-show"
                merit, fault = ("bust-is-hidden", bust) if pile.bust else ("draw-misleads", "draw-tells")
                return Idea(because(merit, **own), because(fault, **other), Story((key.value,), wins=True))
        if not self._reads or self._pile.shape.covered is None:
            return Idea(self._bare(better), self._bare(worse))
        card = self._view.pile.cards[self._view.pile.covered or 0]
        if better.action is Action.HIT:
            return Idea(because("open-keeps-hidden", card=card), because("covered-turns-up", card=card))
        return Idea(because("covered-hides-the-new", shown=self._total), because("open-is-read"))

    def _after_card(self, move: Move, card: Fate) -> tuple[Spot, dict[str, object]]:
        """The pile, and how it fares if it stands then."""
        pile, showing = self._pile.after(move.action)[card.value]
        drawn, search = STEPS[POOL * self._shoe.pool(0) + card.value], self._search
        wins = search.wins(pile, search.dealers_chances(search.plan(pile, showing), drawn)) if pile.stops else 0.0
        shown = Fraction(pile.shape.face_up, 2)
        return pile, {
            "move": move,
            "card": AnyOf((card.value,)),
            "total": card.worth.total,
            "shown": shown,
            "chance": wins,
        }

    # The house moves

    def _bluffing(self, pays: bool) -> Idea:
        facts = {"shown": Fraction(self._pile.shape.face_up, 2), "chance": self._busts}
        if pays:
            fault = because("declaring-gives-up", shown=facts["shown"])
            return Idea(because("bluff-pays", **facts), fault, Story(wins=True), self._reading())
        return Idea(because("declaring-saves-a-bet"), because("bluff-is-too-dear", **facts), notes=self._reading())

    def _ace(self, better: Move, worse: Move) -> Idea:
        fates = self._fates(Action.ACE_FIGURE)
        if better.action is Action.ACE_FIGURE:
            sevens = [fate for fate in fates.ambles if fate.value == Rank.SEVEN]
            if not sevens:
                return Idea(self._for_drawing(better)[0], self._bare(worse))
            fault = self._fates(worse.action).say("seven-busts-the-ace", sevens)
            return Idea(fates.say("ace-makes-amble", fates.ambles), fault, Story(values(sevens), wins=True))
        ours, theirs = self._after(better.action), self._after(worse.action)
        gaps = {
            fate: fates.share([fate]) * (ours[fate.value].points - theirs[fate.value].points) for fate in fates.each
        }
        low = [fate for fate in fates.each if fate.worth.halves < _LOW]
        high = [fate for fate in fates.each if _LOW <= fate.worth.halves < TOP]
        if low and sum(map(gaps.__getitem__, low)) >= sum(map(gaps.__getitem__, high)):
            fault = fates.say("ace-must-stand", low, goal=Fraction(_LOW, 2))
            return Idea(because("may-draw-again", move=better), fault, Story(values(low), wins=True))
        if not high:
            return Idea(self._bare(better), self._bare(worse))
        merit, _ = self._fates(better.action).reaching(self._helpful(better.action))
        return Idea(merit, fates.say("ace-loses-a-half", high), Story(values(high)))

    def _splitting(self, better: Move, worse: Move) -> Idea:
        fates, ambles = self._fates(Action.HIT), self._new_piles_ambles()
        merit = fates.say("split-makes-ambles", ambles) if ambles else self._bare(better)
        if worse.action is Action.STAND:
            return Idea(merit, self._against_standing(), Story(values(ambles), wins=True))
        return Idea(merit, because("two-figures-make-no-amble", move=worse), Story(values(ambles), wins=True))

    def _against_a_split(self, better: Move, worse: Move) -> Idea:
        fates, ambles = self._fates(Action.HIT), self._new_piles_ambles()
        fault = fates.say("split-doubles-the-risk", ambles) if ambles else because("split-has-no-amble")
        return Idea(because("keeps-one-bet", move=better), fault)

    def _new_piles_ambles(self) -> list[Fate]:
        new = self._search.new_pile.after(Action.HIT_COVERED)
        return [fate for fate in self._fates(Action.HIT).each if new[fate.value][0].declared]

    # Before the bet

    def _betting(self, better: Move, worse: Move) -> Idea:
        (why, story), edge, card = self._first_card, self._edge, self._view.pile.known[0]
        if worse.action is Action.BET:
            bet = {"number": worse.number, "card": card, "share": abs(edge)}
            if better.action is Action.BET:
                fault = because("bet-too-much" if edge < 0 else "bet-too-little", **bet)
            else:
                fault = because("bet-loses", **bet, cost=-edge * worse.number) if edge < 0 else self._bare(worse)
        elif edge > 0:
            fault = because("gives-up-a-good-card", move=worse, card=card, share=edge)
        else:
            fault = self._bare(worse)
        if better.action is Action.SIT_OUT:
            return Idea(because("sitting-out-is-free"), fault, story, (why,), self._worth_of_card())
        if better.action is Action.SWAP:
            fates, worth = self._fates(Action.HIT), self._search.first_card
            good = [
                fate for fate in fates.each if worth(fate.value, STEPS[POOL * self._shoe.pool(0) + fate.value]).real > 0
            ]
            merit = fates.say("swap-may-improve", good) if good else because("swap-gets-a-new-card")
            return Idea(merit, fault, Story(values(good), wins=bool(good)), (why,), self._worth_of_card())
        moral = because("bet-high" if edge > 0 else "bet-low", share=abs(edge))
        return Idea(why, fault, story, moral=moral if worse.action is Action.BET else None)

    @cached_property
    def _edge(self) -> float:
        """What each counter on this card wins."""
        return self._search.first_card(self._view.pile.known[0].value).real

    def _worth_of_card(self) -> Reason:
        kind = "first-card-gains" if self._edge > 0 else "first-card-loses"
        return because(kind, card=self._view.pile.known[0], share=abs(self._edge))

    @cached_property
    def _first_card(self) -> tuple[Reason, Story]:
        """Why it is a good card or a poor one, by how it is best played."""
        card, good = self._view.pile.known[0], self._edge > 0
        draws = {action: self._search.draw(self._pile, action) for action in self._pile.draws}
        action = next((each for each, worth in draws.items() if worth and worth.real >= self._edge - 1e-12), None)
        if action is None:
            kind = "card-stands-well" if good else "card-stands-badly" if self._wins < 0.5 else "card-pays-doubles"
            return because(kind, card=card, chance=self._wins), Story(wins=good)
        fates = self._fates(action)
        if good and fates.ambles and action in HITS:
            return fates.amble(), Story(values(fates.ambles), wins=True)
        if good and fates.safe:
            why, helpful = self._for_drawing(Move(action))
            return why, Story(helpful, wins=True)
        if fates.share(fates.busts) > _MUCH:
            return fates.say("card-is-awkward", fates.busts, card=card), Story(values(fates.busts))
        why, helpful = fates.reaching(self._helpful(action), "card-is-far")
        return why, Story(tuple(value for value in values(fates.each) if value not in helpful))

    def _bare(self, move: Move) -> Reason:
        return because(BARE, move=move, points=self._points[move])
