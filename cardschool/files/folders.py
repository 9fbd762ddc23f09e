"""Finds the folder for the user's data, and replaces files so that none is ever left half written."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

DATABASE = "CARDSCHOOL_DATABASE"
"""The variable that puts the store in PostgreSQL, and not in the data folder."""


def data_folder() -> Path:
    """Return the folder that `CARDSCHOOL_DATA` names, or else the system's usual one for the user's data."""
    chosen = os.environ.get("CARDSCHOOL_DATA")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("cardschool", appauthor=False)


def holds_something(file: Path) -> bool:
    """Tell whether a file exists and is not empty."""
    return file.is_file() and file.stat().st_size > 0


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Yield a temporary path to write to. It takes the file's place only if the block ends without an error."""
    if not file.absolute().parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(file.parent))
    partial = file.with_name(f".{file.name}.{secrets.token_hex(4)}.partial")
    try:
        yield partial
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
