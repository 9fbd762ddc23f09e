"""The rules that a table may choose. The defaults are Casa Ferri's."""

from dataclasses import dataclass, fields

from cards.errors import ImpossiblePosition
from cards.reasons import because

LARGEST_BET = 100
PEOPLE = range(2, 9)
"""At a table, the dealer included (S2.2)."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    traditional_matta: bool = False
    """The matta is ½ or a whole number, and not any half step (S1.4)."""
    ties_draw_again: bool = True
    """In a draw for the bank (S2.1). Otherwise the first to have drawn the highest card has it."""
    dealer_looks_first: bool = False
    """The dealer sees their own card before their turn (S2.3)."""
    min_bet: int = 1
    max_bet: int = 10
    bets_come_first: bool = True
    """All bet before anyone plays (S2.4). Otherwise each bets and then plays."""
    sit_out: bool = True
    """With a 5 (S2.5)."""
    swap: bool = True
    """A 4, for players and the dealer (S2.6, S4.1)."""
    swap_again: bool = True
    """A player's new card is a first card, to be swapped or sat out in its turn (S2.6)."""
    dealer_swaps_again: bool = True
    """S4.1."""
    deck_carries_over: bool = True
    """Until the matta is dealt (S2.8). Otherwise it is fresh every round."""
    covered_draw: bool = True
    """A player may draw face down, which turns the earlier covered card up (S3.2)."""
    bluff: bool = True
    """A player may stand on a bust pile (S3.5)."""
    bluff_needs_cover: bool = True
    """But only while its face-up cards are under 7½ (S3.5)."""
    ace_as_figure: bool = True
    """S3.6."""
    split: bool = True
    """S3.7."""
    both_piles_are_new: bool = True
    """Otherwise the pile that was split need not begin with a covered card (S3.7)."""
    most_piles: int = 4
    """S3.8."""
    matta_makes_amble: bool = True
    """S3.9."""
    amble_after_split: bool = True
    """S3.9."""
    double_seven: bool = True
    """S3.10."""
    matta_makes_double_seven: bool = False
    """S3.10."""
    must_stand_on_the_top: bool = True
    """A longer pile that makes 7½ may not draw (S3.11)."""
    dealer_always_plays: bool = False
    """Even when every pile is a declared bust, or all sat out (S4.2)."""
    amble_outranks: bool = False
    """An amblé beats the dealer's longer 7½ (S5.6)."""
    dealer_collects_more: bool = True
    """With an amblé or a double seven (S5.7). A hidden bust loses two bets either way."""
    bank_moves: bool = True
    """S6.1."""
    losing_amble_takes_bank: bool = True
    """S6.1."""
    dealer_amble_keeps_bank: bool = True
    """S6.1."""
    rounds_after_last_call: int = 1
    """S6.2."""

    def __post_init__(self) -> None:
        ranges = {"most_piles": (2, 4), "rounds_after_last_call": (0, 9), "min_bet": (1, LARGEST_BET)}
        for field in fields(self):
            value, (least, most) = getattr(self, field.name), ranges.get(field.name, (self.min_bet, LARGEST_BET))
            if field.type is bool and not isinstance(value, bool):
                raise ImpossiblePosition(because("rule-is-a-switch", rule=field.name, text=repr(value)))
            if field.type is int and (type(value) is not int or not least <= value <= most):
                facts = {"rule": field.name, "text": repr(value), "least": least, "most": most}
                raise ImpossiblePosition(because("rule-out-of-range", **facts))

    @classmethod
    def classic(cls) -> "Rules":
        """The plain game, for which exact figures are published (S7)."""
        off = ("sit_out", "swap", "covered_draw", "bluff", "ace_as_figure", "split", "double_seven")
        return cls(
            traditional_matta=True,
            amble_outranks=True,
            dealer_collects_more=False,
            deck_carries_over=False,
            **dict.fromkeys(off, False),
        )


CASA_FERRI = Rules()
