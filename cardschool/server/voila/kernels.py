"""The kernels that lessons run in: whose they are, a warm pool of them, how many there may be, and when they go."""

import asyncio
import os
import secrets
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from cards.errors import Refusal
from cards.reasons import because
from cardschool.files.folders import DATABASE
from cardschool.runtime import SERVER_ADDRESS
from cardschool.server.auth.visitors import Visitor
from cardschool.server.voila import forking

POOL_SIZE, LARGEST_POOL = 2, 40
"""The fewest kernels that are kept warm, and the most that are made ready before a class arrives."""
REFILL_AFTER = 2
"""The seconds before the pool is refilled. Starting at once would take the processor from the page that is loading."""
IDLE_UNWATCHED, IDLE_WATCHED = 5 * 60, 60 * 60
"""Seconds before a kernel is freed: after its page has gone, and without a move on a page that is still open."""
MOST_EACH = 4
"""The most pages that one person may have open."""
CONNECTING = 20
"""Seconds that a new page is given to connect, before its kernel may be taken for another."""

_opening_for: ContextVar[Visitor | None] = ContextVar("opening_for", default=None)
"""The visitor whose page the current request is opening, until a kernel has been started for it."""


class OwnPython(KernelSpecManager):
    """Runs notebooks in the Python that has Cardschool, whatever other "python3" kernel the user has installed."""

    module = "ipykernel_launcher"

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        if kernel_name == "python3":
            spec.argv = [sys.executable, "-P", "-m", self.module, "-f", "{connection_file}"]
        return spec


class LessonPython(OwnPython):
    """Runs notebooks in `lesson_kernel`, which starts with the lessons' code imported."""

    module = "cardschool.server.voila.lesson_kernel"


class WarmKernels(AsyncMappingKernelManager):
    """Hands out kernels that have already imported the lessons' code.

    Any of them serves any lesson. Voilà's own preheating keeps a pool for each notebook, so its memory grows with the
    course.
    """

    def __init__(self, **traits: Any) -> None:
        if forking.can_fork():
            traits["kernel_manager_class"] = "cardschool.server.voila.forking.ForkedKernel"
        super().__init__(cull_idle_timeout=IDLE_UNWATCHED, cull_interval=30, cull_connected=True, **traits)
        self.buffer_offline_messages = False  # A page that comes back asks for every widget's state anyway.
        self.context.set(zmq.MAX_SOCKETS, 8192)
        self.forks = forking.Parent()
        self.most = MOST_EACH
        """The most pages that may be open in all."""
        self.expected = 0
        """How many learners may all arrive at once."""
        self.calls_url = ""
        """Where kernels reach the server, before each one's secret is added."""
        self._warm: list[str] = []
        self._secrets: dict[str, str] = {}
        self._owners: dict[str, Visitor] = {}
        self._opening = Counter[str]()
        """How many pages each person is opening that have no kernel yet."""
        self._stopping: dict[str, asyncio.Task[None]] = {}
        self._refill: asyncio.Task[None] | None = None
        self._closing = asyncio.Event()
        self._pages_being_made: set[asyncio.Future[None]] = set()

    def owner(self, kernel_id: str) -> Visitor | None:
        """Return the visitor whose page a kernel is running, or None if it has not been handed out."""
        return self._owners.get(kernel_id)

    def visitor_with(self, secret: str) -> Visitor | None:
        """Return the owner of the kernel that has this secret, noting whether their page is connected."""
        kernel_id = self._secrets.get(secret, "")
        owner = self._owners.get(kernel_id)
        return owner and replace(owner, watching=bool(self.kernel_model(kernel_id)["connections"]))

    @asynccontextmanager
    async def page_for(self, visitor: Visitor) -> AsyncIterator[None]:
        """Reserve a place for a visitor's page, so that a kernel started within the `with` block is theirs.

        Abandoned kernels are stopped to make room. Raise a `Refusal` if there is still none.
        """

        def visitors_pages() -> int:
            return self._opening[visitor.id] + sum(owner.id == visitor.id for owner in self._owners.values())

        def server_is_full() -> bool:
            return self._opening.total() + len(self._owners) >= self.most

        for kernel_id in sorted(self._owners, key=self._idle_seconds, reverse=True):
            if self._abandoned(kernel_id) and (
                server_is_full() or (visitors_pages() >= MOST_EACH and self._owners[kernel_id].id == visitor.id)
            ):
                await self._stop(kernel_id)
        if visitors_pages() >= MOST_EACH:
            raise Refusal(because("too-many-pages", count=MOST_EACH))
        if server_is_full():
            raise Refusal(because("server-is-full"))
        self._opening[visitor.id] += 1
        _opening_for.set(visitor)
        made = asyncio.get_running_loop().create_future()
        self._pages_being_made.add(made)
        try:
            await self._have_one_ready()
            yield
        finally:
            self._finish_opening()
            self._pages_being_made.remove(made)
            made.set_result(None)

    async def start_kernel(self, **request: Any) -> str:  # type: ignore[override]
        """Give Voilà a warm kernel, and record it as belonging to the visitor whose page is being opened."""
        kernel_id = await self._take()
        if visitor := self._finish_opening():
            self._owners[kernel_id] = visitor
        return kernel_id

    async def free(self, whose: Callable[[Visitor], bool]) -> None:
        """Stop every kernel whose owner passes the test `whose`."""
        await asyncio.gather(*(self._stop(key) for key, owner in list(self._owners.items()) if whose(owner)))

    async def warm_up(self) -> None:
        """Start kernels until the pool has enough for the learners who are still expected."""

        def wanted() -> int:
            absent = min(self.expected, LARGEST_POOL) - len({owner.id for owner in self._owners.values()})
            return min(self.most, max(POOL_SIZE, absent))

        while len(self._warm) < wanted() and not self._closing.is_set():
            self._warm.append(await self._start())

    def expect(self, learners: int) -> None:
        """Have kernels ready for a class that is about to arrive."""
        self.expected = learners
        self._top_up()

    def start_watching_activity(self, kernel_id: str) -> None:
        """Start a kernel's idle clock, which `touch` then resets.

        Jupyter's own method would decode every message again.
        """
        kernel: Any = self.get_kernel(kernel_id)
        kernel.execution_state = "idle"
        self.touch(kernel_id)

    def touch(self, kernel_id: str) -> None:
        """Reset a kernel's idle clock, as when its page sends a message."""
        if kernel_id in self:
            kernel: Any = self.get_kernel(kernel_id)
            kernel.last_activity = datetime.now(UTC)

    def notify_disconnect(self, kernel_id: str) -> None:
        """Reset the idle clock, so that a phone that goes to sleep has all of `IDLE_UNWATCHED` to come back."""
        self.touch(kernel_id)
        super().notify_disconnect(kernel_id)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._owners.pop(kernel_id, None)
        self._secrets = {secret: key for secret, key in self._secrets.items() if key != kernel_id}
        return super().remove_kernel(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self._warm or kernel_id not in self:
            return
        limit = IDLE_WATCHED if self.kernel_model(kernel_id)["connections"] else IDLE_UNWATCHED
        if self._idle_seconds(kernel_id) > limit:
            await self._stop(kernel_id)

    async def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> None:  # type: ignore[override]
        """Stop a kernel at once. It has nothing to save, and the next page may be waiting for its place."""
        await self._stop(kernel_id)

    async def close(self) -> None:
        """Stop every kernel, once the pages that are being opened have finished."""
        self._closing.set()
        if self._pages_being_made:  # Voilà would wait forever for a kernel that is stopped in the middle of a page.
            await asyncio.wait(self._pages_being_made, timeout=CONNECTING)
        if self._refill:
            await self._refill
        await asyncio.gather(*map(self._stop, self.list_kernel_ids()))
        await self.forks.close()

    def _finish_opening(self) -> Visitor | None:
        """Release the place that `page_for` reserved, and return its visitor. A second call returns None."""
        if visitor := _opening_for.get():
            self._opening -= Counter([visitor.id])
            _opening_for.set(None)
        return visitor

    def _idle_seconds(self, kernel_id: str) -> float:
        kernel: Any = self.get_kernel(kernel_id)
        return float((datetime.now(UTC) - kernel.last_activity).total_seconds())

    def _abandoned(self, kernel_id: str) -> bool:
        """Say whether a kernel's page is not connected, and has had time to connect."""
        if kernel_id not in self._owners:
            return False
        return not self.kernel_model(kernel_id)["connections"] and self._idle_seconds(kernel_id) > CONNECTING

    async def _stop(self, kernel_id: str) -> None:
        """Stop a kernel, and wait until it has gone. If it is already being stopped, only wait."""
        self._owners.pop(kernel_id, None)
        if kernel_id in self and kernel_id not in self._stopping:
            self._stopping[kernel_id] = asyncio.create_task(super().shutdown_kernel(kernel_id, now=True))
            self._stopping[kernel_id].add_done_callback(lambda _: self._stopping.pop(kernel_id))
        if kernel_id in self._stopping:
            await self._stopping[kernel_id]

    async def _start(self) -> str:
        """Start a kernel that has its own secret address for calls, and none of the database's settings."""
        secret = secrets.token_hex(16)
        env = {name: value for name, value in os.environ.items() if name != DATABASE and not name.startswith("PG")}
        kernel_id: str = await super().start_kernel(
            kernel_name="python3", env=env | {SERVER_ADDRESS: self.calls_url + secret}
        )
        self._secrets[secret] = kernel_id
        self.start_watching_activity(kernel_id)
        return kernel_id

    async def _have_one_ready(self) -> None:
        try:
            if not self._warm:
                self._warm.append(await self._start())
        except OSError as error:
            self.log.warning("A page could not be opened: %s", error)
            raise Refusal(because("no-room-for-a-page")) from error

    def _top_up(self) -> None:
        if self._refill is None or self._refill.done():
            self._refill = asyncio.create_task(self._refill_soon())

    async def _take(self) -> str:
        """Return a live kernel from the pool, or a new one if the pool has none."""
        self._top_up()
        while self._warm:
            kernel_id = self._warm.pop(0)
            self.touch(kernel_id)
            kernel: Any = self.get_kernel(kernel_id)
            if await kernel.is_alive():
                return kernel_id
            await self._stop(kernel_id)
        return await self._start()

    async def _refill_soon(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), REFILL_AFTER)
        with suppress(OSError):  # The next page to need one says why.
            await self.warm_up()
