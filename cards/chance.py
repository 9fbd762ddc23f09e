"""Seeded random numbers that give the same cards on every version of Python."""

import random
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")
Seed = int | str | None


def new_seed() -> int:
    return secrets.randbits(63)


class Chance:
    """A seeded source of random choices and shuffles.

    It is built on `Random.random` alone, the one method whose sequence Python promises to keep.
    """

    def __init__(self, seed: Seed = None) -> None:
        self._source = random.Random(new_seed() if seed is None else seed)
        self._random = self._source.random

    @property
    def state(self) -> tuple[Any, ...]:
        """How far this source has come. Two sources with the same state make the same choices from now on."""
        return self._source.getstate()

    @state.setter
    def state(self, state: tuple[Any, ...]) -> None:
        self._source.setstate(state)

    def copy(self) -> "Chance":
        """Return a separate source that will make the same choices as this one."""
        twin = Chance(0)
        twin.state = self.state
        return twin

    def below(self, limit: int) -> int:
        """Return a random whole number from 0 up to, but not including, the limit."""
        return int(self._random() * limit)

    def happens(self, probability: float) -> bool:
        """Return True with the given probability."""
        return self._random() < probability

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> tuple[T, ...]:
        draw = self._random
        return tuple(sorted(things, key=lambda _: draw()))

    def seed(self) -> int:
        """Draw a seed for another random process."""
        return self.below(2**53)
