"""What one seat may know."""

from dataclasses import dataclass

from cards.euchre.bowers import suit_in_play
from cards.euchre.deck import DECK, HAND_SIZE, Card, Suit
from cards.euchre.moves import Move
from cards.euchre.record import Phase, Record


@dataclass(frozen=True, kw_only=True)
class View(Record):
    """The public record and one hand. It holds no other card, and no seed."""

    seat: int
    hand: tuple[Card, ...]
    discard: Card | None = None
    """Known to the dealer alone."""

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none when it is not its turn."""
        return self._legal_moves(self.hand) if self.turn == self.seat else ()

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat has never seen."""
        seen = {*self.hand, self.upcard, self.discard, *(play.card for play in self.plays)}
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
        extra = self.phase is Phase.DISCARD and seat == self.dealer
        return HAND_SIZE + extra - sum(play.seat == seat for play in self.plays)

    def voids(self, seat: int) -> frozenset[Suit]:
        """The suits that a seat has failed to follow."""
        return frozenset(
            led
            for trick in (*self.tricks, self.trick)
            for play in trick
            if play.seat == seat
            and (led := suit_in_play(trick[0].card, self.trump)) != suit_in_play(play.card, self.trump)
        )
