"""Facts that are put into words as a player would say them: a rough chance, and the cards that a call rests on."""

from dataclasses import dataclass, replace

from cards.euchre.engine.bowers import is_bower, trumps_in
from cards.euchre.engine.deck import HAND_SIZE, Card, Suit
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.view import View
from cards.euchre.players.book_player import side_aces


class Roughly(float):
    """A chance that is said as "about one time in three", and not as a percentage."""


@dataclass(frozen=True)
class Holding:
    """The trump and off aces that a player would have if a suit were trump."""

    suit: Suit
    trumps: tuple[Card, ...]
    aces: tuple[Card, ...]
    with_upcard: bool
    """Whether the player is the dealer, and the upcard is counted."""
    as_weakness: bool = False
    """Whether it is said as what the player lacks, such as "only two trump and no bower"."""

    @classmethod
    def of(cls, view: View, suit: Suit) -> "Holding":
        """Return what the viewer would hold. A dealer who picks up keeps the five best of these cards."""
        with_upcard = view.phase is Phase.FIRST_ROUND and view.seat == view.dealer
        cards = (*view.hand, view.upcard) if with_upcard else view.hand
        trumps = trumps_in(cards, suit)[:HAND_SIZE]
        return cls(suit, trumps, side_aces(cards, suit)[: HAND_SIZE - len(trumps)], with_upcard)

    @property
    def bowers(self) -> tuple[Card, ...]:
        return tuple(card for card in self.trumps if is_bower(card, self.suit))

    @property
    def is_thin(self) -> bool:
        """Whether it falls short of three trump including a bower."""
        return len(self.trumps) < 3 or not self.bowers

    @property
    def weakness(self) -> "Holding":
        """The same cards, to be said as what they lack if they are thin."""
        return replace(self, as_weakness=self.is_thin)

    def __str__(self) -> str:
        return " ".join(map(str, (*self.trumps, *self.aces))) or "nothing"
