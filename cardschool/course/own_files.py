"""Keeps a working copy of a teacher's folder, so that a lesson's code can read and write the files beside it.

The copy is never served. A file reaches a student only if a lesson links to it, shows it, or needs it in the browser.
"""

import os
import shutil
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cards.reasons import Reason, because
from cardschool.files.folders import replacing

MOST_FILES = 5000
LARGEST_FILE_MB = 50
LARGEST_COPY_MB = 250
_MB = 2**20
_GENERATED = ("__pycache__", "node_modules")
_MARKERS = ("service-worker.js", "pyvenv.cfg", "conda-meta")
"""A folder with one of these in it is a built site or a Python environment."""


class Stamp(NamedTuple):
    """The facts about a file that change when it is saved."""

    size: int
    modified: int
    inode: int


def is_ignored(folder: Path) -> bool:
    """Tell whether a folder is hidden, or was made by a program and not by the teacher."""
    if folder.name.startswith(".") or folder.name in _GENERATED:
        return True
    return any(os.path.lexists(folder / name) for name in _MARKERS)


def scan(root: Path) -> dict[str, Stamp]:
    """Return the stamps of a folder's files, by their paths within it. Past `MOST_FILES`, the deepest are left out."""
    return dict(islice(_stamps(root), MOST_FILES))


def _stamps(root: Path) -> Iterator[tuple[str, Stamp]]:
    folders = deque([root])
    while folders:
        entries = []
        with suppress(OSError):
            entries = sorted(folders.popleft().iterdir())
        for entry in entries:
            with suppress(OSError):  # It was removed meanwhile, or belongs to someone else.
                if entry.name.startswith(".") or (entry.is_symlink() and not _is_link_within(entry, root)):
                    continue
                if entry.is_file():
                    facts = entry.stat()
                    yield entry.relative_to(root).as_posix(), Stamp(facts.st_size, facts.st_mtime_ns, facts.st_ino)
                elif entry.is_dir() and not is_ignored(entry):
                    folders.append(entry)


def _is_link_within(link: Path, root: Path) -> bool:
    """Tell whether a symbolic link leads to something else in the folder, and not back to a folder above itself."""
    target = Path(os.path.realpath(link))
    return target.is_relative_to(root) and not Path(os.path.realpath(link.parent)).is_relative_to(target)


def why_left_out(file: Path, root: Path) -> Reason | None:
    """Say why a file that exists may not be used by the lessons in the folder `root`, or return None if it may."""
    file = Path(os.path.realpath(file))
    if not file.is_relative_to(root):
        return because("file-is-outside", name=file.name)
    if file.name.startswith(".") or any(is_ignored(folder) for folder in file.parents if root in folder.parents):
        return because("file-is-hidden", name=file.name)
    if file.stat().st_size > LARGEST_FILE_MB * _MB:
        return because("file-is-too-large", name=file.name, limit=LARGEST_FILE_MB)
    return None


class WorkingCopy:
    """A copy of a teacher's folder that can be brought up to date."""

    def __init__(self, root: Path, folder: Path) -> None:
        self._root, self._folder = root, folder
        self._copied: dict[str, Stamp] = {}

    def update(self, stamps: Mapping[str, Stamp], lessons_text: str) -> None:
        """Copy the files that have changed, and delete those that have gone.

        If there is not room for all, those that the lessons name go first, and then the smallest.
        """
        wanted, room = {}, LARGEST_COPY_MB * _MB
        for name in sorted(stamps, key=lambda name: (Path(name).name not in lessons_text, stamps[name].size)):
            if stamps[name].size <= min(room, LARGEST_FILE_MB * _MB):
                wanted[name] = stamps[name]
                room -= stamps[name].size
        for name in self._copied.keys() - wanted.keys():
            with suppress(OSError):
                (self._folder / name).unlink()
            del self._copied[name]
        for name, stamp in wanted.items():
            if self._copied.get(name) != stamp:
                with suppress(OSError):  # A lesson that needs the file says so when it runs.
                    self._copy(name)
                    self._copied[name] = stamp

    def _copy(self, name: str) -> None:
        copy = self._folder / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        with replacing(copy) as partial:
            shutil.copyfile(self._root / name, partial)
        if copy.suffix == ".py":  # Python would miss an edit that keeps the size and comes within the same second.
            shutil.rmtree(copy.with_name("__pycache__"), ignore_errors=True)
