"""The rules that a table may choose. The defaults are Casa Ferri's."""

from dataclasses import dataclass, fields

from cards.errors import ImpossiblePosition
from cards.reasons import because

LARGEST_BET = 100
PEOPLE = range(2, 9)
"""How many people may sit at a table, the dealer included (S2.2)."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The house rules of one table. Each field names its clause in the rule book.

    >>> from cards import sette
    >>> sette.Round.from_deck("3c Fs", rules=sette.Rules(max_bet=3)).legal_moves()
    (bet 1, bet 2, bet 3)
    """

    traditional_matta: bool = False
    """The matta is ½ or a whole number, and not any half step (S1.4)."""
    ties_draw_again: bool = True
    """A tie in the draw for the bank is drawn again (S2.1). Otherwise the first to draw the highest card wins."""
    dealer_looks_first: bool = False
    """The dealer sees their own card before their turn (S2.3)."""
    min_bet: int = 1
    max_bet: int = 10
    bets_come_first: bool = True
    """All bet before anyone plays (S2.4). Otherwise each bets and then plays."""
    sit_out: bool = True
    """A player whose first card is a 5 may sit the round out (S2.5)."""
    swap: bool = True
    """A player or the dealer whose first card is a 4 may swap it for a new card (S2.6, S4.1)."""
    swap_again: bool = True
    """A player's new card is a first card, to be swapped or sat out in its turn (S2.6)."""
    dealer_swaps_again: bool = True
    """The dealer may swap again if the new card is also a 4 (S4.1)."""
    deck_carries_over: bool = True
    """The deck is not shuffled until the matta is dealt (S2.8). Otherwise it is fresh every round."""
    covered_draw: bool = True
    """A player may draw face down, which turns the earlier covered card up (S3.2)."""
    bluff: bool = True
    """A player may stand on a bust pile (S3.5)."""
    bluff_needs_cover: bool = True
    """A player may stand on a bust pile only while its face-up cards are under 7½ (S3.5)."""
    ace_as_figure: bool = True
    """A player may count a lone ace as ½, and then takes exactly one covered card (S3.6)."""
    split: bool = True
    """A player may split two figures into two piles, each with the same bet (S3.7)."""
    both_piles_are_new: bool = True
    """Both piles of a split begin with a covered draw. Otherwise only the second must (S3.7)."""
    most_piles: int = 4
    """The most piles that one player may have by splitting (S3.8)."""
    matta_makes_amble: bool = True
    """The matta and one other card can make an amblé (S3.9)."""
    amble_after_split: bool = True
    """A pile that came from a split can make an amblé (S3.9)."""
    double_seven: bool = True
    """Two sevens alone count as 7½ and win four bets, instead of going bust (S3.10)."""
    matta_makes_double_seven: bool = False
    """The matta and a seven make a double seven (S3.10)."""
    must_stand_on_the_top: bool = True
    """A longer pile that makes 7½ may not draw (S3.11)."""
    dealer_always_plays: bool = False
    """The dealer plays even when every pile is a declared bust or has sat out (S4.2)."""
    amble_outranks: bool = False
    """An amblé beats the dealer's longer 7½ (S5.6)."""
    dealer_collects_more: bool = True
    """The dealer's amblé or double seven collects extra bets (S5.7). A hidden bust loses two either way."""
    bank_moves: bool = True
    """A player who makes an amblé takes the bank (S6.1)."""
    losing_amble_takes_bank: bool = True
    """An amblé takes the bank even if it lost (S6.1)."""
    dealer_amble_keeps_bank: bool = True
    """A dealer who also makes an amblé keeps the bank (S6.1)."""
    rounds_after_last_call: int = 1
    """How many more rounds are dealt once the last round is called (S6.2)."""

    def __post_init__(self) -> None:
        ranges = {"most_piles": (2, 4), "rounds_after_last_call": (0, 9), "min_bet": (1, LARGEST_BET)}
        for field in fields(self):
            value = getattr(self, field.name)
            least, most = ranges.get(field.name, (self.min_bet, LARGEST_BET))
            if field.type is bool and not isinstance(value, bool):
                raise ImpossiblePosition(because("rule-is-a-switch", rule=field.name, text=repr(value)))
            if field.type is int and (type(value) is not int or not least <= value <= most):
                facts = {"rule": field.name, "text": repr(value), "least": least, "most": most}
                raise ImpossiblePosition(because("rule-out-of-range", **facts))

    @classmethod
    def classic(cls) -> "Rules":
        """Return the rules of the plain game, for which exact figures are published (S7)."""
        off = ("sit_out", "swap", "covered_draw", "bluff", "ace_as_figure", "split", "double_seven")
        return cls(
            traditional_matta=True,
            amble_outranks=True,
            dealer_collects_more=False,
            deck_carries_over=False,
            **dict.fromkeys(off, False),
        )


CASA_FERRI = Rules()
