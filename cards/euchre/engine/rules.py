"""`Rules`: the house rules that a table may choose."""

from dataclasses import dataclass

from cards.errors import ImpossiblePosition
from cards.reasons import because

MOST_POINTS = 99
LONE_DEFENCE_POINTS = 4


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A choice of house rules. The defaults are the standard game.

    >>> from cards import euchre
    >>> rules = euchre.Rules(stick_the_dealer=False)
    >>> euchre.Deal.from_seed(1, rules=rules).after_all(["pass"] * 8).points
    (0, 0)
    """

    stick_the_dealer: bool = True
    """The dealer may not pass in round two (E2.4). Otherwise eight passes void the deal (E2.5)."""
    deal_in_packets: bool = False
    """Deal in threes and twos, as many clubs do, and not singly (E1.3)."""
    lead_left_of_loner: bool = False
    """Against a lone maker, the player on their left leads first."""
    canadian_loner: bool = False
    """The dealer's partner may order up only by going alone."""
    lone_march_points: int = 4
    lone_euchre_points: int = 2
    defend_alone: bool = False
    """Against a lone maker, each defender in turn may `defend` alone, or `pass`."""
    farmers_hand: bool = False
    """Before the calling, a player with only nines and tens may `exchange` three cards for the kitty's, or `pass`."""

    def __post_init__(self) -> None:
        for rule in ("lone_march_points", "lone_euchre_points"):
            points = getattr(self, rule)
            if type(points) is not int or not 0 <= points <= MOST_POINTS:
                facts = {"rule": rule, "text": repr(points)[:20], "least": 0, "most": MOST_POINTS}
                raise ImpossiblePosition(because("rule-out-of-range", **facts))


STANDARD = Rules()
