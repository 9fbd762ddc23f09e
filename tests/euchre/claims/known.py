"""What the mover knows for certain, and the plain count of the ways that the other cards can lie."""

from functools import cached_property

import numpy as np

from cards.euchre import Phase, Rank
from cards.euchre.engine.deck import DECK

YOU, WEST, PARTNER, EAST = SEATS = range(4)
OPPONENTS, BURIED = (WEST, EAST), 4


def suit_of(card, trump):
    return trump if trump and card.rank == Rank.JACK and card.suit.is_red == trump.is_red else card.suit


def height(card, trump):
    """Any trump is higher than any side card."""
    if suit_of(card, trump) != trump:
        return int(card.rank)
    return 100 + (card.rank if card.rank != Rank.JACK else 21 if card.suit == trump else 20)


def beats(card, top, trump):
    """Whether a card takes the trick from the one that is winning it."""
    return suit_of(card, trump) in (suit_of(top, trump), trump) and height(card, trump) > height(top, trump)


class Known:
    def __init__(self, view):
        self.view, self.trump, self.hand = view, view.trump, frozenset(view.hand)
        self.dealer = self.seat(view.dealer)
        self.maker = self.seat(view.contract.maker) if view.contract else None
        alone = (view.contract.maker, view.contract.defender) if view.contract and view.contract.alone else ()
        self.absent = {self.seat(seat) ^ 2 for seat in alone if seat is not None}
        self.tricks = [[(self.seat(seat), card) for seat, card in trick] for trick in (*view.tricks, view.trick)]
        self.trick = self.tricks[-1]
        self.taken = [view.tricks_won[(view.seat + seat) % 4] for seat in SEATS]
        self.leading = view.phase is Phase.PLAY and not self.trick
        self.winner, self.top = self.winning(self.trick) if self.trick else (None, None)
        self.led = self.suit(self.trick[0][1]) if self.trick else None
        self.after = [seat for seat in SEATS[1:] if seat not in self.absent and seat not in dict(self.trick)]

    def seat(self, at_the_table):
        return (at_the_table - self.view.seat) % 4

    def suit(self, card):
        return suit_of(card, self.trump)

    def height(self, card):
        return height(card, self.trump)

    def is_trump(self, card):
        return self.suit(card) == self.trump

    def beats(self, card, top):
        return beats(card, top, self.trump)

    def winning(self, trick):
        best = trick[0]
        for play in trick:
            best = play if self.beats(play[1], best[1]) else best
        return best

    def of_suit(self, suit, cards=DECK):
        return {card for card in cards if self.suit(card) == suit}

    def voids(self, seat):
        plays = ((self.suit(trick[0][1]), dict(trick).get(seat)) for trick in self.tricks if trick)
        return {led for led, card in plays if card and self.suit(card) != led}

    @cached_property
    def places(self):
        """For each card whose place is not known, where it may be."""
        played = {card for trick in self.tricks for _, card in trick}
        voids, upcard = {seat: self.voids(seat) for seat in SEATS[1:]}, self.view.upcard
        places = {
            card: {BURIED, *(seat for seat in voids if self.suit(card) not in voids[seat])}
            for card in DECK
            if card not in self.hand and card not in played and card not in (self.view.discard, *self.view.buried)
        }
        if upcard in places:
            places[upcard] &= {BURIED, self.dealer} if self.view.upcard_taken else {BURIED}
        return places

    def layouts(self, seat, holds=(), lacks=(), keeps_upcard=False):
        """In how many ways the cards can lie, with a seat holding some cards and lacking others."""
        if any(card not in self.places for card in holds):
            return 0
        ways = np.zeros([6 - sum(other in dict(trick) for trick in self.tricks) for other in SEATS[1:]])
        ways[0, 0, 0] = 1
        for card, places in self.places.items():
            if keeps_upcard and card == self.view.upcard and self.dealer in places:
                places = {self.dealer}
            places = places & {seat} if card in holds else places - {seat} if card in lacks else places
            before, ways = ways, ways * (BURIED in places)
            for other in places - {BURIED}:
                skip = (slice(None),) * (other - 1)
                ways[(*skip, slice(1, None))] += before[(*skip, slice(-1))]
        return ways[-1, -1, -1]

    def plain(self, seat, holds=(), lacks=()):
        """The same as a chance, with a dealer keeping the upcard if that is possible."""
        keeps = bool(self.layouts(seat, keeps_upcard=True))
        return self.layouts(seat, holds, lacks, keeps) / self.layouts(seat, keeps_upcard=keeps)

    def may_hold(self, seat, card):
        return seat not in self.absent and seat in self.places.get(card, ()) and self.layouts(seat, [card]) > 0

    def may_play(self, seat, card, led):
        """Whether the seat may hold the card, and be free to play it to a suit."""
        barred = () if self.suit(card) == led else self.of_suit(led)
        return seat not in self.absent and seat in self.places.get(card, ()) and self.layouts(seat, [card], barred) > 0

    def is_out(self, card):
        return any(self.may_hold(seat, card) for seat in SEATS[1:])

    def higher_out(self, card):
        """The cards of its suit that beat it, and that another player may hold."""
        return [other for other in self.of_suit(self.suit(card)) if self.beats(other, card) and self.is_out(other)]

    def takes_over(self, card):
        return self.top is None or self.beats(card, self.top)

    def threats(self, card):
        """What an opponent could still beat it with, if it were played now."""
        led, rivals = self.led or self.suit(card), [seat for seat in self.after if seat in OPPONENTS]
        higher = (other for other in self.places if self.beats(other, card))
        return [other for other in higher if any(self.may_play(seat, other, led) for seat in rivals)]

    def touch(self, one, other):
        low, high = sorted((one, other), key=self.height)
        between = (card for card in self.of_suit(self.suit(low)) if self.beats(card, low) and self.beats(high, card))
        return self.suit(low) == self.suit(high) and not any(card == self.top or self.is_out(card) for card in between)
