"""What a kernel may ask about tables, for the person whose page it is."""

import time

from cards.errors import Refusal
from cards.reasons import because
from cardschool.games import GAMES
from cardschool.runtime import calls
from cardschool.server.auth.visitors import Visitor
from cardschool.server.services.call_router import CallRouter
from cardschool.server.services.table_service import AWAY, TableService
from cardschool.tables import actions
from cardschool.tables.snapshot import TableSnapshot
from cardschool.tables.table import Table

RATE, BURST = 10, 30
"""Actions a second for each person, and at once."""
MOST_SEATS = 5
"""For one person, in each game."""


class TableCalls:
    def __init__(self, router: CallRouter, service: TableService) -> None:
        self._service, self._booked_until = service, dict[str, float]()
        router.on(calls.ReadTable, self._read)
        router.on(calls.OpenTable, self._open)
        router.on(calls.Act, self._act)

    async def _read(self, visitor: Visitor, call: calls.ReadTable) -> TableSnapshot | None:
        service = self._service
        if not (name := call.table or next((table.id for table in service.tables_of(visitor.id, call.game)), "")):
            return None
        if (table := service.find(name)).kind != call.game:
            raise Refusal(because("no-such-table"))
        if visitor.watching or call.known is None:
            service.hear_from(table, visitor.id)
        await service.news[name].since(call.known, AWAY / 3)
        return service.snapshot(service.find(name), visitor.id)

    async def _open(self, visitor: Visitor, call: calls.OpenTable) -> TableSnapshot:
        self._check_rate(visitor)
        self._check_seats(visitor, call.game)
        if (setup := GAMES[call.game].setup.read(call.setup)) is None:
            raise ValueError(call.setup)
        table = Table(kind=call.game, setup=setup, hints=call.hints, host=visitor.id)
        table.act(visitor.id, actions.Sit(call.name))
        await self._service.open(table)
        return self._service.snapshot(table, visitor.id)

    async def _act(self, visitor: Visitor, call: calls.Act) -> TableSnapshot | None:
        self._check_rate(visitor)
        service, who = self._service, visitor.id
        table = service.find(call.table)
        if sitting := isinstance(call.action, actions.Sit) and table.person(who) is None:
            self._check_seats(visitor, table.kind)
        service.hear_from(table, who)
        table.act(who, call.action)
        if sitting:
            await service.welcome(table, who)
        await service.changed(table)
        return None if table.person(who) is None else service.snapshot(service.find(table.id), who)

    def _check_seats(self, visitor: Visitor, game: str) -> None:
        if sum(not table.over for table in self._service.tables_of(visitor.id, game)) >= MOST_SEATS:
            raise Refusal(because("too-many-seats", limit=MOST_SEATS))

    def _check_rate(self, visitor: Visitor) -> None:
        now = time.monotonic()
        self._booked_until = {who: until for who, until in self._booked_until.items() if until > now}
        if (until := self._booked_until.get(visitor.id, now) + 1 / RATE) > now + BURST / RATE:
            raise Refusal(because("too-fast"))
        self._booked_until[visitor.id] = until
