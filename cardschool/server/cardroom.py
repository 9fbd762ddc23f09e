"""The one authority over tables of friends: it holds them, stores them, plays the computers and tells the seats."""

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
from cardschool.progress.records import Unavailable
from cardschool.rooms import duplicate
from cardschool.rooms.room import Room
from cardschool.rooms.seen import Pair, Person, Seen
from cardschool.rooms.shelf import PREFIX, Shelf
from cardschool.server.desk import Desk, News

MOST_TABLES = 200
AWAY, HOST_GONE, IDLE = 10, 30, 6 * 3600
"""Seconds: out of touch before the others are told, and before a host's role passes; without a move before expiry."""
THINKING, LOOKING = 0.7, 1.8
"""Seconds before a computer moves: as a rule, and when there is a finished trick or a new deal to look at."""


class Cardroom:
    def __init__(self, desk: Desk, shelf: Shelf, pupil: Callable[[str], str | None] = lambda id: "") -> None:
        """`pupil` gives the name that a class has for someone, and None once they have been removed from it."""
        self._desk, self._shelf, self._pupil = desk, shelf, pupil
        self.rooms: dict[str, Room] = {}
        self.news = defaultdict[str, News](News)
        self._started, self._heard = time.monotonic(), dict[tuple[str, str], float]()
        self._away: dict[str, set[str]] = {}
        self._unsaved, self._loaded = set[str](), False
        self._thinker, self._computers = ThreadPoolExecutor(1), dict[str, asyncio.Task[None]]()

    async def keep_watch(self) -> None:
        """For as long as the server runs."""
        while True:
            await self.look_round()
            await asyncio.sleep(1)

    async def look_round(self) -> None:
        await self._load()
        for room in list(self.rooms.values()):
            removed = [sitter for sitter in room.sitters if self._pupil(sitter.id) is None]
            for sitter in removed:
                room.leave(sitter.id)
            if time.time() - room.touched > IDLE:
                await self.close(room)
            elif self._settle(room) or removed:
                await self.publish(room)
            elif room.id in self._unsaved and not self._desk.storage.holds(self._shelf.owner, PREFIX + room.id):
                self._unsaved.discard(room.id)
                self.news[room.id].tell()
            elif self._away.get(room.id) != (away := self.away(room)):
                self._away[room.id] = away
                self.news[room.id].tell()

    def find(self, table: str) -> Room:
        if table not in self.rooms:
            raise Refusal(because("no-such-table"))
        return self.rooms[table]

    def tables_of(self, who: str) -> list[Room]:
        return [room for room in self.rooms.values() if room.person(who) is not None]

    def hear_from(self, room: Room, who: str) -> None:
        if room.person(who) is not None:
            self._heard[room.id, who] = time.monotonic()

    def away(self, room: Room, seconds: float = AWAY) -> set[str]:
        since = time.monotonic() - seconds
        return {each.id for each in room.sitters if self._heard.get((room.id, each.id), self._started) < since}

    async def open(self, *rooms: Room) -> None:
        if len(self.rooms) + len(rooms) > MOST_TABLES:
            raise Refusal(because("too-many-tables", limit=MOST_TABLES))
        self.rooms |= {room.id: room for room in rooms}
        for room in rooms:
            for sitter in room.sitters:
                await self.welcome(room, sitter.id)
            await self.changed(room)

    async def welcome(self, room: Room, who: str) -> None:
        """A person has one seat in each game, so they get up from any other."""
        self.hear_from(room, who)
        for other in self.tables_of(who):
            if other is not room and other.kind == room.kind and other.person(who) is not None:
                other.leave(who)
                await self.changed(other)

    async def changed(self, room: Room) -> None:
        """After something that a person did."""
        room.touched = time.time()
        self._settle(room)
        await self.publish(room)

    async def publish(self, room: Room) -> None:
        """Stored before it is told. A game goes on even if it cannot be stored, and its players are warned."""
        if room.id not in self.rooms:
            return
        if not any(each.sitters for each in (room, *self.round_of(room))):
            for each in self.round_of(room) or [room]:
                await self.close(each)
            return
        with suppress(Unavailable):
            await self._desk.storage.save(self._shelf.owner, PREFIX + room.id, room.to_data())
        if self._desk.storage.holds(self._shelf.owner, PREFIX + room.id):
            self._unsaved.add(room.id)
        between_deals = room.duplicate and room.mover is None
        for each in self.round_of(room) if between_deals else [room]:
            if each.id in self.rooms:
                self.news[each.id].tell()
        self._prompt_computers(room)

    async def close(self, room: Room) -> None:
        self.rooms.pop(room.id, None)
        self._away.pop(room.id, None)
        self._heard = {key: at for key, at in self._heard.items() if key[0] != room.id}
        self.news.pop(room.id, News()).tell()
        with suppress(Unavailable):
            await self._desk.storage.save(self._shelf.owner, PREFIX + room.id, None)

    def round_of(self, room: Room) -> list[Room]:
        return [each for each in self.rooms.values() if room.duplicate and each.duplicate == room.duplicate]

    def people(self, room: Room) -> tuple[Person, ...]:
        away = self.away(room)
        return tuple(
            Person(self._pupil(each.id) or each.name, True, each.id in away, each.stand_in, each.ready)
            if each
            else Person(room.setup.regular(person))
            for person, each in enumerate(room.seats)
        )

    def pairs(self, room: Room, viewer: str = "") -> tuple[Pair, ...]:
        return duplicate.standings(self.round_of(room), lambda each: [one.name for one in self.people(each)], viewer)

    def seen_by(self, room: Room, who: str) -> Seen:
        """Raises a `Refusal` for a stranger who could not sit down."""
        you, people = room.person(who), self.people(room)
        seen = Seen(
            table=room.id,
            version=self.news[room.id].version,
            setup=str(room.setup),
            hints=room.hints,
            people=people,
            host=room.person(room.host) or 0,
            you=you,
            saved=room.id not in self._unsaved,
        )
        if you is None:
            room.check_open()
        if you is None or room.game is None:
            return seen
        standing = room.standing
        seen = replace(seen, step=room.step, standing=standing, view=room.state.view(standing.seat_of(you)))
        if not room.over:
            return seen
        transcript = room.setup.transcript(room.game, [person.name for person in people]).to_data()
        seed = room.game.seed if all(each.over for each in self.round_of(room)) else ""
        return replace(seen, transcript=transcript, seed=seed, pairs=self.pairs(room, who))

    def _settle(self, room: Room) -> bool:
        return room.settle(self.away(room), self.away(room, HOST_GONE))

    async def _load(self) -> None:
        if self._loaded:
            return
        with suppress(Unavailable):
            stored, self._loaded = await self._desk.storage.do(self._shelf.everything), True
            for data in stored:
                try:
                    room = Room.from_data(data)
                except ValueError:
                    app_log.warning("A stored table could not be read, and is left as it is.")
                    continue
                self._prompt_computers(self.rooms.setdefault(room.id, room))

    def _prompt_computers(self, room: Room) -> None:
        if room.computers_turn and room.id not in self._computers:
            self._computers[room.id] = asyncio.create_task(self._play_for_computers(room))

    async def _play_for_computers(self, room: Room) -> None:
        try:
            while room.computers_turn and room.id in self.rooms:
                step, humans = room.step, [person for person, sitter in enumerate(room.seats) if sitter]
                thinking = asyncio.wrap_future(self._thinker.submit(room.setup.computers_move, room.game, humans))
                await asyncio.sleep(LOOKING if room.setup.takes_a_look(room.game) else THINKING)
                move = await thinking
                if room.step == step and room.computers_turn:
                    room.game = room.game.after(move)
                    await self.publish(room)
        finally:
            del self._computers[room.id]
