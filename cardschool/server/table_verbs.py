"""What a kernel may ask of the cardroom, for the person whose page it is."""

import time
from collections.abc import Callable
from typing import Any

from cards.errors import Refusal
from cards.reasons import because
from cardschool.games import GAMES
from cardschool.rooms.room import Room, Sitter
from cardschool.server.cardroom import AWAY, Cardroom
from cardschool.server.desk import Desk
from cardschool.server.visitors import Visitor
from cardschool.wire import packed

RATE, BURST = 10, 30
"""Actions a second for each person, and at once."""


class TableVerbs:
    def __init__(self, desk: Desk, cardroom: Cardroom) -> None:
        self._cardroom, self._booked_until = cardroom, dict[str, float]()
        desk.verbs |= {"table": self.look, "table-open": self.open, "table-do": self.act}

    async def look(self, visitor: Visitor, kind: str, table: str = "", known: int | None = None) -> Any:
        """The table that is named, or else the visitor's own, or None. Waits if they have the latest version."""
        cardroom = self._cardroom
        if not (table := table or next((room.id for room in cardroom.tables_of(visitor.id) if room.kind == kind), "")):
            return None
        if (room := cardroom.find(table)).kind != kind:
            raise Refusal(because("no-such-table"))
        if visitor.watching or known is None:
            cardroom.hear_from(room, visitor.id)
        await cardroom.news[table].since(known, AWAY / 3)
        return packed(cardroom.seen_by(cardroom.find(table), visitor.id))

    async def open(self, visitor: Visitor, kind: str, setup: str, hints: bool, name: str) -> Any:
        self._check_rate(visitor)
        if (chosen := GAMES[kind].setup.read(setup)) is None:
            raise ValueError(setup)
        seats = [Sitter.called(visitor.id, name), *[None] * (chosen.people - 1)]
        room = Room(kind=kind, setup=chosen, hints=hints is True, host=visitor.id, seats=seats)
        await self._cardroom.open(room)
        return packed(self._cardroom.seen_by(room, visitor.id))

    async def act(self, visitor: Visitor, table: str, action: str, *details: Any) -> Any:
        self._check_rate(visitor)
        cardroom, who = self._cardroom, visitor.id
        room = cardroom.find(table)
        actions: dict[str, Callable[..., None]] = {
            "sit": lambda who, name: room.sit(Sitter.called(who, name)),
            "leave": room.leave,
            "swap": room.swap,
            "start": lambda who, step: room.start(who, step),
            "move": room.move,
            "ready": room.ready,
            "last-round": room.call_last_round,
            "stand-in": lambda who, person: room.stand_in(who, person, cardroom.away(room)),
        }
        actions[action](who, *details)
        cardroom.hear_from(room, who)
        if action == "sit":
            await cardroom.welcome(room, who)
        await cardroom.changed(room)
        return None if action == "leave" else packed(cardroom.seen_by(cardroom.find(table), who))

    def _check_rate(self, visitor: Visitor) -> None:
        now = time.monotonic()
        self._booked_until = {who: until for who, until in self._booked_until.items() if until > now}
        if (until := self._booked_until.get(visitor.id, now) + 1 / RATE) > now + BURST / RATE:
            raise Refusal(because("too-fast"))
        self._booked_until[visitor.id] = until
