"""The server's handlers for a kernel's calls to read, open and act at a table, on behalf of the page's visitor."""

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
"""How many actions each person may take per second, and how many in one burst."""
MOST_SEATS = 5
"""The most unfinished tables of each game at which one person may have a seat."""


class TableCalls:
    """Answers the calls about tables, and limits how fast each person acts and how many seats they hold."""

    def __init__(self, router: CallRouter, service: TableService) -> None:
        self._service = service
        self._booked_until: dict[str, float] = {}
        router.on(calls.ReadTable, self._read)
        router.on(calls.OpenTable, self._open)
        router.on(calls.Act, self._act)

    async def _read(self, visitor: Visitor, call: calls.ReadTable) -> TableSnapshot | None:
        """Return a table's snapshot, after waiting a while for a change if the caller already has the latest.

        If the call names no table, use one where the visitor has a seat. Return None if there is none.
        """
        service = self._service
        name = call.table or next((table.id for table in service.tables_of(visitor.id, call.game)), "")
        if not name:
            return None
        table = service.find(name)
        if table.kind != call.game:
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
        """Carry out an action. Return the new snapshot, or None if the visitor has left."""
        self._check_rate(visitor)
        service, who = self._service, visitor.id
        table = service.find(call.table)
        sitting = isinstance(call.action, actions.Sit) and table.person(who) is None
        if sitting:
            self._check_seats(visitor, table.kind)
        service.hear_from(table, who)
        table.act(who, call.action)
        if sitting:
            await service.welcome(table, who)
        await service.changed(table)
        return None if isinstance(call.action, actions.Leave) else service.snapshot(service.find(table.id), who)

    def _check_seats(self, visitor: Visitor, game: str) -> None:
        if sum(not table.over for table in self._service.tables_of(visitor.id, game)) >= MOST_SEATS:
            raise Refusal(because("too-many-seats", limit=MOST_SEATS))

    def _check_rate(self, visitor: Visitor) -> None:
        """Refuse a visitor who acts too fast.

        Each action books 1 / `RATE` seconds, and nobody may be booked more than `BURST` actions ahead.
        """
        now = time.monotonic()
        self._booked_until = {who: until for who, until in self._booked_until.items() if until > now}
        until = self._booked_until.get(visitor.id, now) + 1 / RATE
        if until > now + BURST / RATE:
            raise Refusal(because("too-fast"))
        self._booked_until[visitor.id] = until
