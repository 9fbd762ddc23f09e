"""The house rules that a table is offered, and how to tell a player of them."""

from collections.abc import Mapping, Sequence
from dataclasses import fields

from cards.reasons import Reason, because
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.setup import changed

CHOICES: Mapping[str, Sequence[int]] = {
    **{field.name: (False, True) for field in fields(Rules) if field.type is bool},
    "most_piles": range(2, 5),
    "min_bet": (1, 2, 5),
    "max_bet": (5, 10, 20),
    "rounds_after_last_call": range(4),
}
BEYOND_ONE_ROUND = (
    "ties_draw_again",
    "dealer_looks_first",
    "bets_come_first",
    "deck_carries_over",
    "dealer_always_plays",
    "bank_moves",
    "losing_amble_takes_bank",
    "dealer_amble_keeps_bank",
)
"""Switches that make no difference to one player's round from a fresh deck."""


def differences(rules: Rules) -> tuple[Reason, ...]:
    """From the nearer of the two named sets."""
    classic = (because("house-classic"), *changed(rules, Rules.classic(), CHOICES))
    return min(changed(rules, CASA_FERRI, CHOICES), classic, key=len)
