"""Where each card that a seat cannot see probably lies."""

import numpy as np

from cards.chance import Chance, Seed
from cards.euchre.advisor import race, replay
from cards.euchre.advisor.guesses import guess
from cards.euchre.deck import Card
from cards.euchre.seats import SEATS
from cards.euchre.view import View

GUESSES = 2000


def whereabouts(view: View, seed: Seed = None) -> dict[Card, tuple[float, ...]]:
    """The chance that each seat holds it, by the advisor's own guesses. The rest is the kitty and the discard."""
    callers, rng = race.at_score(view, None, 10)[0], np.random.default_rng(Chance(seed).seed())
    dealt, discards = guess(view, GUESSES, callers, rng)
    dealt[replay.position_of(view.dealer, view)] |= view.upcard_taken << view.upcard.index
    held = [dealt[replay.position_of(seat, view)] & ~discards for seat in SEATS]
    return {card: tuple(float((own >> card.index & 1).mean()) for own in held) for card in view.still_out}
