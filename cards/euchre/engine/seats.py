"""The four seats, numbered clockwise, and the two partnerships (E1.1)."""

from collections.abc import Container
from enum import Enum

from cards.errors import ImpossiblePosition
from cards.reasons import because

SEATS = range(4)


def left_of(seat: int, steps: int = 1) -> int:
    return (seat + steps) % 4


def partner_of(seat: int) -> int:
    return left_of(seat, 2)


def side_of(seat: int) -> int:
    """Return a seat's team: 0 for seats 0 and 2, and 1 for seats 1 and 3."""
    return seat % 2


def next_in_play(seat: int, absent: Container[int]) -> int:
    """Return the next seat to the left that is not sitting out."""
    seat = left_of(seat)
    while seat in absent:
        seat = left_of(seat)
    return seat


def check_seat(seat: int) -> int:
    """Return the seat, or raise `ImpossiblePosition` if it is not 0 to 3."""
    if not isinstance(seat, int) or seat not in SEATS:
        raise ImpossiblePosition(because("no-such-seat", text=repr(seat)))
    return seat


class Place(Enum):
    """A seat as one player sees it, from the near side of the table."""

    YOU = 0
    WEST = 1
    PARTNER = 2
    EAST = 3

    @classmethod
    def of(cls, seat: int, viewer: int = 0) -> "Place":
        """Return where a seat is from the point of view of the player in seat `viewer`."""
        return cls((seat - viewer) % 4)

    @property
    def is_ours(self) -> bool:
        return self in (Place.YOU, Place.PARTNER)

    def __str__(self) -> str:
        return self.name.lower()
