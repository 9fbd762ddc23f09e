"""The measured worth of each convention, with positions that show it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from cards.errors import ImpossiblePosition
from cards.reasons import because

LEAST_GAIN = 0.02
"""A convention that gains or loses fewer points than this is said to make no difference."""


@dataclass(frozen=True)
class Worth:
    """What following one convention gains."""

    count: int
    """How many positions it was tried in or, for a signal, how many hands."""
    gain: float
    """The average points gained each time. It is negative for a convention that loses."""
    error: float
    examples: tuple[str, ...] = ()
    """Positions, as text, where the better of its two moves is clearly right at any ordinary table."""

    @property
    def verdict(self) -> str:
        """Return "gains", "loses" or, where the figure is tiny or could be noise, "nothing"."""
        if abs(self.gain) < max(LEAST_GAIN, 3 * self.error):
            return "nothing"
        return "gains" if self.gain > 0 else "loses"


@cache
def measured() -> Mapping[str, Worth]:
    """Return the figures that ship with the course, by the name of each convention."""
    rows = json.loads(files(__package__).joinpath("figures.json").read_bytes())
    return {name: Worth(**row | {"examples": tuple(row["examples"])}) for name, row in rows.items()}


def worth_of(name: str) -> Worth:
    """Return one convention's figures, or raise `ImpossiblePosition` if there is no such convention."""
    if not isinstance(name, str) or name not in measured():
        raise ImpossiblePosition(because("no-such-convention", text=str(name)[:40], names=tuple(measured())))
    return measured()[name]
