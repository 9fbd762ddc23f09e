"""Where each card that a seat cannot see probably lies."""

import numpy as np

from cards.chance import Chance, Seed
from cards.euchre.advisor import race
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.guesses import Guesses, guess
from cards.euchre.engine.bowers import sort_hand
from cards.euchre.engine.deck import Card
from cards.euchre.engine.seats import SEATS, Place
from cards.euchre.engine.view import View

GUESSES = 2000


def whereabouts(view: View, seed: Seed = None) -> dict[Card, tuple[float, ...]]:
    """The chance that each seat holds it, by the advisor's own guesses. The rest is the kitty and the discard."""
    callers, rng = race.at_score(view, None, 10)[0], np.random.default_rng(Chance(seed).seed())
    found = chances(view, held_now(view, guess(view, GUESSES, callers, rng)))
    return {card: tuple(own.get(Place.of(seat, view.seat), 0.0) for seat in SEATS) for card, own in found.items()}


def held_now(view: View, guesses: Guesses) -> Array:
    """In deck bits: a row for each seat from the viewer's, and a column for each guess."""
    held = guesses.hands.copy()
    held[replay.position_of(view.dealer, view)] |= view.upcard_taken << view.upcard.index
    held &= ~(guesses.discards | replay.deck_bits(play.card for play in view.plays))
    return np.roll(held, -replay.position_of(view.seat, view), axis=0)


def chances(view: View, held: Array) -> dict[Card, dict[Place, float]]:
    """Trumps first, and each suit from the top."""
    flags = np.unpackbits(np.ascontiguousarray(held, "<i4").view(np.uint8), axis=1, bitorder="little")
    shares = flags.reshape(len(held), -1, 32).sum(axis=1, dtype=np.int32) / held.shape[1]
    return {
        card: {place: float(shares[place.value, card.index]) for place in Place if place is not Place.YOU}
        for card in sort_hand(view.still_out, view.trump)
    }
