"""Guesses at where the hidden cards lie, made from a view alone."""

from functools import cache
from itertools import product
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from cards.errors import ImpossiblePosition
from cards.euchre.engine.bowers import of_suit
from cards.euchre.engine.deck import DECK, SUITS
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import SEATS
from cards.euchre.engine.view import View
from cards.reasons import because

KITTY, DISCARD, PLAYED = 4, 5, 6
Owners = NDArray[np.int8]
"""A row for each guess and a column for each card of the deck: the seat that holds it now, or one of the above."""

Counts = tuple[int, ...]


def guess_owners(view: View, count: int, rng: np.random.Generator) -> Owners:
    """Layouts drawn evenly from all that fit the hand sizes and every failure to follow suit.

    A dealer who took the upcard is taken to have kept it, until the play shows otherwise.
    """
    owners = np.full((count, len(DECK)), KITTY, np.int8)
    owners[:, [card.index for card in view.hand]] = view.seat
    owners[:, [play.card.index for play in view.plays]] = PLAYED
    room = {seat: view.cards_held(seat) for seat in SEATS if seat != view.seat}
    if view.discard:
        owners[:, view.discard.index] = DISCARD
    elif view.upcard_taken and view.phase is not Phase.DISCARD:
        room[DISCARD] = 1
        if view.upcard in view.still_out:
            owners[:, view.upcard.index] = view.dealer
            room[view.dealer] -= 1
        elif all(play.card != view.upcard for play in view.plays):
            owners[:, view.upcard.index] = DISCARD
            room[DISCARD] = 0
    unseen = view.unseen
    room[KITTY] = len(unseen) - sum(room.values())

    suits = [[card.index for card in of_suit(unseen, suit, view.trump)] for suit in SUITS]
    limited = {seat: voids for seat in room if seat in SEATS and (voids := view.voids(seat))}
    needs = tuple((room.pop(seat), tuple(suit in voids for suit in SUITS)) for seat, voids in limited.items())
    shapes, ways = _shapes(tuple(map(len, suits)), needs)
    if not ways:
        raise ImpossiblePosition(because("no-layout-fits"))
    drawn = np.array(shapes, int).reshape(len(ways), len(needs), len(SUITS))
    drawn = drawn[rng.choice(len(ways), count, p=np.array(ways, float) / sum(ways))]

    # Seats with voids take their share of each suit first; the cards left over go to the rest at random.
    takers = np.array([*limited, -1], np.int8)
    shares = []
    for number, cards in enumerate(suits):
        ends = drawn[:, :, number].cumsum(axis=1)
        shares.append(rng.permuted(takers[(np.arange(len(cards)) >= ends[:, :, None]).sum(axis=1)], axis=1))
    placed = np.concatenate(shares, axis=1)
    rest = np.repeat(np.array(list(room), np.int8), list(room.values()))
    placed[placed < 0] = rng.permuted(np.tile(rest, (count, 1)), axis=1).ravel()
    owners[:, [index for cards in suits for index in cards]] = placed
    return owners


def _shapes(left: Counts, needs: tuple[tuple[int, tuple[bool, ...]], ...]) -> tuple[list[Counts], list[int]]:
    """Each way to fill the hands by suit, avoiding their voids, and how many layouts it stands for."""
    found: list[tuple[Counts, Counts, int]] = [((), left, 1)]
    for size, voids in needs:
        found = [
            (
                shape + share,
                tuple(have - take for have, take in zip(rest, share, strict=True)),
                ways * prod(map(comb, rest, share)),
            )
            for shape, rest, ways in found
            for share in _shares(size, voids)
            if all(take <= have for have, take in zip(rest, share, strict=True))
        ]
    return [shape for shape, _, _ in found], [ways for _, _, ways in found]


@cache
def _shares(size: int, voids: tuple[bool, ...]) -> tuple[Counts, ...]:
    return tuple(share for share in product(*(range(1 if void else size + 1) for void in voids)) if sum(share) == size)
