"""Where a user's own files are kept."""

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
    chosen = os.environ.get("CARDSCHOOL_DATA")
    return (
        Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("cardschool", appauthor=False)
    )


def holds_something(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives a file to write, which then takes this one's place: whole, or not at all."""
    if not file.absolute().parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(file.parent))
    partial = file.with_name(f".{file.name}.{secrets.token_hex(4)}.partial")
    try:
        yield partial
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
