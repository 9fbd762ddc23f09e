"""Runs the tables of friends: holds them, stores them, plays for the computers and notifies the players."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from tornado.log import app_log

from cards.errors import Refusal
from cards.reasons import because
from cardschool import saved
from cardschool.progress.records import Unavailable
from cardschool.server.services.long_poll import ChangeNotifier
from cardschool.server.services.storage import Storage
from cardschool.tables import actions, duplicate, seat_reports, stored
from cardschool.tables.snapshot import Pair, Person, TableSnapshot
from cardschool.tables.table import NameOf, Table

MOST_TABLES = 200
AWAY = 10
"""The seconds that a player may be out of touch before the others are told."""
HOST_GONE = 30
"""The seconds that a host may be out of touch before another player acts as host."""
IDLE = 6 * 3600
"""The seconds without a move after which a table is closed."""
NO_CLASS = "tables"
"""The owner that tables outside any class are stored under."""


class TableService:
    """The one authority over the tables of a class, or over the tables that are in no class."""

    def __init__(self, storage: Storage, owner: str = NO_CLASS, name_of: NameOf = lambda who: "") -> None:
        """Keep the tables under `owner` in the store. That is their class's id, so they are deleted with the class."""
        self._storage, self._owner, self._name_of = storage, owner, name_of
        self.tables: dict[str, Table] = {}
        self.news = defaultdict[str, ChangeNotifier](ChangeNotifier)
        self.on_change: Callable[[], None] = lambda: None
        self._heard = defaultdict[str, dict[str, float]](dict)
        """When each player was last heard from, by table and then by player."""
        self._unsaved: set[str] = set()
        self._loaded = False
        self._thinker = ThreadPoolExecutor(1)
        self._computers: dict[str, asyncio.Task[None]] = {}

    async def tick(self) -> None:
        """Note who is away, unseat anyone who has left the class, and close idle tables. Call this every second."""
        await self._load()
        for table in list(self.tables.values()):
            if table.id not in self.tables:  # It has just been closed with the rest of its round.
                continue
            before = table.away, table.acting_host, table.id in self._unsaved
            self._note_absences(table)
            removed = [player for player in table.players if self._name_of(player.id) is None]
            for player in removed:
                table.act(player.id, actions.Leave())
            together = self.round_of(table) or [table]
            if time.time() - max(each.touched for each in together) > IDLE:
                for each in together:
                    await self.close(each)
            elif table.settle() or removed:
                await self.publish(table)
            elif before != (table.away, table.acting_host, self._note_saving(table)):
                self._notify(table)

    def find(self, table: str) -> Table:
        """Return the table with this id, or raise a `Refusal`."""
        if table not in self.tables:
            raise Refusal(because("no-such-table"))
        return self.tables[table]

    def tables_of(self, who: str, game: str = "") -> list[Table]:
        """Return the tables where someone has a seat, in one game or in all. The one they were last at comes first."""
        seated = (table for table in self.tables.values() if table.person(who) is not None and game in ("", table.kind))
        return sorted(seated, key=lambda table: -self._heard[table.id].get(who, 0))

    def hear_from(self, table: Table, who: str) -> None:
        """Note that a player is in touch with a table, and tell the others if they had been away."""
        if table.person(who) is not None:
            self._heard[table.id][who] = time.monotonic()
            if who in table.away:
                self._note_absences(table)
                self._notify(table)

    async def open(self, *tables: Table) -> None:
        """Add new tables and announce them. Raise a `Refusal` if there would be too many."""
        if len(self.tables) + len(tables) > MOST_TABLES:
            raise Refusal(because("too-many-tables", limit=MOST_TABLES))
        self.tables |= {table.id: table for table in tables}
        for table in tables:
            for player in table.players:
                await self.welcome(table, player.id)
            await self.changed(table)

    async def welcome(self, table: Table, who: str) -> None:
        """Note a player's arrival, and take them from their finished tables of this game.

        Their other seats are kept.
        """
        self.hear_from(table, who)
        for other in self.tables_of(who, table.kind):
            if other.over and other.person(who) is not None:
                other.act(who, actions.Leave())
                await self.changed(other)

    async def changed(self, table: Table) -> None:
        """Publish a table after a person has done something there, which also restarts its idle time."""
        table.touched = time.time()
        await self.publish(table)

    async def publish(self, table: Table) -> None:
        """Store a table, notify its players, and start any computer's turn. A table that everyone has left is closed.

        A game goes on even if it cannot be stored, and its players are warned.
        """
        if table.id not in self.tables:
            return
        if not any(each.players for each in (table, *self.round_of(table))):
            for each in self.round_of(table) or [table]:
                await self.close(each)
            return
        may_record = not self._deals_are_in_play(table)
        waiting = [each for each in self.round_of(table) if each is not table and each.over and not each.recorded]
        with suppress(Unavailable):
            for each in [table, *waiting] if may_record else [table]:
                if may_record:
                    await self._record(each)
                await self._storage.save(self._owner, saved.FRIENDS_TABLE.of(each.id), stored.write(each))
        self._note_saving(table)
        concerns_the_round = table.duplicate and (table.mover is None or may_record)
        for each in self.round_of(table) if concerns_the_round else [table]:
            self._notify(each)
        self._prompt_computers(table)

    async def close(self, table: Table) -> None:
        """Close a table. The tables of a duplicate round are always closed together, which ends the round."""
        self._notify(table)
        for kept in (self.tables, self._heard, self.news):
            kept.pop(table.id, None)
        with suppress(Unavailable):
            await self._record(table)
            await self._storage.save(self._owner, saved.FRIENDS_TABLE.of(table.id), None)

    def round_of(self, table: Table) -> list[Table]:
        """Return all the tables of this table's duplicate round, or none if it is not in one."""
        return [each for each in self.tables.values() if table.duplicate and each.duplicate == table.duplicate]

    def people(self, table: Table) -> tuple[Person, ...]:
        return seat_reports.people(table, self._name_of)

    def pairs(self, table: Table, viewer: str = "") -> tuple[Pair, ...]:
        """Return the standings of the pairs in this table's duplicate round."""
        return duplicate.standings(self.round_of(table), lambda each: [one.name for one in self.people(each)], viewer)

    def snapshot(self, table: Table, who: str) -> TableSnapshot:
        """Return what one person may see of a table."""
        seen = seat_reports.snapshot(table, who, self._name_of)
        others = (each.id for each in self.tables_of(who, table.kind) if each is not table and not each.over)
        if self._deals_are_in_play(table):
            seen = replace(seen, transcript=None, seed="", deals_are_in_play=True)
        return replace(
            seen,
            version=self.news[table.id].version,
            saved=table.id not in self._unsaved,
            other_table=next(others, ""),
            pairs=self.pairs(table, who) if table.over and seen.you is not None else (),
        )

    def _deals_are_in_play(self, table: Table) -> bool:
        """Say whether anyone is still playing this table's duplicate round, whose cards must then stay secret."""
        return any(each.players and not each.over for each in self.round_of(table))

    async def _record(self, table: Table) -> None:
        """Put a finished game in its players' records, from which they can review it and download it."""
        for who, finished in seat_reports.take_records(table, self._name_of).items():
            await self._storage.write(who, finished)

    def _notify(self, table: Table) -> None:
        if table.id in self.tables:
            self.news[table.id].tell()
            self.on_change()

    def _note_absences(self, table: Table) -> None:
        """Work out who is away. After a restart, the clock starts for everyone when the first of them is back."""
        heard, now = self._heard[table.id], time.monotonic()
        if heard:
            for player in table.players:
                heard.setdefault(player.id, now - AWAY / 2)
        table.away = {each.id for each in table.players if now - heard.get(each.id, -AWAY) > AWAY}
        table.long_away = {each.id for each in table.players if now - heard.get(each.id, now) > HOST_GONE}

    def _note_saving(self, table: Table) -> bool:
        """Note and return whether a table's latest state is still waiting to be stored."""
        unsaved = self._storage.holds(self._owner, saved.FRIENDS_TABLE.of(table.id).name)
        if unsaved:
            self._unsaved.add(table.id)
        else:
            self._unsaved.discard(table.id)
        return unsaved

    async def _load(self) -> None:
        if self._loaded:
            return
        with suppress(Unavailable):
            everything = await self._storage.all_saved(self._owner, saved.FRIENDS_TABLE.of("").name)
            self._loaded = True
            for data in everything.values():
                try:
                    table = stored.read(data)
                except ValueError:
                    app_log.warning("A stored table could not be read, and is left as it is.")
                    continue
                self._prompt_computers(self.tables.setdefault(table.id, table))

    def _prompt_computers(self, table: Table) -> None:
        if table.computers_turn and table.id not in self._computers:
            self._computers[table.id] = asyncio.create_task(self._play_for_computers(table))

    async def _play_for_computers(self, table: Table) -> None:
        try:
            while table.computers_turn and table.id in self.tables:
                step = table.step
                thinking = asyncio.wrap_future(self._thinker.submit(table.computers_move()))
                await asyncio.sleep(table.pause)
                move = await thinking
                if table.step == step and table.computers_turn:
                    table.play_for_computer(move)
                    await self.publish(table)
        finally:
            del self._computers[table.id]
