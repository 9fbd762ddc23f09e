"""`View`: what one player knows about a hand in progress, with the other players' cards hidden."""

from collections.abc import Iterable
from dataclasses import dataclass

from cards.errors import IllegalMove, ImpossiblePosition
from cards.euchre.engine import farmers_hand, picture
from cards.euchre.engine.bowers import suit_in_play
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card, Suit
from cards.euchre.engine.moves import Bid, Exchange, Move
from cards.euchre.engine.public_state import Phase, PublicState, without
from cards.euchre.engine.seats import SEATS
from cards.pictures import Hand
from cards.reasons import because
from cards.text import write_cards


@dataclass(frozen=True, kw_only=True, repr=False)
class View(PublicState):
    """The public record and one hand. It holds no other card, and no seed.

    >>> from cards import euchre
    >>> view = euchre.Deal.from_seed(1, dealer=3).view(0)
    >>> view.hand, "pass" in view.legal_moves()
    ((KS, JH, 9C, TC, AD), True)
    """

    seat: int
    hand: tuple[Card, ...]
    discard: Card | None = None
    """The dealer's discard, which is known only in the dealer's own view."""
    buried: tuple[Card, ...] = ()
    """The cards that this seat gave up as the farmer."""

    def legal_moves(self) -> tuple[Move, ...]:
        """Return this seat's legal moves. There are none when it is not its turn."""
        return self._legal_moves(self.hand) if self.turn == self.seat else ()

    def after(self, move: Move | str) -> "View":
        """Return the view after a move that this seat makes or sees.

        Another seat's discard is not seen, so do not pass it in.
        """
        view = self._first_lead() if self.phase is Phase.DISCARD and self.turn != self.seat else self
        is_own_turn = view.turn == self.seat
        move = view._checked(move, self.hand if is_own_turn else None)
        if isinstance(move, Exchange):
            raise IllegalMove(farmers_hand.CLAUSE, because("exchange-is-unseen"))
        if isinstance(move, Bid):
            view = view._after_bid(move)
            if view.phase is not Phase.DISCARD:
                return view
            return view.holding((*self.hand, self.upcard)) if self.seat == self.dealer else view._first_lead()
        if not is_own_turn:
            view._check_could_hold(move)
            return view._after_play(move)
        view = view.holding(without(self.hand, move))
        return view._with(discard=move)._first_lead() if view.phase is Phase.DISCARD else view._after_play(move)

    def holding(self, hand: Iterable[Card]) -> "View":
        """Return the same view with different cards in hand."""
        return self._with(hand=Hand(sorted(hand, key=lambda card: card.index)))

    def _repr_svg_(self) -> str:
        hands = [self.hand if seat == self.seat else [None] * self.cards_held(seat) for seat in SEATS]
        return picture.draw(self, hands, self.discard, viewer=self.seat)

    def __repr__(self) -> str:
        state = "over" if self.turn is None else f"{self.phase}, seat {self.turn} to move"
        moves = ", ".join(map(str, (*self.bids, *self.answers, *(play.card for play in self.plays))))
        cards = f"hand {write_cards(self.hand) or 'empty'} | upcard {self.upcard} | dealer {self.dealer}"
        return f"<View of seat {self.seat}: {cards} | {moves or 'no moves'} | {state}>"

    def _check_could_hold(self, card: Card) -> None:
        """Raise `IllegalMove` if this seat can tell that the player to move does not hold the card."""
        assert self.turn is not None
        if (suit := suit_in_play(card, self.trump)) in self.voids(self.turn):
            raise IllegalMove("E4.2", because("showed-out", seat=self.turn, suit=suit, card=card), (card,))
        if card not in self.still_out or (card == self.upcard and self.turn != self.dealer):
            raise IllegalMove("E4.2", because("cannot-hold", seat=self.turn, card=card), (card,))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat has never seen."""
        seen = {*self.hand, self.upcard, self.discard, *self.buried, *(play.card for play in self.plays)}
        return tuple(card for card in DECK if card not in seen)

    @property
    def still_out(self) -> tuple[Card, ...]:
        """The cards that another player might hold: the unseen ones, and an upcard that the dealer may have kept."""
        played = any(play.card == self.upcard for play in self.plays)
        kept = self.upcard_taken and self.seat != self.dealer and not played
        if kept and self.upcard.suit not in self.voids(self.dealer) and self.cards_held(self.dealer):
            return (*self.unseen, self.upcard)
        return self.unseen

    def cards_held(self, seat: int) -> int:
        """Count the cards that a seat holds now."""
        extra = self.phase is Phase.DISCARD and seat == self.dealer
        return HAND_SIZE + extra - sum(play.seat == seat for play in self.plays)

    def voids(self, seat: int) -> frozenset[Suit]:
        """Return the suits that a seat has failed to follow."""
        return frozenset(
            led
            for trick in (*self.tricks, self.trick)
            for play in trick
            if play.seat == seat
            and (led := suit_in_play(trick[0].card, self.trump)) != suit_in_play(play.card, self.trump)
        )


def check_turn(view: View) -> None:
    """Refuse to choose a move for a seat that has none."""
    if view.turn is None:
        raise ImpossiblePosition(because("deal-is-over"))
    if not view.legal_moves():
        raise ImpossiblePosition(because("not-this-seats-turn", seat=view.seat, turn=view.turn))
