"""The runtime of a Jupyter kernel: served, on a Hub, in JupyterLab or on Binder."""

import atexit
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from IPython.core.getipython import get_ipython

from cardschool import course
from cardschool.files.folders import data_folder
from cardschool.progress.held_writes import HeldWrites
from cardschool.progress.remote import remote_progress
from cardschool.progress.store import ProgressStore
from cardschool.runtime import SERVER_ADDRESS, Cell, Runtime, Server
from cardschool.runtime.http import HttpServer

T = TypeVar("T")
OWN_COMPUTER = "local"
"""The id of the one learner of a JupyterLab or a Binder."""


def _lower_thread_priority() -> None:
    """Let taps go ahead of this thread's background work. Only Linux gives a thread a priority of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)


class KernelRuntime:
    """A `Runtime` with threads. It keeps the record at the server if there is one, or else in the database."""

    def __init__(self) -> None:
        url = os.environ.get(SERVER_ADDRESS)
        token = os.environ.get("JUPYTERHUB_API_TOKEN", "")  # On a JupyterHub, this says who is calling.
        self.server: Server | None = HttpServer(url, token) if url else None
        self._workers = ThreadPoolExecutor(2, initializer=_lower_thread_priority)

    def progress_store(self) -> ProgressStore:
        if self.server:
            return remote_progress(self.server)
        from cardschool.store import Store
        from cardschool.store.progress import StoredProgress

        return StoredProgress(Store(patience=2), OWN_COMPUTER)

    def keep_across_restarts(self, held: HeldWrites) -> None:
        """Keep held writes in a file, if there is no server. A server holds and keeps its pages' writes for them."""
        if not self.server:
            from cardschool.store.held_file import HeldFile

            file = HeldFile(data_folder(), "kernel", held)
            file.load()
            atexit.register(file.save)

    def ahead(self, work: Callable[[], T]) -> Future[T]:
        return self._workers.submit(work)

    def running_cell(self) -> Cell | None:
        """Return the cell that JupyterLab named in its request.

        Voilà names none, so each of its cells tells `widgets.lessons.cells` instead.
        """
        shell: Any = get_ipython()
        request = shell.get_parent() if hasattr(shell, "get_parent") else {}
        cell = request.get("metadata", {}).get("cellId")
        file = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        if not (cell and file):
            return None
        page = course.read(Path(file), f"/{Path.cwd().name}/{file}")
        return Cell(page.id, cell, request["content"]["code"])


def start() -> Runtime:
    return KernelRuntime()
