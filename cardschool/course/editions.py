"""Tells a notebook that is still as some release shipped it from one that a teacher has edited.

Running and saving a notebook does not count as an edit. `editions.txt` has the fingerprints from early releases, whose
`cardschool lab` kept no list of its own.
"""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardschool.files.folders import replacing
from cardschool.serialization import MALFORMED

_EARLY = Path(__file__).with_name("editions.txt")
_LIST = ".cardschool-editions"


def fingerprint(content: bytes, name: str) -> str:
    """Return a short hash of a notebook's text and its file name, or an empty string if it is not a notebook."""
    try:
        notebook = json.loads(content)
        cells = [(cell["cell_type"], text) for cell in notebook["cells"] if (text := "".join(cell["source"]).strip())]
        essentials = json.dumps([name, cells, notebook["metadata"].get("cardschool", {})], sort_keys=True)
    except MALFORMED:
        return ""
    return hashlib.sha256(essentials.encode()).hexdigest()[:12]


def known(folder: Path) -> set[str]:
    """Return the fingerprints of early releases, and of what `lab` has copied into this folder or the two above it."""
    found = set[str]()
    for file in (_EARLY, *(place / _LIST for place in (folder, *folder.parents[:2]))):
        with suppress(OSError):
            found.update(file.read_text("ascii", "replace").split())
    return found


def note(folder: Path, fingerprints: Iterable[str]) -> None:
    """Add fingerprints to a folder's list of the notebooks that were copied into it."""
    if new := set(fingerprints) - known(folder):
        file = folder / _LIST
        with replacing(file) as partial:
            earlier = file.read_bytes() if file.is_file() else b""
            partial.write_bytes(earlier + "\n".join([*new, ""]).encode())
