"""One person's connection to a table: in this process for a game alone, or on the server for a game with friends."""

from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from cards.errors import Refusal
from cards.pausing import Pausable
from cards.reasons import because
from cards.setup import GameSetup
from cardschool import runtime, saved
from cardschool.progress import learner
from cardschool.progress.records import Unavailable
from cardschool.runtime import Pending, Server, calls
from cardschool.saved.declaration import ChangedElsewhere, SavedValue
from cardschool.tables import actions, seat_reports, stored
from cardschool.tables.snapshot import TableSnapshot
from cardschool.tables.stored import YOU
from cardschool.tables.table import Table

REMEMBERED = 20
"""How many of the learner's latest games are searched for a seed, to tell whether a game is a replay."""


class Session(Protocol):
    """What a screen needs from a table, wherever that table is."""

    def latest(self) -> tuple[TableSnapshot, Pending[Any] | None]:
        """Return the latest snapshot, and the next change that others may bring.

        Raises a `Refusal` once the table is out of reach.
        """

    def do(self, action: actions.AnyAction) -> None:
        """Carry out an action. Raises a `Refusal`, or `Unavailable`."""

    def close(self) -> None: ...


class LocalSession:
    """A game against the computer, run in this process.

    Each move is stored before it is shown, so a reload undoes nothing. A computer moves when it is waited for.
    """

    def __init__(self, table: Table, as_stored: Any = None) -> None:
        self.table = table
        self._as_stored = as_stored
        self._overtaken = False
        """Whether another tab has played on in this game."""
        self._thinking: Pending[Any] | None = None
        self.setup = table.setup
        self.viewer = YOU
        """The id of the player that the snapshots are for."""

    @classmethod
    def begin(cls, game: str, setup: GameSetup[Any], seed: str = "") -> "LocalSession":
        """Start and store a new game, in place of any stored one. An empty `seed` means a random one."""
        table = Table(kind=game, setup=setup, hints=not setup.scored, alone=True, host=YOU)
        table.act(YOU, actions.Sit())
        record = learner.current()
        replayed = False
        replaces = None
        with suppress(Unavailable):  # The game goes on. If another one turns out to be stored, this one gives way.
            replaces = record.read(saved.table_of(game, setup.scored))
            replayed = bool(seed) and any(each.seed == seed for each in record.games(game, REMEMBERED))
        table.go_on(seed, replayed)
        session = cls(table, replaces)
        session._store()
        return session

    @classmethod
    def resume(cls, game: str, scored: bool = False) -> "LocalSession | None":
        """Return the stored game, if there is one. Raise ValueError if it is damaged, or `Unavailable`."""
        data = learner.current().read(saved.table_of(game, scored))
        if data is None:
            return None
        session = cls(stored.read(data, game), data)
        session._record_if_finished()
        return session

    def latest(self) -> tuple[TableSnapshot, Pending[Any] | None]:
        table = self.table
        if self._thinking and self._thinking.done():
            table.play_for_computer(self._thinking.result())
            self._thinking = None
            self._store()
        if self._overtaken:
            raise Refusal(because("played-elsewhere"))
        if table.computers_turn and not self._thinking:
            self._thinking = runtime.current().ahead(Pausable(table.computers_move()))
        return seat_reports.snapshot(table, self.viewer), self._thinking

    def do(self, action: actions.AnyAction) -> None:
        self.table.act(self.viewer, action)
        self._store_after(action)

    def close(self) -> None: ...

    @property
    def _saved_as(self) -> SavedValue[Any]:
        return saved.table_of(self.table.kind, self.setup.scored)

    def _store_after(self, action: actions.AnyAction) -> None:
        self._store()
        if self._overtaken and not isinstance(action, actions.Leave):
            raise Refusal(because("played-elsewhere"))

    def _store(self) -> None:
        self._save_the_table()
        self._record_if_finished()

    def _save_the_table(self) -> None:
        """Save it, unless another tab has played on. Saving then would take that tab's moves back."""
        table = stored.write(self.table) if self.table.players else None
        try:
            learner.current().change(self._saved_as, self._as_stored, table)
            self._as_stored = table
        except ChangedElsewhere:
            self._overtaken = True

    def _record_if_finished(self) -> None:
        """Add a finished game to the learner's record, and then save that this has been done."""
        if self._overtaken or self.setup.scored:
            return
        for finished in seat_reports.take_records(self.table).values():
            learner.current().add(finished)
            self._save_the_table()


class RemoteSession:
    """A seat at a table that the server holds."""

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
