"""The ordinary pack of 52 cards, from which either game's own can be made."""

from collections.abc import Collection
from dataclasses import dataclass

from cards.exercise import Choice, RulesKey
from cards.reasons import Reason, because

SUITS = "♠♥♣♦"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)


@dataclass(frozen=True, repr=False)
class French:
    rank: int
    suit: str

    @property
    def index(self) -> str:
        return {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}.get(self.rank, str(self.rank))

    def __repr__(self) -> str:
        return self.index + self.suit


def whole_suit(suit: str) -> tuple[French, ...]:
    return tuple(French(rank, suit) for rank in RANKS)


def sorting(suit: str, kept: Collection[French], told: Reason, pick_kept: bool) -> RulesKey:
    """For picking out of a suit the cards that a game plays with, or else the others."""
    cards = whole_suit(suit)
    faults: dict[Choice, Reason] = {
        card: because(
            "both", first=because("is-in-the-pack" if card in kept else "is-not-in-the-pack", card=card), second=told
        )
        for card in cards
    }
    return RulesKey(tuple(card for card in cards if (card in kept) == pick_kept), (told,), faults)
