"""The method's point count for bidding: what a hand adds up to in a suit, and what each seat needs to call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from cards.euchre.engine.bidding import TURNS_IN_A_ROUND
from cards.euchre.engine.bowers import left_bower, right_bower, sort_hand, suit_in_play
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.euchre.engine.moves import PASS, Bid
from cards.euchre.engine.public_state import without
from cards.euchre.engine.view import View
from cards.euchre.method.play import discard_from
from cards.reasons import Reason, because


class Asset(StrEnum):
    """A feature of a hand that earns points in the count."""

    RIGHT = "right"
    LEFT = "left"
    TRUMP = "trump"
    """A trump that is not a bower."""
    ACE = "ace"
    """An ace that is not trump."""
    VOID = "void"
    """An off-suit that the hand lacks, if it has two or more trump."""
    NEXT = "next"
    """The other suit of the upcard's color, for the dealer's opponents."""


POINTS: Mapping[Asset, int] = {
    Asset.RIGHT: 8,
    Asset.LEFT: 5,
    Asset.TRUMP: 4,
    Asset.ACE: 2,
    Asset.VOID: 1,
    Asset.NEXT: 2,
}
TO_ORDER = (19, 11, 17, 13)
"""The count needed to order it up in round one, for each seat from the dealer's left."""
TO_NAME = 10
"""The count needed to name a suit in round two."""
TO_GO_ALONE = 19
TO_GO_ALONE_AT = {2: 21, 4: 18}
"""The count needed to go alone at the two turns that differ: third seat in round one, and first seat in round two."""
LONE_ACE = 3
"""What an off ace counts toward going alone."""

Item = tuple[Asset, Card | Suit]


@dataclass(frozen=True)
class Tally:
    """The count of one hand with one suit as trump, item by item."""

    trump: Suit
    items: tuple[Item, ...]
    discard: Card | None = None
    """The card that a dealer would discard. A dealer counts the five that are left after taking the upcard."""

    @property
    def total(self) -> int:
        return sum(POINTS[asset] for asset, _ in self.items)

    @property
    def lone_total(self) -> int:
        """The count for going alone. Next adds nothing, because its bonus stands for the partner's help."""
        points = {**POINTS, Asset.ACE: LONE_ACE, Asset.NEXT: 0}
        return sum(points[asset] for asset, _ in self.items)


def tally(hand: Sequence[Card], upcard: Card, turn: int, trump: Suit) -> Tally:
    """Count a hand for one trump suit at a turn of the bidding, 0 to 7."""
    discard = None
    if turn == TURNS_IN_A_ROUND - 1:
        discard = discard_from((*hand, upcard), trump)
        hand = without((*hand, upcard), discard)
    items: list[Item] = [(asset, card) for card in sort_hand(hand, trump) if (asset := _asset(card, trump))]
    suits = [suit_in_play(card, trump) for card in hand]
    if suits.count(trump) >= 2:
        items += [(Asset.VOID, suit) for suit in Suit if suit not in suits]
    if trump == upcard.suit.same_colour and turn % 2 == 0:
        items.append((Asset.NEXT, trump))
    return Tally(trump, tuple(items), discard)


def tallies(view: View) -> list[Tally]:
    """Count the hand in each suit that may be called, and return the highest count first."""
    suits = dict.fromkeys(move.suit for move in view.legal_moves() if isinstance(move, Bid) and move.suit)
    return sorted(
        (tally(view.hand, view.upcard, len(view.bids), suit) for suit in suits), key=lambda counted: -counted.total
    )


def to_call(turn: int) -> int:
    """Return the count needed to call at a turn of the bidding, 0 to 7."""
    return TO_ORDER[turn] if turn < TURNS_IN_A_ROUND else TO_NAME


def to_go_alone(turn: int) -> int:
    """Return the count needed to go alone at a turn of the bidding, 0 to 7."""
    return TO_GO_ALONE_AT.get(turn, TO_GO_ALONE)


def jack_to_wait_with(hand: Sequence[Card], counted: Tally) -> Card | None:
    """Return a jack of the other color, if the hand has one and its trump are too thin to give up that future bower."""
    trump = [asset for asset, _ in counted.items if asset in (Asset.RIGHT, Asset.LEFT, Asset.TRUMP)]
    if len(trump) >= 3 or Asset.RIGHT in trump:
        return None
    return next((card for card in hand if card.rank == Rank.JACK and card.suit.is_red != counted.trump.is_red), None)


def cited(view: View) -> tuple[Bid, Reason]:
    """Return the method's bid, which knows its turn and so its words, and the reason for it."""
    bid, reason = _choose_bid(view)
    return replace(bid, turn=len(view.bids)), reason


def _choose_bid(view: View) -> tuple[Bid, Reason]:
    best = tallies(view)[0]
    legal = view.legal_moves()
    turn = len(view.bids)
    suit = best.trump
    needed = to_call(turn)
    lone = {"suit": suit, "total": best.lone_total, "needed": to_go_alone(turn)}
    if best.lone_total >= to_go_alone(turn):
        return Bid(suit, alone=True), because("method-goes-alone", **lone)
    if PASS not in legal:
        return Bid(suit), because("method-is-stuck", suit=suit, total=best.total)
    if Bid(suit) not in legal:  # The Canadian rule: alone, or not at all.
        return PASS, because("method-passes", **lone)
    if best.total < needed:
        return PASS, because("method-passes", suit=suit, total=best.total, needed=needed)
    if jack := jack_to_wait_with(view.hand, best):
        return PASS, because("method-waits", suit=suit, card=jack)
    return Bid(suit), because("method-calls", suit=suit, total=best.total, needed=needed)


def _asset(card: Card, trump: Suit) -> Asset | None:
    if suit_in_play(card, trump) != trump:
        return Asset.ACE if card.rank == Rank.ACE else None
    return {right_bower(trump): Asset.RIGHT, left_bower(trump): Asset.LEFT}.get(card, Asset.TRUMP)
