"""Builds a `View` from what one player can report: their hand, the upcard and the moves that they saw."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cards.errors import IllegalMove, ImpossiblePosition
from cards.euchre.engine import farmers_hand
from cards.euchre.engine.deck import HAND_SIZE, Card, Cards, read_card, read_cards
from cards.euchre.engine.moves import PASS, Move, read_moves
from cards.euchre.engine.public_state import Phase, PublicState
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.seats import check_seat, left_of
from cards.euchre.engine.view import View
from cards.reasons import because
from cards.text import refuse_duplicates


def view_from(
    hand: Cards,
    upcard: Card | str,
    seat: int,
    dealer: int = 3,
    moves: str | Iterable[Move | str] = (),
    rules: Rules = STANDARD,
    *,
    farmer: int | None = None,
    buried: Cards = (),
) -> View:
    """Build a player's view from their hand, the upcard and the moves so far.

    `hand` is as it was dealt, or as it is now. `moves` has the discard only if this seat is the dealer.

    After an exchange, name the `farmer`. If that is this seat, give the new hand, and the three cards as `buried`.
    Without a farmer, the moves of a seat that has a farmer's hand begin with its `pass`.

    >>> from cards import euchre
    >>> view = euchre.view_from("JH JD AH KH AS", upcard="9H", seat=1, moves="pass")
    >>> view.legal_moves()
    (pass, call H, alone H)
    """
    held = read_cards(hand)
    seen_moves = read_moves(moves)
    buried_cards = read_cards(buried)
    if farmer is not None or buried_cards:
        farmers_hand.check(rules, farmer, buried_cards, farmer == seat)
        refuse_duplicates([*buried_cards, *held, *{read_card(upcard)} - {*held}])
    start = View(
        rules=rules,
        dealer=dealer,
        upcard=read_card(upcard),
        turn=left_of(check_seat(dealer)),
        seat=check_seat(seat),
        hand=(),
        farmer=farmer,
        buried=buried_cards,
    )
    if rules.farmers_hand and farmer is None and _was_offered_exchange(start, held, seen_moves):
        if not seen_moves:
            return replace(start, phase=Phase.EXCHANGE, turn=seat).holding(held)
        seen_moves = seen_moves[1:]
    end, put_down = _replay(start, seen_moves)
    if start.upcard in held and not (end.upcard_taken and seat == dealer):
        raise ImpossiblePosition(because("duplicate-card", card=start.upcard))
    dealt = tuple(sorted({*held, *put_down} - {start.upcard}, key=lambda card: card.index))
    if len(dealt) != HAND_SIZE:
        if len(held) == HAND_SIZE and start.upcard not in held:
            missing = next(card for card in put_down if card in dealt and card not in held)
            raise ImpossiblePosition(because("card-not-held", card=missing))
        raise ImpossiblePosition(because("wrong-hand-size", seat=seat, count=len(dealt), cards=dealt))
    view = start.holding(dealt)
    for move in seen_moves:
        view = view.after(move)
    return view


def _was_offered_exchange(start: View, held: Sequence[Card], moves: Sequence[Move]) -> bool:
    """Return whether the seat was dealt a farmer's hand, and has passed it or has yet to choose."""
    if moves[:1] not in ((), (PASS,)) or not farmers_hand.LOW.issuperset({*held} - {start.upcard}):
        return False
    try:
        _, put_down = _replay(start, moves[1:])
        dealt = {*held, *put_down} - {start.upcard}
        return farmers_hand.is_farmers(list(dealt))
    except IllegalMove:
        return False


def _replay(start: View, moves: Iterable[Move]) -> tuple[PublicState, list[Card]]:
    """Replay the moves, and return the public state and the cards that this seat played or discarded."""
    record = start
    put_down = []
    for move in moves:
        if not isinstance(move, Card) or record.turn != start.seat or record.phase not in (Phase.DISCARD, Phase.PLAY):
            record = record.holding(()).after(move)
        else:
            put_down.append(move)
            record = record.holding((move,)).after(move)
    return record, put_down
