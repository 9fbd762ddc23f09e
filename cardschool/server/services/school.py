"""Holds the classes that a server has open, and sends each kernel's call to its class. A Hub uses it too."""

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
"""The seconds for which the list of classes is trusted. A command may change it while the server runs."""


class School:
    """Everything that one server keeps: a `Classroom` for each class, and tables for visitors who are in none."""

    def __init__(self, storage: Storage, only: str | None) -> None:
        """Serve every class, or `only` the named one.

        With `only`, another class is served too once it has been opened here. A second server may have the rest.
        """
        self.storage, self.only = storage, only
        self.register = Register(storage.store)
        self.close_pages: Callable[[set[str]], Awaitable[object]] = lambda ids: asyncio.sleep(0)
        """Closes the open pages of the people with the given ids. A server that has kernels sets it."""
        self.router = CallRouter(storage)
        """Answers the visitors who are in no class."""
        self.tables = TableService(storage)
        self._rooms: dict[str, Classroom] = {}
        self._opening = asyncio.Lock()
        self._classes: list[SchoolClass] = []
        self._read_at = -FRESH
        self._secret = ""
        TableCalls(self.router, self.tables)
        storage.on_records = self._progressed

    @asynccontextmanager
    async def running(self) -> AsyncIterator["School"]:
        """Open the store and keep the tables ticking, for the length of a `with` block.

        Raise a `Refusal` if the one class to be served is missing or archived.
        """
        await self.storage.open()
        if self.only is not None:
            group = self.register.find(self.only)
            if group.archived:
                raise Refusal(because("class-is-archived", name=group.name))
            self.only = group.name
            await self.room(group)
            await self.secret()
        await self.classes()  # Or those who arrive during the first reading would find none.
        await self._tick()
        ticking = asyncio.create_task(self._tick_every_second())
        try:
            with self.storage.store.serving():
                yield self
        finally:
            ticking.cancel()
            await self.storage.close()

    async def classes(self, fresh: bool = False) -> list[SchoolClass]:
        """Return every class in the store, or if it does not answer, the classes as they were last read.

        Reading them again also updates the open classrooms, and closes the pages of anyone who has lost their place.
        """
        if fresh or time.monotonic() - self._read_at > FRESH:
            self._read_at = time.monotonic()
            with suppress(Unavailable):
                self._classes = await self.storage.do(self.register.classes)
                self.storage.enrolled.update(each for group in self._classes for each in group.everyone)
                for key, room in list(self._rooms.items()):
                    latest = next((group for group in self._classes if group.id == key), None)
                    await self.close_pages(await room.update(latest))
        return self._classes

    async def served(self, fresh: bool = False) -> list[SchoolClass]:
        """Return the classes that this server serves."""

        def is_served(group: SchoolClass) -> bool:
            return self.only is None or group.id in self._rooms or group.name.casefold() == self.only.casefold()

        return list(filter(is_served, await self.classes(fresh)))

    async def room(self, group: SchoolClass) -> Classroom:
        """Return a class's classroom, opening it if need be. Raise `Unavailable` if it cannot be opened."""
        async with self._opening:
            if group.id not in self._rooms:
                latest = next((each for each in self._classes if each.id == group.id), group)  # After a restore.
                room = Classroom(self.storage, latest, lambda: self.classes(fresh=True))
                await room.open()
                self._rooms[group.id] = room
                self.storage.enrolled.update(group.everyone)
            return self._rooms[group.id]

    def room_of(self, visitor: Visitor) -> Classroom:
        """Return the open classroom of a visitor's class. Raise `Unavailable` while the class is being restored."""
        if visitor.group not in self._rooms:
            raise Unavailable("the class is closed")
        return self._rooms[visitor.group]

    @asynccontextmanager
    async def closed(self, ids: set[str]) -> AsyncIterator[None]:
        """Keep classes closed while they are replaced in the store, then open them again.

        Nothing that was in memory for them outlasts this.
        """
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
        """Return the secret that signs cookies.

        It is read on first use, because a server with no class never needs it.
        """
        self._secret = self._secret or await self.storage.do(self.storage.store.cookie_secret)
        return self._secret

    async def answer(self, visitor: Visitor, content: bytes) -> str:
        """Answer a call from a visitor's kernel, given and returned as JSON."""
        router = self.room_of(visitor).router if visitor.group else self.router
        return await router.answer(visitor, content)

    def _progressed(self, learner: str) -> None:
        for room in self._rooms.values():
            room.progressed(learner)

    async def _tick_every_second(self) -> None:
        while True:
            await asyncio.sleep(1)
            await self._tick()

    async def _tick(self) -> None:
        services = [room.tables for room in self._rooms.values()]
        if self.only is None:
            services.insert(0, self.tables)
        for tables in services:
            await tables.tick()
