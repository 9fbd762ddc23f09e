"""What the advisor is told about the other players, beyond what a view shows: their styles and some of their cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from cards.errors import ImpossiblePosition
from cards.euchre.engine.bowers import suit_in_play
from cards.euchre.engine.deck import HAND_SIZE, Card, Cards, read_cards
from cards.euchre.engine.seats import SEATS, Place, check_seat
from cards.euchre.engine.view import View
from cards.reasons import Reason, because


class OrdinaryStyle(StrEnum):
    """A style that a user can name. A table where the other three all have one of them is an ordinary table."""

    SOUND = "sound"
    BOOK = "book"
    CAUTIOUS = "cautious"
    LOOSE = "loose"


ORDINARY_STYLES: tuple[str, ...] = tuple(OrdinaryStyle)
Mix = tuple[tuple[str, float], ...]
"""The chance that a player has each style, by its name. It is empty if nothing is known about them."""
Given = Mapping[int, Cards | Card]
Styles = Mapping[int, str]


@dataclass(frozen=True)
class Assumptions:
    """What is taken to be true of each seat. The default assumes the usual mix of styles, and no cards."""

    styles: tuple[Mix, ...] = ((),) * len(SEATS)
    dealt: tuple[tuple[Card, ...], ...] = ((),) * len(SEATS)
    """The cards that each seat is said to have been dealt."""
    is_unknown_table: bool = False
    """Whether a move gets the mildest of its grades at the ordinary tables. Seats that have a style keep it."""

    @classmethod
    def of(cls, view: View, given: Given | None, styles: Styles | None) -> "Assumptions":
        """Read the arguments of `advise`. Raise a `Refusal` that gives the cause if they cannot hold in this view."""
        dealt = {check_seat(seat): _cards(cards) for seat, cards in _by_seat("given", given).items()}
        named = {check_seat(seat): _style(name) for seat, name in _by_seat("styles", styles).items()}
        if view.seat in named:
            raise ImpossiblePosition(because("own-style"))
        for seat, cards in dealt.items():
            if fault := _fault_in(view, seat, cards, dealt):
                raise ImpossiblePosition(fault)
        return cls(
            styles=tuple(((named[seat], 1.0),) if seat in named else () for seat in SEATS),
            dealt=tuple(dealt.get(seat, ()) for seat in SEATS),
            is_unknown_table=len(named) < len(SEATS) - 1,
        )


USUAL, UNKNOWN_TABLE = Assumptions(), Assumptions(is_unknown_table=True)


def _by_seat(argument: str, value: object) -> Mapping[int, object]:
    if not isinstance(value, Mapping | None):
        raise ImpossiblePosition(because("needs-a-dict-by-seat", text=argument))
    return value or {}


def _cards(cards: object) -> tuple[Card, ...]:
    return read_cards(cards if isinstance(cards, str | list | tuple | set | frozenset) else str(cards))


def _style(name: object) -> str:
    style = str(name).strip().casefold()
    if style not in ORDINARY_STYLES:
        raise ImpossiblePosition(because("no-such-style", text=str(name)[:40]))
    return style


def _fault_in(view: View, seat: int, cards: tuple[Card, ...], dealt: Mapping[int, tuple[Card, ...]]) -> Reason | None:
    """Return why a seat cannot have been dealt these cards, or None if it can."""
    who = Place.of(seat, view.seat)
    holders = {card: player for player, card in view.plays}
    holders |= {card: view.seat for card in (*view.hand, view.discard) if card}
    for card in cards:
        if card == view.upcard:
            return because("given-is-the-upcard", card=card)
        if card in view.buried:
            return because("given-is-buried", card=card)
        if holders.get(card, seat) != seat:
            return because("given-is-elsewhere", card=card, who=Place.of(holders[card], view.seat))
        if seat == view.seat and card not in holders:
            return because("given-is-not-yours", card=card)
        if any(card in others for other, others in dealt.items() if other != seat):
            return because("given-twice", card=card)
    unplayed = [card for card in cards if card not in holders]
    in_a_void = [card for card in unplayed if suit_in_play(card, view.trump) in view.voids(seat)]
    may_have_discarded_one = view.upcard_taken and seat == view.dealer
    if len(in_a_void) > may_have_discarded_one:
        return because("given-in-a-void", who=who, suit=suit_in_play(in_a_void[-1], view.trump), card=in_a_void[-1])
    played = [card for player, card in view.plays if player == seat and card != view.upcard]
    if len(played) + len(unplayed) > HAND_SIZE:
        return because("given-too-many", who=who, count=len(played) + len(unplayed))
    return None
