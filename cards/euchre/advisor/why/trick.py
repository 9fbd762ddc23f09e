"""Two cards for one trick or one discard: what can be seen, and what happens to them in each deal."""

from functools import cached_property

import numpy as np

from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.lines import PARTNER, WEST, YOU, Lines
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.advisor.why.pair import Pair, suit_bits
from cards.euchre.engine.bowers import of_suit, strength, suit_in_play
from cards.euchre.engine.deck import Card, Suit
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import Place, left_of, side_of
from cards.euchre.engine.tricks import Play, winning_play, would_win


class Cards(Pair[Card]):
    @cached_property
    def trump(self) -> Suit:
        assert self.view.trump
        return self.view.trump

    @cached_property
    def trumps(self) -> int:
        return suit_bits(self.trump, self.trump)

    @cached_property
    def now(self) -> int:
        return len(self.view.tricks)

    @cached_property
    def leading(self) -> bool:
        return self.view.phase is Phase.PLAY and not self.view.trick

    @cached_property
    def making(self) -> bool:
        return bool(self.view.contract and side_of(self.view.contract.maker) == side_of(self.view.seat))

    @cached_property
    def standing(self) -> Play:
        """What is winning the trick so far."""
        return winning_play(self.view.trick, self.trump)

    @cached_property
    def partner_is_winning(self) -> bool:
        return bool(self.view.trick) and self.standing.seat == left_of(self.view.seat, PARTNER)

    def suit(self, card: Card) -> Suit:
        return suit_in_play(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) == self.trump

    def alike(self, card: Card) -> int:
        """All the cards of its suit."""
        return suit_bits(self.suit(card), self.trump)

    def above(self, card: Card) -> tuple[Card, ...]:
        """The higher cards of its suit that are still out."""
        out = of_suit(self.view.still_out, self.suit(card), self.trump)
        return tuple(each for each in out if strength(each, self.trump) > strength(card, self.trump))

    def outranks(self, card: Card, other: Card) -> bool:
        """Return whether the card is a higher one of the other's suit."""
        return self.suit(card) == self.suit(other) and strength(card, self.trump) > strength(other, self.trump)

    def is_shorter(self, card: Card, other: Card) -> bool:
        """Return whether fewer cards are still out in the card's suit than in the other's."""
        own, others = (len(of_suit(self.view.still_out, self.suit(each), self.trump)) for each in (card, other))
        return own < others

    def beats(self, card: Card) -> bool:
        return bool(self.view.trick) and would_win(card, self.view.trick, self.trump)

    def to_play(self, place: int) -> bool:
        """Whether that player has yet to play to this trick."""
        assert self.view.contract
        seat = left_of(self.view.seat, place)
        return seat not in self.view.contract.absent and all(play.seat != seat for play in self.view.trick)

    def has_shown_out(self, place: int, suit: Suit) -> bool:
        return suit in self.view.voids(left_of(self.view.seat, place))

    def is_sure(self, card: Card) -> bool:
        """Whether a card that follows, and wins so far, is beyond the one opponent who may play after it."""
        trick = (*self.view.trick, Play(self.view.seat, card))
        possible = (out for out in self.view.still_out if not self.has_shown_out(WEST, self.suit(out)))
        return not self.to_play(WEST) or not any(would_win(out, trick, self.trump) for out in possible)

    def ruffs(self, lines: Lines) -> Array:
        """By trick and deal: whether it was won by trumping."""
        return np.asarray((lines.top & self.trumps != 0) & (lines.led & self.trumps == 0))

    def trump_tricks(self, lines: Lines, whose: Array) -> Array:
        return np.asarray((whose & (lines.top & self.trumps != 0)).sum(axis=0))

    def ruffs_in(self, lines: Lines, suit: Suit) -> Array:
        """Whether the viewer wins a later trick by trumping this suit."""
        ruffs = self.ruffs(lines) & (lines.winner == YOU) & (lines.led & suit_bits(suit, self.trump) != 0)
        return np.asarray(ruffs[self.now + (self.view.phase is Phase.PLAY) :].any(axis=0))

    def beaten_by(self, lines: Lines, card: Card) -> Array:
        """The opponents' higher card of its suit that takes the viewer's card, or 0."""
        return np.asarray(lines.when(card, lines.top * lines.theirs) & deck_bits(self.above(card)))

    @cached_property
    def lost_now(self) -> Array:
        """This trick goes to the other side after the worse card alone."""
        return np.asarray(self.good.ours[self.now] & self.bad.theirs[self.now])

    @cached_property
    def saved(self) -> Array:
        """Kept back, the worse card wins a later trick, and this one goes no worse for the want of it."""
        now = self.now if self.view.phase is Phase.PLAY else None
        traded = False if now is None else self.bad.ours[now] & self.good.theirs[now]
        return np.asarray(self.good.wins(self.worse) & ~np.asarray(traded))

    def rescued(self, card: Card) -> Array:
        """The viewer's card wins a trick after the better move alone, and not just in place of one of its suit."""
        own = deck_bits(self.view.hand) & self.alike(card)
        more = np.bitwise_count(self.good.winners & own) > np.bitwise_count(self.bad.winners & own)
        return np.asarray(self.good.wins(card) & ~self.bad.wins(card) & more)

    @cached_property
    def partner_gains(self) -> Array:
        return np.asarray(self.good.tricks(PARTNER) > self.bad.tricks(PARTNER))

    def place(self, seat: int) -> Place:
        return Place.of(seat, self.view.seat)
