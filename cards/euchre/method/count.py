"""The point count: what a hand adds up to in a suit, and what each seat needs in order to call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from cards.euchre.bidding import TURNS_IN_A_ROUND
from cards.euchre.bowers import left_bower, right_bower, sort_hand, suit_in_play
from cards.euchre.deck import Card, Rank, Suit
from cards.euchre.method.play import discard_from
from cards.euchre.moves import PASS, Bid
from cards.euchre.record import without
from cards.euchre.view import View
from cards.reasons import Reason, because


class Asset(StrEnum):
    RIGHT = "right"
    LEFT = "left"
    TRUMP = "trump"
    """Any other."""
    ACE = "ace"
    """Of a side suit."""
    VOID = "void"
    """A side suit that the hand lacks, if it has two trumps or more."""
    NEXT = "next"
    """The other suit of the upcard's colour, for the dealer's opponents."""


POINTS: Mapping[Asset, int] = {
    Asset.RIGHT: 8,
    Asset.LEFT: 5,
    Asset.TRUMP: 4,
    Asset.ACE: 2,
    Asset.VOID: 1,
    Asset.NEXT: 2,
}
TO_ORDER = (19, 11, 17, 13)
"""In round one, for each seat from the dealer's left."""
TO_NAME = 10
"""In round two."""
TO_GO_ALONE = 19

Item = tuple[Asset, Card | Suit]


@dataclass(frozen=True)
class Tally:
    trump: Suit
    items: tuple[Item, ...]
    discard: Card | None = None
    """A dealer counts the five cards that are left after taking the upcard."""

    @property
    def total(self) -> int:
        return sum(POINTS[asset] for asset, _ in self.items)


def tally(hand: Sequence[Card], upcard: Card, turn: int, trump: Suit) -> Tally:
    """The count of a hand at a turn of the calling, 0 to 7."""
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
    """One for each suit that may be called, the highest first."""
    suits = dict.fromkeys(move.suit for move in view.legal_moves() if isinstance(move, Bid) and move.suit)
    return sorted((tally(view.hand, view.upcard, len(view.bids), suit) for suit in suits), key=lambda own: -own.total)


def to_call(turn: int) -> int:
    return TO_ORDER[turn] if turn < TURNS_IN_A_ROUND else TO_NAME


def cited(view: View) -> tuple[Bid, Reason]:
    best, legal, needed = tallies(view)[0], view.legal_moves(), to_call(len(view.bids))
    facts = {"total": best.total, "suit": best.trump}
    if best.total >= TO_GO_ALONE:
        return Bid(best.trump, alone=True), because("method-goes-alone", **facts, needed=TO_GO_ALONE)
    if PASS not in legal:
        return Bid(best.trump), because("method-is-stuck", **facts, needed=TO_GO_ALONE)
    if Bid(best.trump) not in legal:  # The Canadian rule: alone, or not at all.
        needed = TO_GO_ALONE
    if best.total >= needed:
        return Bid(best.trump), because("method-calls", **facts, needed=needed)
    return PASS, because("method-passes", **facts, needed=needed)


def _asset(card: Card, trump: Suit) -> Asset | None:
    if suit_in_play(card, trump) != trump:
        return Asset.ACE if card.rank == Rank.ACE else None
    return {right_bower(trump): Asset.RIGHT, left_bower(trump): Asset.LEFT}.get(card, Asset.TRUMP)
