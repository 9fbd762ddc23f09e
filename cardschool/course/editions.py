"""Telling a page as some release shipped it from one that has been edited. Running and saving a page is no edit.

`editions.txt` has the pages of releases whose `lab` kept no list of its own.
"""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardschool.files.folders import replacing
from cardschool.serialization import MALFORMED

_EARLY, _LIST = Path(__file__).with_name("editions.txt"), ".cardschool-editions"


def fingerprint(content: bytes, name: str) -> str:
    """Of a notebook's text under a file name. Empty for what is no notebook."""
    try:
        notebook = json.loads(content)
        cells = [(each["cell_type"], text) for each in notebook["cells"] if (text := "".join(each["source"]).strip())]
        told = json.dumps([name, cells, notebook["metadata"].get("cardschool", {})], sort_keys=True)
    except MALFORMED:
        return ""
    return hashlib.sha256(told.encode()).hexdigest()[:12]


def known(folder: Path) -> set[str]:
    """Those of early releases, and those that `lab` has copied into this folder or one around it."""
    found = set[str]()
    for file in (_EARLY, *(each / _LIST for each in (folder, *folder.parents[:2]))):
        with suppress(OSError):
            found.update(file.read_text("ascii", "replace").split())
    return found


def note(folder: Path, fingerprints: Iterable[str]) -> None:
    if new := set(fingerprints) - known(folder):
        file = folder / _LIST
        with replacing(file) as partial:
            partial.write_bytes((file.read_bytes() if file.is_file() else b"") + "\n".join([*new, ""]).encode())
