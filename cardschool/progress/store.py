"""What a lesson asks of the place where its learner's record is kept."""

from collections.abc import Sequence
from typing import Any, Protocol

from cardschool.progress.records import Attempt, FinishedGame, History
from cardschool.progress.summary import Summary
from cardschool.saved.changes import Change

Write = History | Change
"""New records to add, or a change to a saved value."""


class ProgressStore(Protocol):
    """One learner's record and saved values.

    Each method raises `Unavailable` for a failure that may pass. A write raises a `Refusal` for one that never will.
    """

    def summary(self) -> Summary: ...

    def history(self) -> History:
        """Every record. Only the progress file needs that."""

    def games(self, game: str, most: int, up_to: str = "") -> tuple[FinishedGame, ...]:
        """Return finished games, the latest first. If `up_to` is a time, games that began later are left out."""

    def attempts(self, times: Sequence[str]) -> tuple[Attempt, ...]:
        """Return the attempts that were recorded at the given times."""

    def saved(self, name: str) -> Any:
        """Return a saved value's JSON, or None if nothing has been saved under that name."""

    def all_saved(self, prefix: str = "") -> dict[str, Any]:
        """Return the JSON of every saved value whose name starts with the prefix, by name."""

    def write(self, write: Write) -> None:
        """Store all of a write or none of it. A record that is already there stays as it is."""

    def holding(self) -> bool:
        """Say whether it has accepted a write that it has not been able to store yet."""
