"""A game that several people play on one device, by passing it around."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cards.errors import Refusal
from cards.reasons import because
from cards.setup import GameSetup
from cardschool import saved
from cardschool.progress import learner
from cardschool.runtime import Pending
from cardschool.saved.declaration import SavedValue
from cardschool.tables import actions, stored
from cardschool.tables.session import LocalSession
from cardschool.tables.snapshot import TableSnapshot
from cardschool.tables.table import Table


class SharedSession(LocalSession):
    """A local game whose snapshots are for whoever holds the device. Nothing of it goes into the owner's record."""

    def __init__(self, table: Table, as_stored: Any = None) -> None:
        super().__init__(table, as_stored)
        self.viewer = table.players[0].id

    @classmethod
    def begin_with(cls, game: str, setup: GameSetup[Any], names: Sequence[str], apart: bool = False) -> "SharedSession":
        """Seat these people in order, with computers in the other seats, and start and store their game.

        With `apart`, two people sit across from each other, which makes them partners in Euchre.
        """
        if len(names) < 2:
            raise Refusal(because("phone-needs-two"))
        if setup.seating(len(names)) is None:
            raise Refusal(because("phone-has-too-many", number=len(names)))
        table = Table(kind=game, setup=setup, hints=False, alone=True, host="0")
        for number, name in enumerate(names):
            table.act(str(number), actions.Sit(name))
        if apart and len(names) == 2:
            table.act(table.host, actions.Swap(1, len(table.seats) // 2))
        table.go_on()
        session = cls(table, learner.current().read(saved.SHARED_GAME.of(game)))
        session._store()
        return session

    @classmethod
    def resume_shared(cls, game: str) -> "SharedSession | None":
        """Return the stored game, if there is one. Raise ValueError if it is damaged, or `Unavailable`."""
        data = learner.current().read(saved.SHARED_GAME.of(game))
        return None if data is None else cls(stored.read(data, game), data)

    def hand_to(self, person: int) -> None:
        """Make the snapshots from now on for this person."""
        player = self.table.seats[person]
        assert player
        self.viewer = player.id

    def latest(self) -> tuple[TableSnapshot, Pending[Any] | None]:
        seen, news = super().latest()
        return replace(seen, host=seen.you or 0, choices=(), partners=(), transcript=None), news

    def do(self, action: actions.AnyAction) -> None:
        """Carry out an action. A move is the holder's own, and anything else is done for the whole table."""
        table = self.table
        match action:
            case actions.Move():
                table.act(self.viewer, action)
            case actions.Leave():
                for player in table.players:
                    table.act(player.id, action)
            case _:
                table.act(table.host, action)
        self._store_after(action)

    @property
    def _saved_as(self) -> SavedValue[Any]:
        return saved.SHARED_GAME.of(self.table.kind)

    def _record_if_finished(self) -> None:
        """Do nothing, because the game is not the owner's."""
