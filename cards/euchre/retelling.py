"""A view built from what one player can tell: their hand, the upcard and the moves that they saw."""

from collections.abc import Iterable

from cards.errors import ImpossiblePosition
from cards.euchre.deck import HAND_SIZE, Card, Cards, read_card, read_cards
from cards.euchre.moves import Bid, Move, read_moves
from cards.euchre.record import Phase, Record
from cards.euchre.rules import STANDARD, Rules
from cards.euchre.seats import check_seat, left_of
from cards.euchre.view import View
from cards.reasons import because


def view_from(
    hand: Cards,
    upcard: Card | str,
    seat: int,
    dealer: int = 3,
    moves: str | Iterable[Move | str] = (),
    rules: Rules = STANDARD,
) -> View:
    """`hand` is as it was dealt, or as it is now. `moves` has the discard only if this seat is the dealer."""
    held, seen = read_cards(hand), read_moves(moves)
    start = View(
        rules=rules,
        dealer=dealer,
        upcard=read_card(upcard),
        turn=left_of(check_seat(dealer)),
        seat=check_seat(seat),
        hand=(),
    )
    end, own = _own_cards(start, seen)
    if start.upcard in held and not (end.upcard_taken and seat == dealer):
        raise ImpossiblePosition(because("duplicate-card", card=start.upcard))
    dealt = tuple(sorted({*held, *own} - {start.upcard}, key=lambda card: card.index))
    if len(dealt) != HAND_SIZE:
        if len(held) == HAND_SIZE and start.upcard not in held:
            raise ImpossiblePosition(
                because("card-not-held", card=next(card for card in own if card in dealt and card not in held))
            )
        raise ImpossiblePosition(because("wrong-hand-size", seat=seat, count=len(dealt), cards=dealt))
    view = start.holding(dealt)
    for move in seen:
        view = view.after(move)
    return view


def _own_cards(start: View, moves: Iterable[Move]) -> tuple[Record, list[Card]]:
    """The record after the moves, and the cards that this seat put down on the way."""
    record, own = start, []
    for move in moves:
        if isinstance(move, Bid) or record.turn != start.seat or record.phase not in (Phase.DISCARD, Phase.PLAY):
            record = record.holding(()).after(move)
        else:
            own.append(move)
            record = record.holding((move,)).after(move)
    return record, own
