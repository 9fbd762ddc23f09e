"""The base class of the games' states, which gives them a quick way to make a changed copy."""

from typing import Self


class Immutable:
    """A frozen dataclass that is copied at every move."""

    def _with(self, **changes: object) -> Self:
        """Return a copy with some fields changed.

        It is several times faster than `dataclasses.replace`, because it does not call `__init__`. A subclass must
        therefore have no `__post_init__` and no cached properties.
        """
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", self.__dict__ | changes)
        return copy
