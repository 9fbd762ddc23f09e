"""A round as one seat sees it, with the hidden cards left out."""

from dataclasses import dataclass

from cards.reasons import Reason, because
from cards.sette.engine import picture
from cards.sette.engine.deck import Card, rest_of_deck
from cards.sette.engine.moves import Move
from cards.sette.engine.public_state import PublicState


@dataclass(frozen=True, kw_only=True, repr=False)
class View(PublicState):
    """What one seat knows of a round.

    Until the round is over it holds no covered card of another seat. It never holds the deck, or a seed.

    >>> from cards import sette
    >>> view = sette.Round.from_deck("3c Fs").view(0)
    >>> view.seen, len(view.unseen)
    ((3c,), 39)
    """

    seat: int

    def legal_moves(self) -> tuple[Move, ...]:
        """Return this seat's legal moves. There are none when it is not its turn."""
        return self._legal_moves() if self.turn == self.seat else ()

    def not_to_move(self) -> Reason:
        """Return the reason why this seat has no legal move."""
        if self.turn is None:
            return because("round-is-over")
        return because("not-this-seats-turn", seat=self.seat, turn=self.turn)

    @property
    def seen(self) -> tuple[Card, ...]:
        """Return the cards that this seat has seen in this round."""
        on_the_table = (card for piles in self.piles for pile in piles for card in pile.known)
        return (*on_the_table, *(card for _, card in self.swapped))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """Return the cards that the next draw might be."""
        if self.cards_left > 0:
            return rest_of_deck((*self.seen, *self.earlier))
        seen = set(self.seen)
        return tuple(card for card in self.earlier if card not in seen)

    def _repr_svg_(self) -> str:
        return picture.draw(self)

    def __repr__(self) -> str:
        state = "over" if self.turn is None else f"{self.phase}, seat {self.turn} to move"
        seats = (" + ".join(" ".join(str(card or "?") for card in pile.cards) for pile in held) for held in self.piles)
        moves = ", ".join(map(str, self.moves))
        return f"<View of seat {self.seat}: {' / '.join(seats)} | {moves or 'no moves'} | {state}>"
