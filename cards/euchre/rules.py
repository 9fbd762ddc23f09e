"""The rules that a table may choose."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Rules:
    stick_the_dealer: bool = True
    """The dealer may not pass in round two (E2.4). Otherwise eight passes void the deal (E2.5)."""
    deal_in_packets: bool = False
    """Deal in threes and twos, as many clubs do, and not singly (E1.3)."""


STANDARD = Rules()
