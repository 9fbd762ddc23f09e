"""Estimates who holds each card that a player cannot see."""

import numpy as np

from cards.chance import Chance, Seed
from cards.euchre.advisor import race
from cards.euchre.advisor.assumptions import USUAL, Assumptions
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.guesses import Guesses, guess
from cards.euchre.engine.bowers import sort_hand
from cards.euchre.engine.deck import Card
from cards.euchre.engine.seats import SEATS, Place
from cards.euchre.engine.view import View

GUESSES = 2000


def whereabouts(view: View, seed: Seed = None, assumed: Assumptions = USUAL) -> dict[Card, tuple[float, ...]]:
    """Return, for each card still out, the chance that each seat holds it, by the advisor's own guesses.

    What is left over is the chance that the card is in the kitty or was discarded.
    """
    callers, _ = race.at_score(view, None, 10)
    rng = np.random.default_rng(Chance(seed).seed())
    by_card = chances(view, held_now(view, guess(view, GUESSES, callers, rng, assumed)))
    places = [Place.of(seat, view.seat) for seat in SEATS]
    return {card: tuple(by_place.get(place, 0.0) for place in places) for card, by_place in by_card.items()}


def held_now(view: View, guesses: Guesses) -> Array:
    """Return the cards still held, in deck bits: a row for each seat from the viewer's, and a column for each guess."""
    held = guesses.hands.copy()
    held[replay.position_of(view.dealer, view)] |= view.upcard_taken << view.upcard.index
    held &= ~(guesses.discards | replay.deck_bits(play.card for play in view.plays))
    return np.roll(held, -replay.position_of(view.seat, view), axis=0)


def chances(view: View, held: Array) -> dict[Card, dict[Place, float]]:
    """Return the chance that each other player holds each card still out: trump first, and each suit from the top."""
    flags = np.unpackbits(np.ascontiguousarray(held, "<i4").view(np.uint8), axis=1, bitorder="little")
    shares = flags.reshape(len(held), -1, 32).sum(axis=1, dtype=np.int32) / held.shape[1]
    return {
        card: {place: float(shares[place.value, card.index]) for place in Place if place is not Place.YOU}
        for card in sort_hand(view.still_out, view.trump)
    }
