"""The farmer's hand house rule: a player with only nines and tens may swap three cards with the kitty.

The deck has eight nines and tens, so there is at most one farmer at a time.
"""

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
    """Return a farmer's legal moves: a pass, or an exchange of any three cards."""
    return (PASS, *map(Exchange, combinations(sorted(hand, key=lambda card: card.index), EXCHANGED)))


def refuse_exchange(move: Move, hand: Sequence[Card]) -> IllegalMove | None:
    """Return the error that says why a move is illegal on the farmer's turn, or None if it is legal."""
    if isinstance(move, Exchange) and (missing := [card for card in move.cards if card not in hand]):
        return IllegalMove(CLAUSE, because("card-not-held", card=missing[0]), (missing[0],))
    return None if move in choices(hand) else IllegalMove(CLAUSE, because("exchange-or-pass"))


def check(rules: Rules, farmer: int | None, buried: Sequence[Card], all_given: bool) -> None:
    """Raise `ImpossiblePosition` if a reported exchange could not have happened.

    With `all_given`, `buried` must list all three cards. Otherwise it may list fewer.
    """
    if not rules.farmers_hand or farmer is None:
        raise ImpossiblePosition(because("no-exchange-now"))
    check_seat(farmer)
    fewest = EXCHANGED if all_given else 0
    if not LOW.issuperset(buried) or not fewest <= len(buried) <= EXCHANGED:
        raise ImpossiblePosition(because("not-a-farmers-hand"))
