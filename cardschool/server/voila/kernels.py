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
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from cards.errors import Refusal
from cards.reasons import because
from cardschool.files.folders import DATABASE
from cardschool.runtime import SERVER_ADDRESS
from cardschool.server.auth.visitors import Visitor
from cardschool.server.voila import forking

POOL_SIZE, LARGEST_POOL = 2, 40
"""Warm kernels: the least, and the most that are made ready before a class arrives."""
REFILL_AFTER = 2
"""Seconds. A kernel that starts at once would take the processor from the page that is loading."""
IDLE_UNWATCHED, IDLE_WATCHED = 5 * 60, 60 * 60
"""Seconds before a kernel is freed: after its page has gone, and without a move on a page that is still open."""
MOST_EACH = 4
"""Open pages for one person."""
CONNECTING = 20
"""Seconds that a new page is given to connect, before its kernel may be taken for another."""

_asking: ContextVar[Visitor | None] = ContextVar("asking", default=None)


class OwnPython(KernelSpecManager):
    """Runs notebooks in the Python that has Cardschool, whatever other "python3" kernel the user has installed."""

    module = "ipykernel_launcher"

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        if kernel_name == "python3":
            spec.argv = [sys.executable, "-P", "-m", self.module, "-f", "{connection_file}"]
        return spec


class LessonPython(OwnPython):
    module = "cardschool.server.voila.lesson_kernel"


class PageChannels(ZMQChannelsWebsocketConnection):
    """Two sockets to a page's kernel and not four: widgets use neither its control channel nor its input."""

    def create_stream(self) -> None:
        for channel in ("iopub", "shell"):
            stream = self.channels[channel] = getattr(self.kernel_manager, f"connect_{channel}")(self.session.bsession)
            stream.channel = channel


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
        """Open pages in all."""
        self.expected = 0
        """How many learners may all arrive at once."""
        self.calls_url = ""
        """Where kernels reach the server, before each one's secret is added."""
        self._warm: list[str] = []
        self._secrets: dict[str, str] = {}
        self._owners: dict[str, Visitor] = {}
        self._opening, self._stopping = Counter[str](), set[str]()
        self._refill: asyncio.Task[None] | None = None
        self._closing = asyncio.Event()
        self._pages_being_made: set[asyncio.Future[None]] = set()

    def owner(self, kernel_id: str) -> Visitor | None:
        return self._owners.get(kernel_id)

    def visitor_with(self, secret: str) -> Visitor | None:
        owner = self._owners.get(kernel_id := self._secrets.get(secret, ""))
        return owner and replace(owner, watching=bool(self.kernel_model(kernel_id)["connections"]))

    @asynccontextmanager
    async def page_for(self, visitor: Visitor) -> AsyncIterator[None]:
        """A kernel that is started within this is the visitor's. Raises a `Refusal` if there may be no more."""

        def own() -> int:
            return self._opening[visitor.id] + sum(owner.id == visitor.id for owner in self._owners.values())

        def full() -> bool:
            return self._opening.total() + len(self._owners) >= self.most

        for kernel_id in sorted(self._owners, key=self._idle, reverse=True):
            if self._abandoned(kernel_id) and (
                full() or (own() >= MOST_EACH and self._owners[kernel_id].id == visitor.id)
            ):
                await self._stop(kernel_id)
        if own() >= MOST_EACH:
            raise Refusal(because("too-many-pages", count=MOST_EACH))
        if full():
            raise Refusal(because("server-is-full"))
        self._opening[visitor.id] += 1
        _asking.set(visitor)
        self._pages_being_made.add(made := asyncio.get_running_loop().create_future())
        try:
            await self._have_one_ready()
            yield
        finally:
            self._opened()
            self._pages_being_made.remove(made)
            made.set_result(None)

    async def start_kernel(self, **request: Any) -> str:  # type: ignore[override]
        kernel_id = await self._take()
        if visitor := self._opened():
            self._owners[kernel_id] = visitor
        return kernel_id

    async def free(self, whose: Callable[[Visitor], bool]) -> None:
        await asyncio.gather(*(self._stop(key) for key, owner in list(self._owners.items()) if whose(owner)))

    async def warm_up(self) -> None:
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
        """Jupyter's own would decode every message once more. Here, activity is what the page sends: see `touch`."""
        kernel: Any = self.get_kernel(kernel_id)
        kernel.execution_state = "idle"
        self.touch(kernel_id)

    def touch(self, kernel_id: str) -> None:
        if kernel_id in self:
            kernel: Any = self.get_kernel(kernel_id)
            kernel.last_activity = datetime.now(UTC)

    def notify_disconnect(self, kernel_id: str) -> None:
        """A phone that goes to sleep has the whole of `IDLE_UNWATCHED` to come back."""
        self.touch(kernel_id)
        super().notify_disconnect(kernel_id)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._owners.pop(kernel_id, None)
        self._secrets = {secret: key for secret, key in self._secrets.items() if key != kernel_id}
        return super().remove_kernel(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self._warm or kernel_id not in self:
            return
        if self._idle(kernel_id) > (IDLE_WATCHED if self.kernel_model(kernel_id)["connections"] else IDLE_UNWATCHED):
            await self._stop(kernel_id)

    async def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> None:  # type: ignore[override]
        """At once: a kernel has nothing to save, and its page's successor may be waiting for its place."""
        await self._stop(kernel_id)

    async def close(self) -> None:
        self._closing.set()
        if self._pages_being_made:  # Voilà would wait forever for a kernel that is stopped in the middle of a page.
            await asyncio.wait(self._pages_being_made, timeout=CONNECTING)
        if self._refill:
            await self._refill
        await asyncio.gather(*map(self._stop, self.list_kernel_ids()))
        await self.forks.close()

    def _opened(self) -> Visitor | None:
        if visitor := _asking.get():
            self._opening -= Counter([visitor.id])
            _asking.set(None)
        return visitor

    def _idle(self, kernel_id: str) -> float:
        kernel: Any = self.get_kernel(kernel_id)
        return float((datetime.now(UTC) - kernel.last_activity).total_seconds())

    def _abandoned(self, kernel_id: str) -> bool:
        if kernel_id not in self._owners:
            return False
        return not self.kernel_model(kernel_id)["connections"] and self._idle(kernel_id) > CONNECTING

    async def _stop(self, kernel_id: str) -> None:
        self._owners.pop(kernel_id, None)
        if kernel_id in self and kernel_id not in self._stopping:
            self._stopping.add(kernel_id)
            try:
                await super().shutdown_kernel(kernel_id, now=True)
            finally:
                self._stopping.discard(kernel_id)

    async def _start(self) -> str:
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
