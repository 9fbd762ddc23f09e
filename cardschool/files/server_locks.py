"""Folders that belong to a running server. Each holds a lock, which the system lets go even if the server is killed."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

_PREFIX, _LOCK = "cardschool-", "server.lock"


@contextmanager
def own_folder(parent: Path) -> Iterator[Path]:
    """A new one, for as long as this server runs. Those that killed servers left there are cleared first."""
    clear_abandoned(parent)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent) as folder, FileLock(Path(folder) / _LOCK):
        yield Path(folder)


def clear_abandoned(parent: Path) -> bool:
    """Returns whether a server that is still running has a folder there."""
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
