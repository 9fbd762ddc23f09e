"""A learner's record as a served lesson reaches it: through the server."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardschool import calls
from cardschool.progress.records import Attempt, FinishedGame, History
from cardschool.progress.summary import Summary
from cardschool.runtime import Server


@dataclass(frozen=True)
class RemoteProgress:
    server: Server

    def summary(self) -> Summary:
        return self.server.call(calls.ReadSummary())

    def history(self) -> History:
        return self.server.call(calls.ReadHistory())

    def games(self, game: str, most: int) -> tuple[FinishedGame, ...]:
        return self.server.call(calls.ReadGames(game, most))

    def attempts(self, times: Sequence[str]) -> tuple[Attempt, ...]:
        return self.server.call(calls.ReadAttempts(tuple(times)))

    def add(self, history: History) -> None:
        self.server.call(calls.AddRecords(history))

    def saved(self, name: str) -> Any:
        return self.server.call(calls.ReadValue(name))

    def save(self, name: str, value: Any) -> None:
        self.server.call(calls.SaveValue(name, value))

    def holding(self) -> bool:
        return self.server.call(calls.IsHolding())
