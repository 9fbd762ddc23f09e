"""The server's way to the store: one job at a time, on a thread. Work that cannot be stored is held and tried again."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from tornado.log import app_log

from cardschool.progress.records import Attempt, FinishedGame, History, Unavailable
from cardschool.progress.summary import Summary
from cardschool.store import Store
from cardschool.store.progress import StoredProgress

T = TypeVar("T")
PATIENCE, RETRY = 2, 1
"""Seconds: the wait for a store that is locked, and between tries."""
MOST_HELD = 200_000
"""Records and saved values. Past this, each page holds its own."""


class Storage:
    def __init__(self) -> None:
        self.store, self._thread = Store(patience=PATIENCE), ThreadPoolExecutor(1)
        self._records: dict[str, History] = {}
        self._values: dict[str, dict[str, Any]] = {}
        """Both by owner, until they are stored."""
        self._trouble, self._jammed = "", False
        self._retrying: asyncio.Task[None] | None = None
        self.enrolled: set[str] = set()
        """Everyone who has been seen in a class. What comes for them after they are removed is dropped."""
        self.on_records: Callable[[str], None] = lambda learner: None

    @property
    def held(self) -> int:
        """How many records and values are waiting for a store that has failed."""
        return sum(map(len, self._records.values())) + sum(map(len, self._values.values())) if self._retrying else 0

    def holds(self, owner: str, name: str = "") -> bool:
        """Whether that is so of anything of theirs, or of one value."""
        values = self._values.get(owner, {})
        return bool(self._retrying and (name in values if name else values or owner in self._records))

    async def do(self, job: Callable[..., T], *arguments: Any) -> T:
        """Raises `Unavailable`: at once, if the last job waited for the store in vain."""
        return await self._on_the_thread(partial(job, *arguments), even_if_jammed=False)

    async def summary(self, learner: str, earned: bool = False) -> Summary:
        stored = await self.do(StoredProgress(self.store, learner).summary, earned)
        held = self._records.get(learner, History()) if self._retrying else History()
        return stored.after(held.earned() if earned else held) if held else stored

    async def games(self, learner: str, game: str, most: int) -> tuple[FinishedGame, ...]:
        stored = History(games=await self.do(StoredProgress(self.store, learner).games, game, most))
        every = (stored | self._records.get(learner, History())).games
        return tuple(each for each in reversed(every) if each.game == game)[:most]

    async def attempts(self, learner: str, times: tuple[str, ...]) -> tuple[Attempt, ...]:
        stored = History(await self.do(StoredProgress(self.store, learner).attempts, times))
        return tuple(each for each in (stored | self._records.get(learner, History())).attempts if each.at in times)

    async def history(self, learner: str) -> History:
        held = self._records.get(learner, History())
        return await self.do(StoredProgress(self.store, learner).history) | held

    async def saved(self, owner: str, name: str) -> Any:
        if name in self._values.get(owner, {}):
            return self._values[owner][name]
        return await self.do(StoredProgress(self.store, owner).saved, name)

    async def add(self, learner: str, records: History) -> None:
        self._check_room()
        self._records[learner] = self._records.get(learner, History()) | records
        await self._write_or_hold(learner)
        self.on_records(learner)

    async def save(self, owner: str, name: str, value: Any) -> None:
        if name not in self._values.get(owner, {}):
            self._check_room()
        self._values[owner] = self._values.get(owner, {}) | {name: value}
        await self._write_or_hold(owner)

    async def catch_up(self) -> None:
        """Store all that is held, or raise `Unavailable`."""
        while owner := next(iter((*self._records, *self._values)), None):
            await self._write(owner, even_if_jammed=True)

    async def close(self) -> None:
        try:
            await self.catch_up()
        except Unavailable as error:
            app_log.error("Stopped with %d answers or changes that could not be stored. %s", self.held, error)

    def _check_room(self) -> None:
        if self.held >= MOST_HELD:
            raise Unavailable(self._trouble)

    async def _write_or_hold(self, owner: str) -> None:
        if not self._retrying:
            with suppress(Unavailable):
                await self._write(owner, even_if_jammed=False)

    async def _write(self, owner: str, even_if_jammed: bool) -> None:
        records, values = self._records.get(owner), self._values.get(owner)
        own = StoredProgress(self.store, owner, owner in self.enrolled)

        def write() -> None:
            if records:
                own.add(records)
            for name, value in (values or {}).items():
                own.save(name, value)

        await self._on_the_thread(write, even_if_jammed)
        if self._records.get(owner) is records:  # Otherwise more has come meanwhile.
            self._records.pop(owner, None)
        if self._values.get(owner) is values:
            self._values.pop(owner, None)

    async def _on_the_thread(self, job: Callable[[], T], even_if_jammed: bool) -> T:
        def check() -> None:
            if self._jammed and not even_if_jammed:
                raise Unavailable(self._trouble)

        def run() -> T:
            check()
            start = time.monotonic()
            try:
                result = job()
            except Unavailable as error:
                if str(error) != self._trouble:
                    app_log.warning("The store is failing. Work is held, and will be stored when it can be. %s", error)
                self._trouble, self._jammed = str(error), time.monotonic() - start > PATIENCE / 2
                raise
            self._jammed = False
            return result

        try:
            check()
            return await asyncio.wrap_future(self._thread.submit(run))
        except Unavailable:
            self._retrying = self._retrying or asyncio.create_task(self._retry())
            raise

    async def _retry(self) -> None:
        while self._retrying:
            await asyncio.sleep(RETRY)
            with suppress(Unavailable):
                await self._on_the_thread(partial(StoredProgress(self.store, "").saved, ""), even_if_jammed=True)
                held = self.held
                await self.catch_up()
                self._retrying, self._trouble = None, ""
                if held:
                    app_log.warning("The work that was held has been stored.")
