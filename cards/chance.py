"""Seeded chance that gives the same cards on every version of Python."""

import random
import secrets
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
Seed = int | str | None


def new_seed() -> int:
    return secrets.randbits(63)


class Chance:
    """Built on `Random.random` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: Seed = None) -> None:
        self._random = random.Random(new_seed() if seed is None else seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def happens(self, probability: float) -> bool:
        return self._random() < probability

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> tuple[T, ...]:
        return tuple(sorted(things, key=lambda _: self._random()))

    def seed(self) -> int:
        """A seed for something else, drawn from this one."""
        return self.below(2**53)
