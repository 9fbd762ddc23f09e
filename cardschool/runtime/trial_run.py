"""Runs notebooks in a separate Python that can be stopped, to find their faults and to keep what they show.

`widgets/hosts/notebook_checker.py` is the other end.
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import course
from cardschool.files.folders import DATABASE
from cardschool.runtime import SERVER_ADDRESS


@dataclass
class CellResult:
    """What came of one code cell."""

    outputs: list[dict[str, Any]] = field(default_factory=list)
    in_browser: str = ""
    """The code that the static site has to run for it."""
    fault: Reason | None = None
    missing: str = ""
    """The name of the file that it could not find, if that is its fault."""
    stops_the_site: bool = False
    """Whether its fault would leave the static site's page broken, with no error to show in its place."""


@dataclass
class Trial:
    """What came of one notebook."""

    cells: dict[int, CellResult]
    """Its code cells, by their places."""
    files: list[str] = field(default_factory=list)
    """The teacher's files that the static site needs for it, by their paths in the course."""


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

    def run(self, page: course.Page) -> Trial:
        """Run a page as a notebook, and then as the static site would. A slow cell, or an exit, ends the run."""
        cells = json.loads((course.notebooks() / page.path).read_bytes())["cells"]
        trial = Trial({place: CellResult() for place, cell in enumerate(cells) if cell["cell_type"] == "code"})
        requests = (self._process or self._start()).stdin
        assert requests
        requests.write(json.dumps(page.path).encode() + b"\n")
        requests.flush()
        for is_in_browser, result in itertools.product((False, True), trial.cells.values()):
            try:
                line = self._lines.get(timeout=self._seconds)
            except Empty:
                line = None
            if not line:
                self._stop()
                result.fault = because("cell-is-slow", count=self._seconds) if line is None else because("cell-stops")
                result.stops_the_site = True
                return trial
            reply = json.loads(line)
            if not is_in_browser:
                result.outputs, result.missing = reply["outputs"], reply["missing"] or ""
            if reply["fault"] and not result.fault:
                result.fault, result.stops_the_site = because("as-told", text=reply["fault"]), is_in_browser
        reply = json.loads(self._lines.get())
        for place, code in reply["code"].items():
            trial.cells[int(place)].in_browser = code
        trial.files = reply["files"]
        return trial

    def _start(self) -> subprocess.Popen[bytes]:
        folder = self._folder.name
        self._lines = SimpleQueue[bytes]()
        env = {name: value for name, value in os.environ.items() if name not in (SERVER_ADDRESS, DATABASE)}
        env |= {"CARDSCHOOL_RUNTIME": "cardschool.runtime.browser", "CARDSCHOOL_DATA": folder}
        env |= {"IPYTHONDIR": folder, "MPLBACKEND": "module://matplotlib_inline.backend_inline"}
        log = Path(folder, "errors.log")
        with log.open("wb") as errors:
            self._process = process = subprocess.Popen(
                [sys.executable, "-P", "-m", "widgets.hosts.notebook_checker"],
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
