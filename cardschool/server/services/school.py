"""What answers kernels' calls, for `serve` and a Hub alike: a room for each class, and one for none."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from cards.errors import Refusal
from cards.reasons import because
from cardschool.classes.register import Register, SchoolClass
from cardschool.progress.records import Unavailable
from cardschool.server.auth.visitors import Visitor
from cardschool.server.services.call_router import CallRouter
from cardschool.server.services.classroom import Classroom
from cardschool.server.services.storage import Storage
from cardschool.server.services.table_calls import TableCalls
from cardschool.server.services.table_service import TableService

FRESH = 1.0
"""Seconds for which the register is trusted. A command may change it while the server runs."""


class School:
    def __init__(self, storage: Storage, only: str | None) -> None:
        """With `only`, another class is served once it has been opened here. A second server may have the rest."""
        self.storage, self.register, self.only = storage, Register(storage.store), only
        self.close_pages: Callable[[set[str]], Awaitable[object]] = lambda of: asyncio.sleep(0)
        self._router, self._tables = CallRouter(storage), TableService(storage)
        self._rooms, self._opening = dict[str, Classroom](), asyncio.Lock()
        self._classes, self._read_at, self._secret = list[SchoolClass](), -FRESH, ""
        TableCalls(self._router, self._tables)
        storage.on_records = self._progressed

    @asynccontextmanager
    async def running(self) -> AsyncIterator["School"]:
        """Raises a `Refusal` if its one class is not there."""
        await self.storage.open()
        if self.only is not None:
            if (group := self.register.find(self.only)).archived:
                raise Refusal(because("class-is-archived", name=group.name))
            self.only = group.name
            await self.room(group)
            await self.secret()
        await self.classes()  # Or those who arrive during the first reading would find none.
        await self._tick()
        watch = asyncio.create_task(self._keep_watch())
        try:
            with self.storage.store.serving():
                yield self
        finally:
            watch.cancel()
            await self.storage.close()

    async def classes(self, fresh: bool = False) -> list[SchoolClass]:
        """All in the store; as they were last read, if it does not answer."""
        if fresh or time.monotonic() - self._read_at > FRESH:
            self._read_at = time.monotonic()
            with suppress(Unavailable):
                self._classes = await self.storage.do(self.register.classes)
                self.storage.enrolled.update(each for group in self._classes for each in group.everyone)
                for key, room in list(self._rooms.items()):
                    await self.close_pages(await room.update(next((it for it in self._classes if it.id == key), None)))
        return self._classes

    async def served(self, fresh: bool = False) -> list[SchoolClass]:
        def is_served(group: SchoolClass) -> bool:
            return self.only is None or group.id in self._rooms or group.name.casefold() == self.only.casefold()

        return list(filter(is_served, await self.classes(fresh)))

    async def room(self, group: SchoolClass) -> Classroom:
        """Raises `Unavailable`."""
        async with self._opening:
            if group.id not in self._rooms:
                latest = next((each for each in self._classes if each.id == group.id), group)  # After a restore.
                room = Classroom(self.storage, latest, lambda: self.classes(fresh=True))
                await room.open()
                self._rooms[group.id] = room
                self.storage.enrolled.update(group.everyone)
            return self._rooms[group.id]

    def room_of(self, visitor: Visitor) -> Classroom:
        """Raises `Unavailable` while their class is being restored."""
        if visitor.group not in self._rooms:
            raise Unavailable("the class is closed")
        return self._rooms[visitor.group]

    @asynccontextmanager
    async def closed(self, ids: set[str]) -> AsyncIterator[None]:
        """While classes are replaced in the store. Nothing that was in memory for them outlasts this."""
        async with self._opening:
            await self.storage.catch_up()
            for room in [self._rooms.pop(key) for key in ids & self._rooms.keys()]:
                room.tables.tables.clear()
                await self.close_pages(set(room.group.everyone))
            await self.storage.catch_up()
            yield
            restored = [group for group in await self.classes(fresh=True) if group.id in ids]
        for group in restored:
            await self.room(group)

    async def secret(self) -> str:
        """For cookies. A server with no class never needs it."""
        self._secret = self._secret or await self.storage.do(self.storage.store.cookie_secret)
        return self._secret

    async def answer(self, visitor: Visitor, content: bytes) -> str:
        return await (self.room_of(visitor).router if visitor.group else self._router).answer(visitor, content)

    def _progressed(self, learner: str) -> None:
        for room in self._rooms.values():
            room.progressed(learner)

    async def _keep_watch(self) -> None:
        while True:
            await asyncio.sleep(1)
            await self._tick()

    async def _tick(self) -> None:
        for tables in (*[self._tables] * (self.only is None), *(room.tables for room in self._rooms.values())):
            await tables.tick()
