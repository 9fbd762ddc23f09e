"""The kernels that lessons run in: which Python they use, a warm pool of them, and when they are freed."""

import asyncio
import os
import secrets
import sys
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from cardschool.progress import remote

POOL_SIZE = 2
REFILL_AFTER = 2
"""Seconds. A kernel that starts at once would take the processor from the page that is loading."""
IDLE_UNWATCHED, IDLE_WATCHED = 5 * 60, 60 * 60
"""Seconds without a move before a kernel is freed: when its page has gone, and when the page is still open."""


class OwnPython(KernelSpecManager):
    """Runs notebooks in the Python that has Cardschool, whatever other "python3" kernel the user has installed."""

    module = "ipykernel_launcher"

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        if kernel_name == "python3":
            spec.argv = [sys.executable, "-P", "-m", self.module, "-f", "{connection_file}"]
        return spec


class LessonPython(OwnPython):
    module = "cardschool.server.lesson_kernel"


class WarmKernels(AsyncMappingKernelManager):
    """Hands out kernels that have already imported the lessons' code.

    Any of them serves any lesson. Voilà's own preheating keeps a pool for each notebook, so its memory grows with the
    course.
    """

    def __init__(self, **traits: Any) -> None:
        super().__init__(cull_idle_timeout=IDLE_UNWATCHED, cull_interval=30, cull_connected=True, **traits)
        self.progress_url = ""
        """Where kernels reach the store, before each one's secret is added."""
        self._warm: list[str] = []
        self._secrets: dict[str, str] = {}
        self._learners: dict[str, str] = {}
        self._refill: asyncio.Task[None] | None = None
        self._closing = asyncio.Event()

    async def warm_up(self) -> None:
        while len(self._warm) < POOL_SIZE and not self._closing.is_set():
            self._warm.append(await self._start())

    async def start_kernel(self, **request: Any) -> str:  # type: ignore[override]
        kernel_id = await self._take()
        if learner := request.get("env", {}).get("HTTP_X_CARDSCHOOL_LEARNER"):
            self._learners[self._secrets[kernel_id]] = learner
        return kernel_id

    def learner_with(self, secret: str) -> str | None:
        return self._learners.get(secret)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._learners.pop(self._secrets.pop(kernel_id, ""), None)
        return super().remove_kernel(kernel_id)

    async def _start(self) -> str:
        secret = secrets.token_hex(16)
        env = os.environ | {remote.ADDRESS: self.progress_url + secret}
        kernel_id: str = await super().start_kernel(kernel_name="python3", env=env)
        self._secrets[kernel_id] = secret
        return kernel_id

    async def _take(self) -> str:
        if self._refill is None or self._refill.done():
            self._refill = asyncio.create_task(self._refill_soon())
        while self._warm:
            kernel_id = self._warm.pop(0)
            kernel: Any = self.get_kernel(kernel_id)
            if await kernel.is_alive():
                kernel.last_activity = datetime.now(UTC)
                return kernel_id
            await self._async_shutdown_kernel(kernel_id, now=True)
        return await self._start()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self._warm or kernel_id not in self:
            return
        kernel: Any = self.get_kernel(kernel_id)
        idle = (datetime.now(UTC) - kernel.last_activity).total_seconds()
        if idle > (IDLE_WATCHED if self.kernel_model(kernel_id)["connections"] else IDLE_UNWATCHED):
            await self._async_shutdown_kernel(kernel_id)

    async def close(self) -> None:
        self._closing.set()
        if self._refill:
            await self._refill
        await self._async_shutdown_all(now=True)

    async def _refill_soon(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), REFILL_AFTER)
        await self.warm_up()
