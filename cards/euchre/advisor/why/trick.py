"""Compares two cards for one trick or discard: what the player can see, and what happens to them in each deal."""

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
    """A pair of moves that are both cards, with the questions that the ideas about card play ask of them."""

    @cached_property
    def trump(self) -> Suit:
        assert self.view.trump
        return self.view.trump

    @cached_property
    def trumps(self) -> int:
        """The whole trump suit, in deck bits."""
        return suit_bits(self.trump, self.trump)

    @cached_property
    def now(self) -> int:
        """The number of the current trick, from 0."""
        return len(self.view.tricks)

    @cached_property
    def leading(self) -> bool:
        return self.view.phase is Phase.PLAY and not self.view.trick

    @cached_property
    def making(self) -> bool:
        """Whether the viewer's team called trump."""
        return bool(self.view.contract and side_of(self.view.contract.maker) == side_of(self.view.seat))

    @cached_property
    def standing(self) -> Play:
        """The play that is winning the trick so far."""
        return winning_play(self.view.trick, self.trump)

    @cached_property
    def partner_is_winning(self) -> bool:
        return bool(self.view.trick) and self.standing.seat == left_of(self.view.seat, PARTNER)

    def suit(self, card: Card) -> Suit:
        return suit_in_play(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) == self.trump

    def alike(self, card: Card) -> int:
        """Return all the cards of this card's suit, in deck bits."""
        return suit_bits(self.suit(card), self.trump)

    def above(self, card: Card) -> tuple[Card, ...]:
        """Return the higher cards of this card's suit that are still out."""
        out = of_suit(self.view.still_out, self.suit(card), self.trump)
        return tuple(other for other in out if strength(other, self.trump) > strength(card, self.trump))

    def outranks(self, card: Card, other: Card) -> bool:
        """Return whether the card is a higher one of the other's suit."""
        return self.suit(card) == self.suit(other) and strength(card, self.trump) > strength(other, self.trump)

    def is_shorter(self, card: Card, other: Card) -> bool:
        """Return whether fewer cards are still out in the card's suit than in the other's."""
        out, other_out = (of_suit(self.view.still_out, self.suit(one), self.trump) for one in (card, other))
        return len(out) < len(other_out)

    def beats(self, card: Card) -> bool:
        """Return whether the card would take the lead in the trick so far. It is False if nothing has been led."""
        return bool(self.view.trick) and would_win(card, self.view.trick, self.trump)

    def to_play(self, place: int) -> bool:
        """Return whether that player has yet to play to this trick."""
        assert self.view.contract
        seat = left_of(self.view.seat, place)
        return seat not in self.view.contract.absent and all(play.seat != seat for play in self.view.trick)

    def has_shown_out(self, place: int, suit: Suit) -> bool:
        """Return whether that player has failed to follow the suit, and so has none of it."""
        return suit in self.view.voids(left_of(self.view.seat, place))

    def is_sure(self, card: Card) -> bool:
        """Return whether a card that wins so far is safe from the one opponent who may play after it."""
        trick = (*self.view.trick, Play(self.view.seat, card))
        possible = (out for out in self.view.still_out if not self.has_shown_out(WEST, self.suit(out)))
        return not self.to_play(WEST) or not any(would_win(out, trick, self.trump) for out in possible)

    def ruffs(self, lines: Lines) -> Array:
        """Return, by trick and deal, whether the trick was won by trumping in."""
        return np.asarray((lines.top & self.trumps != 0) & (lines.led & self.trumps == 0))

    def trump_tricks(self, lines: Lines, whose: Array) -> Array:
        """Count, for each deal, the tricks flagged in `whose` that were won with a trump."""
        return np.asarray((whose & (lines.top & self.trumps != 0)).sum(axis=0))

    def ruffs_in(self, lines: Lines, suit: Suit) -> Array:
        """Return, for each deal, whether the viewer wins a later trick by trumping this suit."""
        ruffs = self.ruffs(lines) & (lines.winner == YOU) & (lines.led & suit_bits(suit, self.trump) != 0)
        first_later = self.now + 1 if self.view.phase is Phase.PLAY else self.now
        return np.asarray(ruffs[first_later:].any(axis=0))

    def beaten_by(self, lines: Lines, card: Card) -> Array:
        """Return, for each deal, the opponents' higher card of the same suit that takes the viewer's card, or 0."""
        return np.asarray(lines.when(card, lines.top * lines.theirs) & deck_bits(self.above(card)))

    @cached_property
    def lost_now(self) -> Array:
        """The deals in which the other team takes this trick after the worse card, but not after the better."""
        return np.asarray(self.good.ours[self.now] & self.bad.theirs[self.now])

    @cached_property
    def saved(self) -> Array:
        """The deals in which the worse card, if kept, wins a later trick, and this trick goes no worse without it."""
        wins_later = self.good.wins(self.worse)
        if self.view.phase is not Phase.PLAY:
            return wins_later
        costs_this_trick = self.bad.ours[self.now] & self.good.theirs[self.now]
        return np.asarray(wins_later & ~costs_this_trick)

    def rescued(self, card: Card) -> Array:
        """Return the deals in which the viewer's card wins a trick only after the better move.

        It does not count if the card only wins in place of another of the viewer's cards in its suit.
        """
        held_in_suit = deck_bits(self.view.hand) & self.alike(card)
        suit_wins_more = np.bitwise_count(self.good.winners & held_in_suit) > np.bitwise_count(
            self.bad.winners & held_in_suit
        )
        return np.asarray(self.good.wins(card) & ~self.bad.wins(card) & suit_wins_more)

    @cached_property
    def partner_gains(self) -> Array:
        """The deals in which the partner takes more tricks after the better move."""
        return np.asarray(self.good.tricks(PARTNER) > self.bad.tricks(PARTNER))

    def place(self, seat: int) -> Place:
        return Place.of(seat, self.view.seat)
