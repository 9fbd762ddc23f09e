"""The kinds of player that may sit in another seat. A seat keeps one style for the whole hand."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from cards.euchre.advisor.models.network import Array


class Style(NamedTuple):
    """How one kind of player differs from the networks."""

    share: float
    """The share of players who have this style, before they have done anything."""
    call_slip: float
    card_slip: float
    """The chance that a card is chosen at random. `call_slip` is the same for a bid."""
    card_temperature: float = 0.08
    """A card that the network thinks worse by this many points is e times less likely."""
    shyness: tuple[float, float] = (0, 0)
    """In each round, the points by which a pass is overrated."""
    frank: bool = False
    """Whether the player never lies in wait and never calls to block, and so values a pass at nothing."""
    by_the_book: bool = False


STYLES = {
    "sound": Style(0.64, 0.001, 0.01, 0.03),
    "shy": Style(0.05, 0.01, 0.04, shyness=(0.3, 0.8)),
    "loose": Style(0.03, 0.02, 0.04, shyness=(-0.4, -0.4)),
    "frank": Style(0.05, 0.01, 0.04, shyness=(0.1, 0.1), frank=True),
    "book": Style(0.21, 0.005, 0.02, by_the_book=True),
    "wild": Style(0.02, 1, 1),
    "cautious": Style(0, 0.01, 0.04, shyness=(0.8, 0.8)),  # It counts only once it is named, or has been noticed.
}
SOUND = 0
SHARE, CALL_SLIP, CARD_SLIP, CARD_TEMPERATURE, SHYNESS, FRANK, BY_THE_BOOK = map(
    np.array, zip(*STYLES.values(), strict=True)
)
"""The fields of `Style` as arrays, each with a row for each style."""
CALL_TEMPERATURE = 0.06
LONE_SLIP = 0.05
"""Going alone takes a second word, so a slip is a loner only this often, for each time that it is the plain call."""


def shares_of(mix: Mapping[str, float]) -> Array:
    """Convert the chances of some styles, by name, into a row for each style. With none, return the usual shares."""
    return np.array([mix.get(name, 0.0) for name in STYLES]) if mix else SHARE


def worth_of_passing(sound: Array, turn: int, style: Array) -> Array:
    """Return what a pass seems to be worth to each style, given what it is worth to the network."""
    return np.asarray(sound * ~FRANK[style] + SHYNESS[style, turn // 4], sound.dtype)
