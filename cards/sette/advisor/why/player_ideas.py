"""Why one of a player's moves beats another, found from what each card that may come is worth after each."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, cached_property, partial

from cards.reasons import Reason, because
from cards.sette.advisor.search import Search, Spot, spot
from cards.sette.advisor.shoe import POOL, STEPS, Shoe
from cards.sette.advisor.why.ideas import (
    BARE_FAULT,
    AnyOf,
    Fate,
    Fates,
    Idea,
    Often,
    Story,
    Way,
    bare_fault,
    how_many,
    values,
)
from cards.sette.engine.counting import TOP, Kind
from cards.sette.engine.deck import WILD, Rank
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.public_state import Phase
from cards.sette.engine.settling import PAYS
from cards.sette.engine.view import View
from cards.sette.players.dealers import BUST, Dealer, StandAt, lowest_stand
from cards.sette.players.pile_reading import Showing

HITS = (Action.HIT, Action.HIT_COVERED)
_HELPS = 0.2
"""The share of a bet that a card must add to count as helping."""
_MUCH = 0.3
"""The share of a gain that makes an idea the main one."""
_LOW = 10
"""A total, in halves, that loses unless the dealer busts."""
_GOOD = 12
"""A total, in halves, that is worth drawing to."""
_MOSTLY = 0.55
"""The least chance that reads as more than half the time, once it is rounded to an everyday fraction."""
_BREAK_EVEN = 0.25
"""How often the dealer must bust for a bluff to do as well as declaring."""


class PlayersCase:
    """The ideas for one decision of a player's. `ideas.Case` describes its methods."""

    def __init__(self, view: View, dealer: Dealer, shoe: Shoe, search: Search, points: Mapping[Move, float]) -> None:
        self._view, self._shoe, self._search, self._points = view, shoe, search, points
        self._dealer_reads = not isinstance(dealer, StandAt)
        self._pile = spot(view.pile.shape, view.rules)
        self._total = view.pile.worth(view.rules).total
        self._showing = Showing.of(view.pile)
        self._plan = search.plan(self._pile, self._showing)
        self._dealer_goal = lowest_stand(self._plan, view.rules)
        chances = search.dealers_chances(self._plan)
        self._dealer_busts = float(chances[BUST])
        self._wins = search.wins(self._pile, chances)
        self._fates = cache(partial(Fates, view, shoe))
        self._after = cache(partial(search.each_card, self._pile))

    def idea(self, better: Move, worse: Move) -> Idea:
        if self._view.phase is Phase.BETTING:
            return self._betting(better, worse)
        match better.action, worse.action:
            case (Action.STAND, Action.BUST):
                return self._bluffing()
            case (Action.BUST, Action.STAND):
                return self._declaring()
            case _, Action.SPLIT:
                return self._against_a_split()
            case Action.STAND, _:
                return self._standing(worse)
            case Action.SPLIT, _:
                return self._splitting(better, worse)
            case _, Action.STAND:
                return self._drawing(better)
            case Action.ACE_FIGURE, _:
                return self._for_the_ace(better, worse)
            case _, Action.ACE_FIGURE:
                return self._against_the_ace(better, worse)
        return self._face_up_or_down(better, worse)

    def level(self, move: Move) -> Reason | None:
        pile = self._view.pile
        legal = [other.action for other in self._points]
        if move.action is Action.PILE:
            return because("piles-are-alike")
        if move.action is Action.AMBLE:
            return because("amble-odds", count=PAYS[pile.worth(self._view.rules).kind], often=Often.of(self._wins))
        if Action.BUST in legal:
            return because("bluff-breaks-even" if Action.STAND in legal else "declaring-costs-one", total=self._total)
        if self._view.phase is Phase.BETTING:
            return self._first_card[0]
        if move.action is Action.STAND:
            return because("stand-wins", total=self._total, often=Often.of(self._wins))
        is_safe = move.action in HITS and not self._fates(move.action).busts
        return because("cannot-bust", total=self._total) if is_safe else None

    def figures(self, move: Move) -> Iterator[Reason]:
        if self._view.phase is Phase.BETTING:
            kind = "first-card-gains" if self._edge > 0 else "first-card-loses"
            yield because(kind, card=self._card, share=abs(self._edge))
        elif self._pile.bust and Move(Action.STAND) in self._points:
            yield because("bluff-odds", chance=self._dealer_busts)
        elif move.action is Action.STAND:
            yield because("stand-odds", total=self._total, chance=self._wins)
        elif move.action in HITS:
            fates = self._fates(move.action)
            yield from fates.figures()
            if fates.ambles:
                yield fates.say("amble-count", fates.ambles)

    # A card or a stand

    def _standing(self, draw: Move) -> Idea:
        """Return why standing is better than this draw."""
        fates = self._fates(draw.action)
        fault = fates.likely_bust() or fates.poor_trade()
        if fault is None and fates.busts and self._wins >= _MOSTLY:
            held_back = self._view.rules.traditional_matta and self._pile.shape.count.matta
            kind = "draw-risks-the-matta" if held_back else "draw-risks-a-winner"
            fault = because(kind, total=self._total, often=Often.of(self._wins))
        if fault is None and fates.busts:
            fault = fates.needless_risk()
        return Idea(fault or bare_fault(draw), Story(values(fates.busts), wins=True), details=self._dealers_plan())

    def _drawing(self, draw: Move) -> Idea:
        """Return why this draw is better than standing."""
        fates, after = self._fates(draw.action), self._after(draw.action)
        bluffs = [fate for fate in fates.busts if after[fate.value].points > -1]
        saved = sum(fates.share([fate]) * (after[fate.value].points + 1) for fate in bluffs)
        gap = (self._points[draw] - self._points[Move(Action.STAND)]) / self._view.pile.bet
        details: tuple[Reason, ...] = (fates.say("bust-leaves-a-bluff", bluffs),) if saved > gap / 2 else ()
        fault = self._against_standing()
        merit = remedy = None
        if fault.kind == "stand-is-too-low":
            details = (*self._dealers_plan(), *details)
        if fault.kind == BARE_FAULT and fates.share(fates.ambles) >= _MUCH:
            fault = because("stand-misses-likely-amble", often=Often.of(fates.share(fates.ambles)))
        elif fault.kind == BARE_FAULT and bluffs:
            fault = fates.say("stand-fears-a-bust", bluffs)
        if draw.action is Action.ACE_FIGURE:
            fault = because("ace-is-too-low")
            if fates.amble_is_near():
                merit = fates.say("ace-makes-amble", fates.ambles)
                remedy = because("instead-ace-for-amble", move=draw)
        return Idea(fault, Story(self._wanted(draw.action), wins=True), merit, remedy, details)

    def _against_standing(self) -> Reason:
        fates, total = self._fates(Action.HIT), self._total
        if self._dealer_goal >= total and self._wins - self._dealer_busts < 1e-9:
            passed = "stand-needs-a-bust" if 2 * total <= _LOW else "stand-gets-passed"
            kind = passed if self._dealer_goal > total else "stand-gets-matched"
            return because(kind, total=total, goal=self._dealer_goal)
        if fates.lone_matta and fates.ambles:
            kind = "stand-misses-amble" if fates.ambles == fates.each else "stand-may-miss-amble"
            return fates.say(kind, fates.ambles)
        if free := fates.free_card():
            return free
        if 1 - self._wins >= _MOSTLY:
            return because("stand-is-too-low", total=total, often=Often.of(1 - self._wins))
        return fates.likely_gain() or bare_fault(Move(Action.STAND))

    def _wanted(self, action: Action) -> tuple[int, ...]:
        """Return the values that a draw hopes for, which an example will bring."""
        fates, after = self._fates(action), self._after(action)
        gains = {fate: fates.share([fate]) * max(0, after[fate.value].points - self._stand) for fate in fates.safe}
        if fates.amble_is_near() and sum(gains[fate] for fate in fates.ambles) > _MUCH * sum(gains.values()):
            return values(fates.ambles)
        stopping = (fate for fate in fates.safe if after[fate.value].stops)
        return fates.as_far_as([fate for fate in stopping if after[fate.value].points > self._stand + _HELPS])

    @cached_property
    def _stand(self) -> float:
        """What standing now is worth, in bets."""
        return self._search.stop(self._pile, self._showing).real

    def _dealers_plan(self) -> tuple[Reason, ...]:
        """Return what a dealer who reads the piles will do, or nothing against a dealer who does not."""
        if not self._dealer_reads:
            return ()
        kind = "dealer-will-draw" if self._dealer_goal >= 1 else "dealer-will-stand"
        return (because(kind, goal=self._dealer_goal),)

    # Face up or face down

    def _gaps(self, better: Move, worse: Move, fates: Fates) -> dict[Fate, float]:
        """Return what each card adds to the better move's lead over the worse."""
        after_better, after_worse = self._after(better.action), self._after(worse.action)
        return {
            fate: fates.share([fate]) * (after_better[fate.value].points - after_worse[fate.value].points)
            for fate in fates.each
        }

    def _face_up_or_down(self, better: Move, worse: Move) -> Idea:
        """Find the card that shows the difference best, among the busts or the safe cards, whichever matter more."""
        fates = self._fates(better.action)
        after_better, after_worse = self._after(better.action), self._after(worse.action)
        gaps = self._gaps(better, worse, fates)
        final = [fate for fate in fates.each if fate.value != WILD and after_better[fate.value].stops]
        busts = [fate for fate in final if fate in fates.busts]
        stands = [fate for fate in final if fate.worth.kind is Kind.ORDINARY and after_worse[fate.value].stops]

        def total_gap(cards: list[Fate]) -> float:
            return sum(gaps[fate] for fate in cards)

        telling = max(busts, stands, key=total_gap)
        if total_gap(telling) > max(1e-9, _MUCH * sum(gaps.values())):
            gaining = [fate for fate in telling if gaps[fate] > 0]
            for card in sorted(gaining, key=lambda fate: gaps[fate], reverse=True):
                if fault := self._shown_badly(better, worse, card):
                    return Idea(fault, Story((card.value,), wins=True))
        covered = self._pile.shape.covered
        if not self._dealer_reads or covered is None:
            return Idea(bare_fault(worse))
        if better.action is Action.HIT:
            return Idea(because("covered-turns-up", card=AnyOf((covered,))))
        return Idea(because("open-is-read", total=self._total))

    def _shown_badly(self, better: Move, worse: Move, card: Fate) -> Reason | None:
        """Return what is wrong with the points that show after this card is drawn the worse way, if anything is."""
        better_pile, better_chance = self._after_card(better, card)
        worse_pile, worse_chance = self._after_card(worse, card)
        other, shown = Fraction(better_pile.shape.face_up, 2), Fraction(worse_pile.shape.face_up, 2)
        if better_chance <= worse_chance + 0.01 or shown == other:
            return None
        uncovers = worse.action is Action.HIT_COVERED and self._pile.shape.covered is not None
        kind = "draw-uncovers" if uncovers else "draw-tells"
        if worse_pile.bust and not worse_pile.stops:
            kind = "bust-would-show"
        elif worse_pile.bust:
            kind = "bust-uncovers" if uncovers else "bust-is-read"
        facts = {"card": AnyOf((card.value,)), "total": card.worth.total, "shown": shown, "other": other}
        return because(kind, way=Way(worse.action), **facts)

    def _after_card(self, move: Move, card: Fate) -> tuple[Spot, float]:
        """Return the pile after a card, and its chance of winning if it then stands."""
        pile, showing = self._pile.after(move.action)[card.value]
        if not pile.stops:
            return pile, 0.0
        drawn = STEPS[POOL * self._shoe.pool(0) + card.value]
        dealers_chances = self._search.dealers_chances(self._search.plan(pile, showing), drawn)
        return pile, self._search.wins(pile, dealers_chances)

    # The house moves

    @property
    def _shown(self) -> Fraction:
        return Fraction(self._pile.shape.face_up, 2)

    def _bluffing(self) -> Idea:
        """Return why to bluff and not declare a bust. What shows is named only against a dealer who looks at it."""
        fault = because("declaring-gives-up", total=self._total)
        if self._dealer_reads:
            fault = because("declaring-wastes-a-show", shown=self._shown)
        return Idea(fault, Story(wins=True), because("bluff-pays", why=fault), details=self._dealers_plan())

    def _declaring(self) -> Idea:
        """Return why to declare a bust and not bluff."""
        if self._dealer_busts >= _BREAK_EVEN:
            fault = because("bluff-risks-four-bets")
        elif not self._dealer_reads:
            fault = because("bluff-is-too-dear", total=self._total)
        else:
            fault = because("bluff-is-read" if self._dealer_busts > 1e-9 else "bluff-cannot-win", shown=self._shown)
        return Idea(fault, merit=because("declaring-saves-a-bet", why=fault), details=self._dealers_plan())

    def _for_the_ace(self, better: Move, worse: Move) -> Idea:
        fates = self._fates(Action.ACE_FIGURE)
        sevens = [fate for fate in fates.ambles if fate.value == Rank.SEVEN]
        if not sevens:
            return Idea(bare_fault(worse))
        merit = fates.say("ace-makes-amble", fates.ambles)
        remedy = because("instead-ace-for-amble", move=better)
        return Idea(because("seven-busts-the-ace"), Story(values(sevens), wins=True), merit, remedy)

    def _against_the_ace(self, better: Move, worse: Move) -> Idea:
        fates = self._fates(Action.ACE_FIGURE)
        gaps = self._gaps(better, worse, fates)
        low = [fate for fate in fates.each if fate.worth.halves < _LOW]
        high = [fate for fate in fates.each if _LOW <= fate.worth.halves < TOP]
        if low and sum(gaps[fate] for fate in low) >= sum(gaps[fate] for fate in high):
            fault = fates.say("ace-must-stand", low, goal=Fraction(_LOW, 2))
            return Idea(fault, Story(values(low), wins=True))
        if not high:
            return Idea(bare_fault(worse))
        return Idea(fates.say("ace-loses-a-half", high), Story(values(high)))

    def _splitting(self, better: Move, worse: Move) -> Idea:
        fates, ambles = self._fates(Action.HIT), self._new_piles_ambles()
        merit = fates.say("split-makes-ambles", ambles) if ambles else None
        story = Story(values(ambles), wins=True)
        remedy = because("instead-split-for-ambles", move=better) if ambles else None
        if worse.action is Action.STAND:
            return Idea(self._against_standing(), story, merit, remedy)
        if not ambles:
            return Idea(bare_fault(worse), story)
        return Idea(because("two-figures-make-no-amble"), story, merit, remedy)

    def _against_a_split(self) -> Idea:
        fates, ambles = self._fates(Action.HIT), self._new_piles_ambles()
        return Idea(fates.say("split-doubles-the-risk", ambles) if ambles else because("split-has-no-amble"))

    def _new_piles_ambles(self) -> list[Fate]:
        """Return the cards that would make an amblé on a pile that has just been split off."""
        new = self._search.new_pile.after(Action.HIT_COVERED)
        return [fate for fate in self._fates(Action.HIT).each if new[fate.value][0].declared]

    # Before the bet

    def _betting(self, better: Move, worse: Move) -> Idea:
        why, story = self._first_card
        good = self._edge > 0
        fault = because("good-start" if good else "poor-start", why=why)
        if better.action is Action.SWAP:
            good_cards = self._good_first_cards()
            hopes = self._fates(Action.HIT).say("swap-may-improve", good_cards) if good_cards else None
            story = Story(values(good_cards), wins=bool(good_cards))
            if good:  # A 4 that wins on average is no argument for a swap.
                return Idea(bare_fault(worse), story, hopes)
            return Idea(fault, story, because("swap-is-free", why=why), details=(hopes,) if hopes else ())
        if better.action is Action.SIT_OUT:
            return Idea(fault, story, because("sitting-out-is-free", why=why))
        if not good and worse.action is not Action.BET:  # Nor is a card that loses an argument for keeping it.
            return Idea(bare_fault(worse), story)
        return Idea(fault, story, because("bet-high" if good else "bet-low", why=why))

    def _good_first_cards(self) -> list[Fate]:
        """Return the cards that a swap may bring and that win on average."""
        first, worth = POOL * self._shoe.pool(0), self._search.first_card
        return [fate for fate in self._fates(Action.HIT).each if worth(fate.value, STEPS[first + fate.value]).real > 0]

    @cached_property
    def _card(self) -> AnyOf:
        """The first card, without its suit, which plays no part."""
        return AnyOf((self._view.pile.known[0].value,))

    @cached_property
    def _edge(self) -> float:
        """What each counter on this card wins."""
        return self._search.first_card(self._view.pile.known[0].value).real

    @cached_property
    def _first_card(self) -> tuple[Reason, Story]:
        """Why the first card is a good one or a poor one, going by how it is best played."""
        draws = {action: self._search.draw(self._pile, action) for action in self._pile.draws}
        action = next((each for each, worth in draws.items() if worth and worth.real >= self._edge - 1e-12), None)
        if action is None:
            return self._card_to_stand_on(), Story(wins=self._edge > 0)
        return self._good_card_to_draw_to(action) if self._edge > 0 else self._poor_card_to_draw_to(action)

    def _card_to_stand_on(self) -> Reason:
        if self._edge > 0:
            kind = "card-stands-well" if self._wins >= _MOSTLY else "card-gains"
        elif self._wins < 0.5:
            kind = "card-stands-badly"
        else:
            kind = "card-pays-doubles" if self._edge < 2 * self._wins - 1 - 1e-9 else "card-loses"
        return because(kind, card=self._card, often=Often.of(self._wins))

    def _good_card_to_draw_to(self, action: Action) -> tuple[Reason, Story]:
        fates = self._fates(action)
        if fates.ambles == fates.each:
            return because("card-is-sure-of-amble", card=self._card), Story(values(fates.ambles), wins=True)
        seven = self._card.values == (Rank.SEVEN,)
        if seven and self._wins >= _MOSTLY:
            return self._card_to_stand_on(), Story(wins=True)
        if fates.amble_is_near():
            if seven:
                kind = "seven-is-near-amble"
            elif action in HITS:
                kind = "card-is-near-amble"
            else:
                kind = "ace-makes-amble"
            return fates.say(kind, fates.ambles, card=self._card), Story(values(fates.ambles), wins=True)
        why = because("card-gains", card=self._card)
        strong = fates.reaching(_GOOD)
        if action in HITS and fates.share(strong) >= 0.5 and 2 * self._total < _GOOD:
            why = fates.say("card-is-close", strong, card=self._card, goal=Fraction(_GOOD, 2))
        elif action in HITS and not fates.busts:
            why = because("first-draw-is-safe", card=self._card)
        return why, Story(self._wanted(action), wins=True)

    def _poor_card_to_draw_to(self, action: Action) -> tuple[Reason, Story]:
        fates = self._fates(action)
        if fates.share(fates.busts) > _MUCH:
            return fates.say("card-is-awkward", fates.busts, card=self._card), Story(values(fates.busts))
        why = because("card-loses", card=self._card)
        plain = self._fates(Action.HIT)
        strong = plain.reaching(_GOOD)
        if how_many(strong) and plain.share(strong) < 0.4 and 2 * self._total < _GOOD:
            why = plain.say("card-is-far", strong, card=self._card, goal=Fraction(_GOOD, 2))
        wanted = self._wanted(action)
        return why, Story(tuple(value for value in values(fates.each) if value not in wanted))
