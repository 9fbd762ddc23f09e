"""A kernel for a served lesson: no debugger, completer or history, and the lessons' code already imported.

With `--parent` it is no kernel itself, but forks one for each line that it reads, and answers with the process id.
"""

import gc
import importlib
import json
import os
import signal
import sys
from pathlib import Path
from typing import Any

UNUSED = ("debugpy", "jedi", "parso")
PRELOADED = (
    "widgets.euchre.notebook_calls",
    "widgets.sette.notebook_calls",
    "widgets.home",
    "widgets.classroom",
    "cardschool.runtime.kernel",
    "segno",
)


def run_kernel(arguments: list[str] | None, **settings: Any) -> None:
    """Run an IPython kernel in this process until it is stopped."""
    from ipykernel.kernelapp import IPKernelApp
    from traitlets.config import Config

    startup_lines = [
        *(f"import {module}" for module in PRELOADED),
        "__import__('widgets.hosts.served_kernel').hosts.served_kernel.wake()",
    ]
    config = Config()
    config.HistoryManager.enabled = False
    config.IPKernelApp = Config(
        exec_lines=startup_lines, exec_PYTHONSTARTUP=False, log_level="ERROR", outstream_class=None, **settings
    )
    app = IPKernelApp.instance(config=config)
    app.log.addFilter(lambda record: "KeyboardInterrupt" not in str(record.msg))  # It is how a busy kernel is freed.
    app.initialize(arguments)
    app.start()


def fork_kernels() -> None:
    """Import the lessons' code once, then fork a kernel for each line of standard input.

    A line is JSON that gives a connection file and an environment. The reply is a line with the kernel's process id.
    """
    if sys.platform != "linux":
        raise SystemExit("Kernels are forked only on Linux.")
    requests = os.fdopen(os.dup(0))
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    parent = os.getpid()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for module in ("ipykernel.kernelapp", *PRELOADED):
        importlib.import_module(module)
    importlib.import_module("widgets.hosts.served_kernel").warm_up()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that finished kernels need no waiting for.
    os.nice(5)  # Every page waits for the server, so it goes first.
    gc.freeze()  # A collection would touch every object, and so copy the memory that is meant to be shared.
    for line in requests:
        if child := os.fork():
            print(child, file=replies)
            continue
        requests.close()
        replies.close()
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        connection_file, env = json.loads(line)
        os.environ.update(env)
        with Path(connection_file).open():  # Its command line is its parent's, so this tells which kernel it is.
            run_kernel(["-f", connection_file], parent_handle=parent)
        return


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.modules.update(dict.fromkeys(UNUSED))  # type: ignore[arg-type]
    if sys.argv[1:] == ["--parent"]:
        fork_kernels()
    else:
        run_kernel(None)


if __name__ == "__main__":
    main()
