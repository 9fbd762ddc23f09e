"""A learner's record as a served lesson reaches it: through the server."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardschool.progress.records import Attempt, FinishedGame, History
from cardschool.progress.store import Write
from cardschool.progress.summary import Summary
from cardschool.runtime import Server, calls


@dataclass(frozen=True)
class RemoteProgress:
    server: Server

    def summary(self) -> Summary:
        return self.server.call(calls.ReadSummary())

    def history(self) -> History:
        return self.server.call(calls.ReadHistory())

    def games(self, game: str, most: int, up_to: str = "") -> tuple[FinishedGame, ...]:
        return self.server.call(calls.ReadGames(game, most, up_to))

    def attempts(self, times: Sequence[str]) -> tuple[Attempt, ...]:
        return self.server.call(calls.ReadAttempts(tuple(times)))

    def saved(self, name: str) -> Any:
        return self.server.call(calls.ReadValue(name))

    def all_saved(self, prefix: str = "") -> dict[str, Any]:
        return self.server.call(calls.ReadValues(prefix))

    def write(self, write: Write) -> None:
        self.server.call(calls.AddRecords(write) if isinstance(write, History) else calls.ChangeValue(write))

    def holding(self) -> bool:
        return self.server.call(calls.IsHolding())
