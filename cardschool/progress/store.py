"""What a lesson asks of the place where its learner's record is kept."""

from collections.abc import Sequence
from typing import Any, Protocol

from cardschool.progress.records import Attempt, FinishedGame, History
from cardschool.progress.summary import Summary


class ProgressStore(Protocol):
    """One learner's. Each method raises `Unavailable` when it fails."""

    def summary(self) -> Summary: ...

    def history(self) -> History:
        """Every record. Only the progress file needs that."""

    def games(self, game: str, most: int) -> tuple[FinishedGame, ...]:
        """The latest first."""

    def attempts(self, times: Sequence[str]) -> tuple[Attempt, ...]:
        """Those that were made at these."""

    def add(self, history: History) -> None:
        """All or nothing. A record that is already there stays as it is."""

    def saved(self, name: str) -> Any: ...

    def save(self, name: str, value: Any) -> None:
        """None removes it."""

    def holding(self) -> bool:
        """Whether it has taken something that it has yet to store."""
