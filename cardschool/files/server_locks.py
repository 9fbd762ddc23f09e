"""Gives a running server a temporary folder, and deletes those that killed servers left behind.

Each folder holds a lock, which the system releases even if the server is killed.
"""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

_PREFIX, _LOCK = "cardschool-", "server.lock"


@contextmanager
def own_folder(parent: Path) -> Iterator[Path]:
    """Yield a new locked folder, which lasts until the block ends. Abandoned folders beside it are deleted first."""
    clear_abandoned(parent)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent) as folder, FileLock(Path(folder) / _LOCK):
        yield Path(folder)


def clear_abandoned(parent: Path) -> bool:
    """Delete the folders of servers that have stopped. Return whether a running server still has one there."""
    running = False
    for folder in parent.glob(f"{_PREFIX}*"):
        try:
            if not folder.is_symlink() and (folder / _LOCK).is_file():
                with FileLock(folder / _LOCK, timeout=0):
                    pass
                shutil.rmtree(folder)
        except Timeout:
            running = True
        except OSError:  # It is another user's.
            continue
    return running
