"""One person's stay at a table: in this process for a game alone, or at the server for a game with friends."""

from functools import partial
from typing import Any, Protocol

from cards.errors import Refusal
from cards.reasons import because
from cards.setup import GameSetup
from cardschool import calls, runtime
from cardschool.progress import learner
from cardschool.runtime import Pending, Server
from cardschool.tables import actions, stored, telling
from cardschool.tables.snapshot import TableSnapshot
from cardschool.tables.stored import YOU
from cardschool.tables.table import Table

REMEMBERED = 20
"""The latest games, among which a seed is looked for."""


class Session(Protocol):
    def latest(self) -> tuple[TableSnapshot, Pending[Any] | None]:
        """With the next change that others may bring. Raises a `Refusal` once the table is out of reach."""

    def do(self, action: actions.AnyAction) -> None:
        """Raises a `Refusal`, or `Unavailable`."""

    def close(self) -> None: ...


class LocalSession:
    """Each move is stored before it is shown, so a reload undoes nothing. A computer moves when it is waited for."""

    def __init__(self, table: Table, as_stored: Any = None) -> None:
        self.table, self._as_stored, self._overtaken = table, as_stored, False
        self._thinking: Pending[Any] | None = None
        self.setup = table.setup

    @classmethod
    def begin(cls, game: str, setup: GameSetup[Any], seed: str = "") -> "LocalSession":
        table = Table(kind=game, setup=setup, hints=not setup.scored, alone=True, host=YOU)
        table.act(YOU, actions.Sit())
        table.go_on(seed, bool(seed) and any(each.seed == seed for each in learner.current().games(game, REMEMBERED)))
        session = cls(table)
        session._store()
        return session

    @classmethod
    def resume(cls, game: str, scored: bool = False) -> "LocalSession | None":
        """Raises ValueError if what is stored cannot be read."""
        data = learner.current().saved(stored.name_of(game, scored))
        return None if data is None else cls(stored.read(data, game), data)

    def latest(self) -> tuple[TableSnapshot, Pending[Any] | None]:
        table = self.table
        if self._thinking and self._thinking.done():
            table.play_for_computer(self._thinking.result())
            self._thinking = None
            self._store()
        if self._overtaken:
            raise Refusal(because("played-elsewhere"))
        if table.computers_turn and not self._thinking:
            self._thinking = runtime.current().ahead(table.computers_move())
        return telling.snapshot(table, YOU), self._thinking

    def do(self, action: actions.AnyAction) -> None:
        self.table.act(YOU, action)
        self._store()
        if self._overtaken and not isinstance(action, actions.Leave):
            raise Refusal(because("played-elsewhere"))

    def close(self) -> None: ...

    def _store(self) -> None:
        """Unless another tab has stored something else: playing on here would take its moves back."""
        record, table, name = learner.current(), self.table, stored.name_of(self.table.kind, self.setup.scored)
        if self._as_stored and record.saved(name) != self._as_stored and record.answering:
            self._overtaken = True
            return
        for finished in () if self.setup.scored else telling.take_records(table).values():
            record.add(finished)
        self._as_stored = stored.write(table) if table.players else None
        record.save(name, self._as_stored)


class RemoteSession:
    def __init__(self, server: Server, first: TableSnapshot) -> None:
        self._server, self._table = server, first.table
        self._feed = server.follow(first, partial(calls.ReadTable, first.game, first.table))

    def latest(self) -> tuple[TableSnapshot, Pending[None]]:
        return self._feed.latest()

    def do(self, action: actions.AnyAction) -> None:
        if answer := self._server.call(calls.Act(self._table, action)):
            self._feed.hear(answer)

    def close(self) -> None:
        self._feed.close()
