"""The rules for choosing trump (E2): which bids are legal, and the contract that results."""

from dataclasses import dataclass, replace
from functools import lru_cache

from cards.errors import IllegalMove
from cards.euchre.engine.deck import Card, Suit
from cards.euchre.engine.moves import DEFEND, PASS, Bid
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.seats import partner_of
from cards.reasons import because

EVERY_BID = (PASS, *(Bid(suit, alone) for suit in Suit for alone in (False, True)))
TURNS_IN_A_ROUND = 4
DEALERS_FIRST_TURN = 3
LAST_TURN = 7
BIDS_AT_TURN = tuple(tuple(replace(bid, turn=turn) for bid in EVERY_BID) for turn in range(LAST_TURN + 1))
"""Every bid, legal or not, for each turn of the calling."""


@dataclass(frozen=True, slots=True)
class Contract:
    """The outcome of the bidding: who called which suit, and who plays alone."""

    maker: int
    trump: Suit
    alone: bool = False
    defender: int | None = None
    """The seat that defends alone, if any."""

    @property
    def sitting_out(self) -> int | None:
        """The partner of a maker who goes alone (E2.6), or None."""
        return partner_of(self.maker) if self.alone else None

    @property
    def absent(self) -> tuple[int, ...]:
        """All the seats that sit out: a lone maker's partner, and a lone defender's partner."""
        if self.defender is None:
            return (partner_of(self.maker),) if self.alone else ()
        return partner_of(self.maker), partner_of(self.defender)


def refuse_bid(bid: Bid, passes: int, upcard: Card, rules: Rules) -> IllegalMove | None:
    """Return the error that says why a bid is illegal after this many passes, or None if it is legal."""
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


@lru_cache(maxsize=4096)
def legal_bids(passes: int, upcard: Card, rules: Rules) -> tuple[Bid, ...]:
    """Return the bids that are legal after this many passes."""
    return tuple(bid for bid in BIDS_AT_TURN[passes] if refuse_bid(bid, passes, upcard, rules) is None)


def dealer_takes_upcard(contract: Contract, upcard: Card, dealer: int) -> bool:
    """Return whether the dealer picks up the upcard: after an order in round one (E2.2), unless sitting out (E2.7)."""
    return contract.trump == upcard.suit and dealer not in contract.absent
