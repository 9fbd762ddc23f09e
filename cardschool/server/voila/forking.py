"""Forks kernels from one warm parent process. They start at once, and share the memory of all that it has imported."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from typing import Any

import psutil
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

NO_FORK = "CARDSCHOOL_NO_FORK"


def can_fork() -> bool:
    """Say whether kernels can be forked. Windows cannot, and macOS cannot safely, so there each is a new Python."""
    return sys.platform == "linux" and not os.environ.get(NO_FORK)


class Parent:
    """The server's handle on the `lesson_kernel --parent` process.

    That stops, with its kernels, when the server does.
    """

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def fork(self, connection_file: str, env: dict[str, str]) -> int:
        """Fork a kernel and return its process id. The parent process is started first if it is not running."""
        async with self._turn:
            if self._process is None or self._process.returncode is not None:
                command = sys.executable, "-P", "-m", "cardschool.server.voila.lesson_kernel", "--parent"
                pipe = asyncio.subprocess.PIPE
                self._process = await asyncio.create_subprocess_exec(
                    *command, stdin=pipe, stdout=pipe, env=env, start_new_session=True
                )
            assert self._process.stdin and self._process.stdout
            self._process.stdin.write(json.dumps([connection_file, env]).encode() + b"\n")
            return int(await self._process.stdout.readline())

    async def close(self) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.close()
            await self._process.wait()


class _Forked:
    """The parts of `subprocess.Popen` that a provisioner uses, for a process that is not our own child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)

    def poll(self) -> int | None:
        try:
            return None if self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE else 0
        except psutil.NoSuchProcess:
            return 0

    wait = poll

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)


class _Forking(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **options: Any) -> Any:
        manager: Any = self.parent
        self.pid = await manager.parent.forks.fork(manager.connection_file, options["env"])
        self.process = _Forked(self.pid)  # type: ignore[assignment]
        return self.connection_info


class ForkedKernel(ServerKernelManager):
    """Manages one kernel that is forked and not launched. Its pool must have a `Parent` as its `forks`."""

    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
        self.provisioner = self.provisioner or _Forking(
            kernel_id=options.get("kernel_id"), kernel_spec=self.kernel_spec, parent=self
        )
        await super().start_kernel(**options)
