"""Choosing trump (E2)."""

from dataclasses import dataclass, replace

from cards.errors import IllegalMove
from cards.euchre.engine.deck import Card, Suit
from cards.euchre.engine.moves import DEFEND, PASS, Bid
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.seats import partner_of
from cards.reasons import because

EVERY_BID = (PASS, *(Bid(suit, alone) for suit in Suit for alone in (False, True)))
TURNS_IN_A_ROUND = 4
DEALERS_FIRST_TURN, LAST_TURN = 3, 7
BIDS_AT_TURN = tuple(tuple(replace(bid, turn=turn) for bid in EVERY_BID) for turn in range(LAST_TURN + 1))
"""Every bid, legal or not, for each turn of the calling."""


@dataclass(frozen=True, slots=True)
class Contract:
    """What the calling settled."""

    maker: int
    trump: Suit
    alone: bool = False
    defender: int | None = None
    """Who defends alone."""

    @property
    def sitting_out(self) -> int | None:
        """A lone maker's partner (E2.6)."""
        return partner_of(self.maker) if self.alone else None

    @property
    def absent(self) -> tuple[int, ...]:
        """That seat, and a lone defender's partner."""
        if self.defender is None:
            return (partner_of(self.maker),) if self.alone else ()
        return partner_of(self.maker), partner_of(self.defender)


def refuse_bid(bid: Bid, passes: int, upcard: Card, rules: Rules) -> IllegalMove | None:
    """Why this bid may not be made after so many passes; None if it may."""
    if bid == DEFEND:
        return IllegalMove("E2.6", because("no-loner-to-defend"))
    if bid.suit is None:
        stuck = passes == LAST_TURN and rules.stick_the_dealer
        return IllegalMove("E2.4", because("dealer-is-stuck"), (upcard,)) if stuck else None
    if passes < TURNS_IN_A_ROUND and bid.suit != upcard.suit:
        return IllegalMove("E2.1", because("only-the-upcard-suit", upcard=upcard, suit=upcard.suit), (upcard,))
    if passes >= TURNS_IN_A_ROUND and bid.suit == upcard.suit:
        return IllegalMove("E2.3", because("suit-was-turned-down", upcard=upcard, suit=upcard.suit), (upcard,))
    if passes == 1 and rules.canadian_loner and not bid.alone:
        return IllegalMove("E2.6", because("must-go-alone"), (upcard,))
    return None


def dealer_takes_upcard(contract: Contract, upcard: Card, dealer: int) -> bool:
    """After an order in round one (E2.2), unless the dealer sits out (E2.7)."""
    return contract.trump == upcard.suit and dealer not in contract.absent
