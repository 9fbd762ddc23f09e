"""A position counted out card by card, with none of the advisor's code: what its claims are held against."""

from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property

from cards.sette.engine.counting import Count, Kind
from cards.sette.engine.deck import DECK, Rank
from cards.sette.engine.moves import Action
from cards.sette.engine.piles import Status
from cards.sette.engine.settling import beats
from cards.sette.players.dealers import owed_to
from cards.sette.players.pile_reading import likelihoods_with_bet

SOME = {card.value: card for card in DECK}
"""A card of each value."""


def less(counts, value):
    return (*counts[:value], counts[value] - 1, *counts[value + 1 :])


@cache
def every_pile(held):
    more = [held.plus(value) for value in range(8 if held.matta else 9)] if held.least < 15 else []
    return frozenset(more).union(*map(every_pile, more))


def shown(pile):
    """With a matta as ½."""
    points = sum(Fraction(1, 2) if card.rank > 7 else card.rank for card in pile.face_up)
    return points - Fraction(pile.ace_as_figure, 2)


class Counted:
    def __init__(self, view, dealer, advice):
        self.view, self.dealer, self.advice, self.rules, self.pile = view, dealer, advice, view.rules, view.pile
        self.worth, self.deals = view.pile.worth(view.rules), view.seat == view.dealer
        unseen = Counter((card in view.earlier, card.value) for card in DECK if card not in view.seen)
        unseen.subtract((own[0].from_discards, Rank.FIVE) for own in view.piles if own[0].status is Status.SAT_OUT)
        self.pools = tuple(tuple(unseen[late, value] for value in range(9)) for late in (False, True))
        self.next = {value: count for value, count in enumerate(self.pools[view.cards_left <= 0]) if count}
        self.dealers_turn = cache(self._dealers_turn)

    def after(self, action, value):
        return self.pile.taking(SOME[value], action)

    def drawing(self, fits, action=Action.HIT):
        """The values of next card after which the pile's worth fits."""
        return tuple(value for value in self.next if fits(self.after(action, value).worth(self.rules)))

    def busting(self, action=Action.HIT):
        return self.drawing(lambda worth: worth.kind is Kind.BUST, action)

    def plan(self, action=None, value=None):
        """The dealer's, if the pile stops now or after this draw."""
        pile = self.pile if action is None else self.after(action, value)
        amble = pile.worth(self.rules).kind.is_amble
        pile = replace(pile, bet=pile.bet or self.rules.max_bet, status=Status.AMBLE if amble else Status.STOOD)
        pile = replace(pile, covered=None) if amble else pile
        here = self.view.seat, self.view.playing
        others = [own for s, piles in enumerate(self.view.piles[:-1]) for n, own in enumerate(piles) if (s, n) != here]
        return self.dealer.plan(owed_to([*others, pile], self.rules), self.rules)

    def _dealers_turn(self, action=None, value=None):
        """The chance of each worth that the dealer ends on. Each later player is taken to draw one card."""
        view, rules, plan, pools = self.view, self.rules, self.plan(action, value), list(self.pools)
        taken, ends = int(action is not None), defaultdict(float)
        if taken:
            pools[view.cards_left <= 0] = less(pools[view.cards_left <= 0], value)
        later = sum(own[0].status is Status.OPEN for seat, own in enumerate(view.piles[:-1]) if seat != view.seat)
        going, late = {(tuple(pools), Count(), plan.swaps): 1.0}, view.piles[-1][0].from_discards
        while going:
            going, before, more = defaultdict(float), going, view.cards_dealt + taken < len(DECK)
            for (left, held, swaps), reach in before.items():
                for card, count in enumerate(left[late]):
                    if not count:
                        continue
                    rest = (left[0], less(left[1], card)) if late else (less(left[0], card), left[1])
                    now, chance = held.plus(card), reach * count / sum(left[late])
                    if more and swaps and (held.cards, card) == (0, Rank.FOUR):
                        going[rest, Count(), rules.dealer_swaps_again] += chance
                    elif more and now in plan.draws_on:
                        going[rest, now, False] += chance
                    else:
                        ends[now.worth(rules)] += chance
            late, taken = bool(view.earlier) and taken + later >= view.cards_left, taken + 1
        return ends

    def dealer_busts(self, action=None, value=None):
        return sum(chance for end, chance in self.dealers_turn(action, value).items() if end.kind is Kind.BUST)

    def wins(self, action=None, value=None):
        own = (self.pile if action is None else self.after(action, value)).worth(self.rules)
        return sum(chance for end, chance in self.dealers_turn(action, value).items() if beats(own, end, self.rules))

    def lowest_stand(self):
        """The lowest total, of any cards, on which the dealer would stop."""
        plan = self.plan()
        worths = (each.worth(self.rules) for each in every_pile(Count()) if each not in plan.draws_on)
        return min(worth.total for worth in worths)

    @cached_property
    def rivals(self):
        """For the dealer: each pile that is still in, and the chance of each worth that it may have."""
        piles = [pile for own in self.view.piles[:-1] for pile in own if pile.status in (Status.STOOD, Status.AMBLE)]
        hidden = [pile for pile in piles if pile.covered is not None]

        @cache
        def filled(number, value):
            pile = hidden[number]
            worth = replace(pile, cards=tuple(card or SOME[value] for card in pile.cards)).worth(self.rules)
            return worth, likelihoods_with_bet(pile, self.rules)[value] + 1e-9 * (not worth.kind.is_amble)

        def ways(number, pools):
            late = hidden[number].from_discards
            for value, count in enumerate(pools[late]):
                if count:
                    rest = (pools[0], less(pools[1], value)) if late else (less(pools[0], value), pools[1])
                    yield filled(number, value)[0], count * filled(number, value)[1], rest

        @cache
        def onward(number, pools):
            return number == len(hidden) or sum(w * onward(number + 1, rest) for _, w, rest in ways(number, pools))

        found, reach = [], {self.pools: 1 / onward(0, self.pools)}
        for number, pile in enumerate(hidden):
            chances, reach, before = defaultdict(float), defaultdict(float), reach
            for pools, weight in before.items():
                for worth, own, rest in ways(number, pools):
                    reach[rest] += weight * own
                    chances[worth] += weight * own * onward(number + 1, rest)
            found.append((pile, chances))
        return found + [(pile, {pile.worth(self.rules): 1.0}) for pile in piles if pile.covered is None]

    @cached_property
    def behind(self):
        """The share of the counters in play that beat the dealer's total now."""
        lost = (
            pile.bet * chance
            for pile, ways in self.rivals
            for worth, chance in ways.items()
            if beats(worth, self.worth, self.rules)
        )
        return sum(lost) / sum(pile.bet for pile, _ in self.rivals)
