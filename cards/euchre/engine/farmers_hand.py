"""The farmer's hand. The deck has eight nines and tens, so a deal has one farmer at most."""

from collections.abc import Sequence
from itertools import combinations

from cards.errors import IllegalMove, ImpossiblePosition
from cards.euchre.engine.deck import DECK, HAND_SIZE, KITTY_SIZE, Card, Rank
from cards.euchre.engine.moves import PASS, Exchange, Move
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.seats import check_seat
from cards.reasons import because

CLAUSE = "H6"
LOW = frozenset(card for card in DECK if card.rank <= Rank.TEN)
EXCHANGED = KITTY_SIZE - 1
KEPT = HAND_SIZE - EXCHANGED


def is_farmers(hand: Sequence[Card]) -> bool:
    return len(hand) == HAND_SIZE and LOW.issuperset(hand)


def choices(hand: Sequence[Card]) -> tuple[Move, ...]:
    return (PASS, *map(Exchange, combinations(sorted(hand, key=lambda card: card.index), EXCHANGED)))


def refuse_exchange(move: Move, hand: Sequence[Card]) -> IllegalMove | None:
    """For the farmer's own turn."""
    if isinstance(move, Exchange) and (missing := [card for card in move.cards if card not in hand]):
        return IllegalMove(CLAUSE, because("card-not-held", card=missing[0]), (missing[0],))
    return None if move in choices(hand) else IllegalMove(CLAUSE, because("exchange-or-pass"))


def check(rules: Rules, farmer: int | None, buried: Sequence[Card], all_given: bool) -> None:
    """Refuse an account of an exchange that cannot have been."""
    if not rules.farmers_hand or farmer is None:
        raise ImpossiblePosition(because("no-exchange-now"))
    check_seat(farmer)
    if not LOW.issuperset(buried) or not EXCHANGED * all_given <= len(buried) <= EXCHANGED:
        raise ImpossiblePosition(because("not-a-farmers-hand"))
