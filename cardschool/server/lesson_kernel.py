"""A kernel for a served lesson: no debugger, completer or history, and the lessons' code already imported."""

import os
import sys

UNUSED = ("debugpy", "jedi", "parso")
PRELOADED = ("widgets.euchre", "widgets.sette", "widgets.home")


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.modules.update(dict.fromkeys(UNUSED))  # type: ignore[arg-type]
    from ipykernel.kernelapp import IPKernelApp
    from traitlets.config import Config

    config = Config()
    config.HistoryManager.enabled = False
    config.IPKernelApp.exec_lines = [f"import {module}" for module in PRELOADED]
    config.IPKernelApp.exec_PYTHONSTARTUP = False
    config.IPKernelApp.log_level = "ERROR"
    app = IPKernelApp.instance(config=config)
    app.log.addFilter(lambda record: "KeyboardInterrupt" not in str(record.msg))  # It is how a busy kernel is freed.
    app.initialize()
    app.start()


if __name__ == "__main__":
    main()
