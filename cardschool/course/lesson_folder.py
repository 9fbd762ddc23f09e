"""Runs a teacher's lesson in the working copy of its folder, so that it finds its data files and helper modules."""

import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardschool import course

COPY = ".files"
"""The name of the working copy of a teacher's folder, within the course's folder. `own_files.py` makes it."""


def enter(folder: str) -> None:
    """Make a page's `files` the current folder, and let code import from it. The shipped pages have none."""
    leave()
    if folder:
        path = course.notebooks() / folder
        path.mkdir(parents=True, exist_ok=True)
        os.chdir(path)
        sys.path.append(str(path))
        importlib.invalidate_caches()


def leave() -> None:
    """Forget the last lesson's helper modules, because the next lesson may have others with the same names."""
    if not any(map(_is_in_the_copy, sys.path)):
        return
    for name in [name for name, module in list(sys.modules.items()) if is_helper(module)]:
        del sys.modules[name]
    sys.path[:] = [path for path in sys.path if not _is_in_the_copy(path)]


@contextmanager
def entered(folder: str) -> Iterator[None]:
    """Enter a lesson's folder until the block ends."""
    before = Path.cwd()
    enter(folder)
    try:
        yield
    finally:
        leave()
        os.chdir(before)


def is_helper(module: object) -> bool:
    """Tell whether a module came from a teacher's folder."""
    spec = getattr(module, "__dict__", {}).get("__spec__")
    if spec and spec.origin is None:  # It is a folder with no __init__.py.
        return any(map(_is_in_the_copy, spec.submodule_search_locations or ()))
    return bool(spec and _is_in_the_copy(spec.origin))


def _is_in_the_copy(path: object) -> bool:
    return f"{os.sep}{COPY}{os.sep}" in f"{path}{os.sep}"
