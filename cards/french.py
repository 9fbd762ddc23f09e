"""The ordinary deck of 52 French-suited cards, from which either game's deck can be made."""

from collections.abc import Collection
from dataclasses import dataclass

from cards.exercise import Choice, RulesKey
from cards.reasons import Reason, because

SUITS = "♠♥♣♦"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)


@dataclass(frozen=True, repr=False)
class French:
    """One card of the ordinary deck."""

    rank: int
    suit: str

    @property
    def index(self) -> str:
        """Return the rank as it is printed in the card's corner."""
        return {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}.get(self.rank, str(self.rank))

    def __repr__(self) -> str:
        return self.index + self.suit


def whole_suit(suit: str) -> tuple[French, ...]:
    return tuple(French(rank, suit) for rank in RANKS)


def sorting(suit: str, kept: Collection[French], explanation: Reason, pick_kept: bool) -> RulesKey:
    """Make the answer key for sorting one suit into the cards that a game keeps and those that it leaves out.

    The learner picks the kept cards if `pick_kept` is true, and the others if not.
    """
    cards = whole_suit(suit)
    faults: dict[Choice, Reason] = {
        card: because(
            "both",
            first=because("is-in-the-pack" if card in kept else "is-not-in-the-pack", card=card),
            second=explanation,
        )
        for card in cards
    }
    return RulesKey(tuple(card for card in cards if (card in kept) == pick_kept), (explanation,), faults)
