"""Makes this computer's Chromium run about as slowly as a cheap phone."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

SLOWER = 4
BITS_A_SECOND = 10e6
_RUNS_FOR = 0.002
"""The seconds for which a tab is let run at a time."""


def tabs() -> list[psutil.Process]:
    """Return the processes of the tabs of the Chromium that this program has started."""
    found = []
    for each in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(each.cmdline()):
                found.append(each)
    return found


@contextmanager
def slow_processor() -> Iterator[None]:
    """Keep every tab suspended for three quarters of the time. Chromium's own throttle does not slow a worker."""
    finished = threading.Event()

    def hold_back() -> None:
        while not finished.is_set():
            processes, look_again_at = tabs(), time.monotonic() + 0.25
            while time.monotonic() < look_again_at:
                for action, seconds in (("suspend", (SLOWER - 1) * _RUNS_FOR), ("resume", _RUNS_FOR)):
                    for process in processes:
                        with suppress(psutil.Error):
                            getattr(process, action)()
                    time.sleep(seconds)

    thread = threading.Thread(target=hold_back)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
