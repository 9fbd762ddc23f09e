"""Compares two moves in the same guessed deals, and ranks the ideas that may explain the gap between them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.endings import USUAL
from cards.euchre.advisor.simulation.lines import Lines
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.advisor.why.plain_facts import Roughly
from cards.euchre.engine.bowers import sort_hand, whole_suit
from cards.euchre.engine.deck import DECK, Card, Suit
from cards.euchre.engine.moves import Move
from cards.euchre.engine.view import View
from cards.reasons import Reason, because

M = TypeVar("M", bound=Move, covariant=True)
MOST_NAMED = 3
SHOWS = 0.015
"""The least by which a chance is said to rise or fall."""
VAGUE, GENERAL = 0.3, 0.7
"""Weights for ideas that say less. An idea that says exactly what happens has a weight of 1."""


class Idea(NamedTuple):
    """One possible explanation of why a move is better or worse than another."""

    reason: Reason
    deals: Array
    """A flag for each guessed deal that says whether the thing happens in it."""
    weight: float
    """How much the idea counts when it is ranked against others."""


def idea(kind: str, deals: Array, weight: float = 1, /, **facts: object) -> Idea:
    """Build an idea from its reason's key and facts, the deals in which it happens, and its weight."""
    return Idea(because(kind, **facts), deals, weight)


@cache
def suit_bits(suit: Suit, trump: Suit | None) -> int:
    """Return all the cards of a suit in deck bits, counting the left bower as trump."""
    return deck_bits(whole_suit(suit, trump))


@dataclass(frozen=True, eq=False)
class Pair(Generic[M]):
    """A better move and a worse one, played out in the same guessed deals."""

    view: View
    better: M
    worse: M
    good: Lines
    """The play-outs after the better move."""
    bad: Lines
    """The play-outs after the worse move."""
    gain: Array
    """What the better move gains in each deal."""
    endings: Mapping[Move, Array]
    """For each move, the chance of each ending. The figures use the same ones, so a rate is never given in two ways."""

    @cached_property
    def gains(self) -> Array:
        """A flag for each deal in which the better move does better."""
        return np.asarray(self.gain > 0)

    def chance(self, move: Move, points: int) -> Roughly:
        """Return the chance that the move ends in that many points for the viewer's team, by the usual scoring."""
        return Roughly(self.endings[move][points == USUAL].sum())

    def chosen(self, plain: Iterable[Idea], others: Iterable[Idea], among: Array | bool = True) -> Idea:
        """Return the first plain idea that shows where the better move gains, or else the top of the others."""
        first = next((candidate for candidate in plain if (candidate.deals & self.gains).any()), None)
        return first or self.ranked(others, among)[0][1]

    def ranked(self, ideas: Iterable[Idea], among: Array | bool = True) -> list[tuple[float, Idea]]:
        """Score each idea by its weight times the share of the gains that it accounts for, and put the highest first.

        Deals in which it happens and the better move loses count against it: there it does not tell the two apart.
        """
        gain = self.gain * among
        scored = []
        for candidate in ideas:
            if (candidate.deals & self.gains & among).any():
                score = candidate.weight * float(gain @ candidate.deals) / float(gain @ self.gains)
                scored.append((score, candidate))
        return sorted(scored, key=lambda entry: -entry[0])

    def commonest(self, cards: Array, deals: Array, most: int = MOST_NAMED) -> tuple[tuple[Card, ...], Array]:
        """Return the few cards that matter most in these deals, and the deals that have one of them.

        `cards` has one card for each deal, in deck bits.
        """
        weights = np.bincount(np.frexp(cards)[1], self.gain * (deals & self.gains), len(DECK) + 1)[1:]
        heaviest = np.argsort(-weights, kind="stable")[:most]
        places = (place for place in heaviest if weights[place] > weights.max() / 5)
        named = sort_hand((DECK[place] for place in places), self.view.trump)
        return named, deals & (cards & deck_bits(named) != 0)
