"""Finds the faults that show when a notebook is run. It runs each one in a separate Python that can be stopped."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course
from cardschool.checking.reading import Cell, Fault
from cardschool.files.folders import DATABASE
from cardschool.runtime import SERVER_ADDRESS


class Runner:
    """Runs notebooks in a separate Python.

    That Python keeps its learner's progress in memory, and works in a temporary folder.
    """

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._folder.cleanup()

    def faults(self, page: course.Page, cells: Sequence[Cell]) -> Iterator[Fault]:
        """Run a page and yield the fault of each cell that fails.

        A cell that is too slow or ends Python stops the run.
        """
        requests = (self._process or self._start()).stdin
        assert requests
        requests.write(json.dumps(page.path).encode() + b"\n")
        requests.flush()
        for cell in (each for each in cells if each.kind == "code"):
            try:
                line = self._lines.get(timeout=self._seconds)
            except Empty:
                line = None
            if not line:
                self._stop()
                yield cell, because("cell-is-slow", count=self._seconds) if line is None else because("cell-stops")
                return
            if cause := json.loads(line):
                yield cell, because("as-told", text=cause)

    def _start(self) -> subprocess.Popen[bytes]:
        folder = self._folder.name
        self._lines = SimpleQueue[bytes]()
        env = {name: value for name, value in os.environ.items() if name not in (SERVER_ADDRESS, DATABASE)}
        env |= {"CARDSCHOOL_RUNTIME": "cardschool.runtime.browser", "CARDSCHOOL_DATA": folder}
        log = Path(folder, "errors.log")
        with log.open("wb") as errors:
            self._process = process = subprocess.Popen(
                [sys.executable, "-m", "widgets.hosts.notebook_checker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                cwd=folder,
                env=env,
            )
        threading.Thread(target=_pass_on, args=(process.stdout, self._lines), daemon=True).start()
        if not self._lines.get():
            raise Refusal(because("program-failed", name="Python", text=log.read_text(errors="replace")[-2000:]))
        return process

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            assert process.stdin
            with suppress(OSError):
                process.stdin.close()


def _pass_on(source: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    """Put each line of a stream on a queue, and then an empty one to mark the end."""
    with source:
        for line in source:
            lines.put(line)
    lines.put(b"")
