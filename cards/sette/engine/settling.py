"""Settles each pile against the dealer's: who wins, and how much (S5)."""

from cards.sette.engine.counting import Kind, Worth
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.rules import Rules

PAYS = {Kind.ORDINARY: 1, Kind.AMBLE: 2, Kind.DOUBLE_SEVEN: 4, Kind.BUST: 2}
"""How many bets each kind of pile is paid when it wins. The bust here is a hidden one."""


def beats(pile: Worth, dealer: Worth, rules: Rules) -> bool:
    if Kind.BUST in (dealer.kind, pile.kind):
        return dealer.kind is Kind.BUST
    if rules.amble_outranks and pile.kind.is_amble:
        return not dealer.kind.is_amble
    return pile.halves > dealer.halves


def bets_won(pile: Worth, dealer: Worth, rules: Rules) -> int:
    """Return the bets won by a pile that stood or declared an amblé. The number is negative when it loses."""
    if beats(pile, dealer, rules):
        return PAYS[pile.kind]
    if pile.kind.is_amble:
        return -1
    return -max(PAYS[pile.kind], PAYS[dealer.kind] if rules.dealer_collects_more else 1)


def counters_won(pile: Pile, dealer: Worth, rules: Rules) -> int:
    """Return the counters won by any finished pile. A declared bust or a sit-out loses its bet."""
    if pile.status in (Status.BUST, Status.SAT_OUT):
        return -pile.bet
    return pile.bet * bets_won(pile.worth(rules), dealer, rules)
