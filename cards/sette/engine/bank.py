"""Decides who deals: the draw for the bank, and how the bank passes (S2.1, S6.1)."""

from collections.abc import Iterable, Mapping

from cards.chance import Chance
from cards.sette.engine.deck import DECK, Card
from cards.sette.engine.piles import Status
from cards.sette.engine.public_state import PublicState
from cards.sette.engine.rules import Rules

Draw = Mapping[int, Card]
"""The card that each person drew, in one draw for the bank."""


def highest(draw: Draw) -> tuple[int, ...]:
    """Return the people who drew the highest rank."""
    top = max(card.rank for card in draw.values())
    return tuple(who for who, card in draw.items() if card.rank == top)


def draw_for_bank(among: Iterable[int], rules: Rules, chance: Chance) -> tuple[int, tuple[Draw, ...]]:
    """Draw for the bank, and return the winner and the draws that it took.

    The cards come from a deck of their own, and leave the game's deck as it is.
    """
    left = tuple(among)
    draws: list[Draw] = []
    while len(left) > 1 and (rules.ties_draw_again or not draws):
        draws.append(dict(zip(left, chance.shuffled(DECK), strict=False)))
        left = highest(draws[-1])
    return left[0], tuple(draws)


def claimants(round: PublicState) -> tuple[int, ...]:
    """Return the seats that may deal after a finished round. If there are several, they draw for it."""
    rules, winnings = round.rules, round.winnings
    assert winnings is not None
    dealer_keeps = rules.dealer_amble_keeps_bank and round.piles[round.dealer][0].worth(rules).kind.is_amble
    with_amble = tuple(
        seat
        for seat, results in enumerate(winnings)
        if any(
            pile.status is Status.AMBLE and (won > 0 or rules.losing_amble_takes_bank)
            for pile, won in zip(round.piles[seat], results, strict=True)
        )
    )
    return with_amble if with_amble and rules.bank_moves and not dealer_keeps else (round.dealer,)
