"""The server's access to the database: one job at a time, on a thread. Writes that fail are held and tried again."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from tornado.log import app_log

from cards.errors import Refusal
from cardschool.files.folders import data_folder
from cardschool.progress.held_writes import HeldWrites, with_changes
from cardschool.progress.records import Attempt, FinishedGame, History, Unavailable
from cardschool.progress.store import Write
from cardschool.progress.summary import Summary
from cardschool.saved.changes import Change
from cardschool.saved.declaration import SavedValue
from cardschool.store import Store
from cardschool.store.held_file import HeldFile
from cardschool.store.progress import StoredProgress
from cardschool.words import say

T = TypeVar("T")
PATIENCE = 2
"""Seconds for which a job waits for a store that is locked."""
MOST_HELD = 200_000
"""The most writes that the server holds. Past this, each page holds its own."""


class Storage:
    """Every learner's progress, as the server reads and writes it. Reads include the writes that are still held.

    It has each method of `ProgressStore` as a coroutine whose first argument is the learner's or the class's id.
    """

    def __init__(self) -> None:
        self.store = Store(patience=PATIENCE)
        self._thread = ThreadPoolExecutor(1)
        self.enrolled: set[str] = set()
        """Everyone who has been seen in a class. What comes for them after they are removed is dropped."""
        self.on_records: Callable[[str], None] = lambda learner: None
        """Called with a learner's id when they have new records."""
        self._held = HeldWrites(self._start_trying_again, _log_refusal)
        self._held_file = HeldFile(data_folder(), "server", self._held, self.enrolled)
        self._catching_up = asyncio.Lock()
        self._retry: asyncio.Task[None] | None = None
        self._trouble = ""
        """Why the store last failed. While this is set, new writes are held, so that they stay in order."""
        self._jammed = False
        """Whether the last job waited for the store in vain. If so, other jobs fail at once and do not wait too."""

    @property
    def held(self) -> int:
        """How many records and changes are waiting for the store."""
        return len(self._held)

    def holds(self, owner: str, name: str) -> bool:
        """Say whether a change to one of an owner's saved values is waiting for the store."""
        return any(change.name == name for change in self._held.changes(owner))

    async def do(self, job: Callable[..., T], *arguments: Any) -> T:
        """Run a job that uses the store. Raise `Unavailable` if it fails, or at once if the store is jammed."""
        return await self._on_the_thread(partial(job, *arguments))

    async def summary(self, learner: str, earned: bool = False) -> Summary:
        stored = await self.do(self._of(learner).summary, earned)
        held = self._held.records(learner)
        if not held:
            return stored
        return stored.after(held.earned() if earned else held)

    async def games(self, learner: str, game: str, most: int, up_to: str = "") -> tuple[FinishedGame, ...]:
        stored = History(games=await self.do(self._of(learner).games, game, most, up_to))
        return (stored | self._held.records(learner)).latest_games(game, most, up_to)

    async def attempts(self, learner: str, times: Sequence[str]) -> tuple[Attempt, ...]:
        stored = History(await self.do(self._of(learner).attempts, times))
        return (stored | self._held.records(learner)).attempts_at(times)

    async def history(self, learner: str) -> History:
        return await self.do(self._of(learner).history) | self._held.records(learner)

    async def saved(self, owner: str, name: str) -> Any:
        if held := self._held.whole_value(owner, name):
            return held.after
        stored = await self.do(self._of(owner).saved, name)
        return with_changes({name: stored}, self._held.changes(owner, name)).get(name)

    async def all_saved(self, owner: str, prefix: str = "") -> dict[str, Any]:
        return with_changes(await self.do(self._of(owner).all_saved, prefix), self._held.changes(owner, prefix))

    async def write(self, owner: str, write: Write) -> None:
        """Store a write, or hold it until it can be stored. Raise a `Refusal` if it never can be."""
        try:
            await self._on_the_thread(partial(self._of(owner).write, write), is_a_new_write=True)
        except Unavailable:
            if sum(map(len, self._held.by_owner.values())) >= MOST_HELD:
                raise
            self._held.hold(owner, write)
        if isinstance(write, History):
            self.on_records(owner)

    async def holding(self, owner: str) -> bool:
        """Say whether anything of an owner's is waiting for the store."""
        return owner in self._held.by_owner

    async def save(self, owner: str, value: SavedValue[T], latest: T | None) -> None:
        """Replace one of the values that only the server writes."""
        await self.write(owner, Change.of(value, None, latest))

    async def catch_up(self) -> None:
        """Store all that is held, or raise `Unavailable`."""
        async with self._catching_up:
            was_holding = bool(self._held)
            while self._held:
                with self._held.next_write() as (owner, write):
                    await self._on_the_thread(partial(self._of(owner).write, write), even_if_jammed=True)
            if was_holding:
                app_log.warning("The work that was held has been stored.")
            if not self._jammed:
                self._trouble = ""

    async def open(self) -> None:
        """Store the work that was still held when a server last stopped."""
        self._held_file.load()
        with suppress(Unavailable):
            await self.catch_up()

    async def close(self) -> None:
        """Store all that is held, or else write it to a file for the next start. Raise `Unavailable` if both fail."""
        await asyncio.wrap_future(self._thread.submit(lambda: None))  # Writes that are under way finish, or are held.
        with suppress(Unavailable):
            await self.catch_up()
        try:
            file = self._held_file.save()
        except OSError as error:
            raise Unavailable(
                f"{self._trouble}. Answers or changes that are lost: {self.held}. "
                f"They could not be written to a file either: {error}"
            ) from error
        if file:
            message = "Answers or changes that could not be stored: %d. They are in %s, and the next start stores them."
            app_log.warning(message, self.held, file)

    def _of(self, owner: str) -> StoredProgress:
        return StoredProgress(self.store, owner, owner in self.enrolled)

    async def _on_the_thread(
        self, job: Callable[[], T], even_if_jammed: bool = False, is_a_new_write: bool = False
    ) -> T:
        """Run a job on the store's thread, and keep track of whether the store is failing or jammed."""

        def fail_early() -> None:
            if (self._jammed and not even_if_jammed) or (is_a_new_write and (self._trouble or self._held)):
                raise Unavailable(self._trouble)

        def run() -> T:
            fail_early()  # The job before this one may have failed meanwhile.
            start = time.monotonic()
            try:
                result = job()
            except Unavailable as error:
                if str(error) != self._trouble:
                    app_log.warning("The store is failing. Work is held, and will be stored when it can be. %s", error)
                self._trouble = str(error)
                self._jammed = time.monotonic() - start > PATIENCE / 2
                raise
            self._jammed = False
            return result

        try:
            fail_early()
            return await asyncio.wrap_future(self._thread.submit(run))
        except Unavailable:
            self._held.try_again_soon()
            raise

    def _start_trying_again(self) -> None:
        if self._retry and not self._retry.done():
            self._held.try_again_soon()
        else:
            self._retry = asyncio.create_task(self._try_again())

    async def _try_again(self) -> None:
        with suppress(Unavailable):
            await self._on_the_thread(partial(self._of("").saved, ""), even_if_jammed=True)
            await self.catch_up()


def _log_refusal(refusal: Refusal) -> None:
    app_log.warning("A held write was dropped. %s", say(refusal.reason))
