"""Divides the site's Python files into packs, so that a page downloads only the ones that it needs before it starts.

A pack is its files laid end to end and gzipped. It is gzipped here, because a host may not do that. `index.json` gives
the path and the size of each file in each pack. `cardschool/share/site/packs.js` reads both.

| Pack | What it holds |
| --- | --- |
| `libraries` | The standard modules and libraries that the pages import |
| `course` | The rules engines, the tables and the English words |
| `euchre`, `sette`, `probability` | One subject's widgets |
| `en`, `it` | One language's notebooks and translations |
| `advisors` | Both advisors, numpy, and the puzzles with their rating system |
| `extras` | The files that few people ever need, such as the tables for reading an old text encoding |
"""

import gzip
import io
import json
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from cardschool import course
from cardschool.words.language import LANGUAGES

_SUBJECTS = ("euchre", "sette", "probability")
_OF_A_SUBJECT = re.compile(rf"widgets/({'|'.join(_SUBJECTS)})/")
_OF_A_LANGUAGE = re.compile(rf"(?:cardschool/notebooks|cardschool/locale|babel/locale-data)/({'|'.join(LANGUAGES)})\b")
_OF_THE_ADVISORS = re.compile(r"numpy|openskill|cards/\w+/advisor/|cards/euchre/puzzles/puzzles\.txt")
_DATA_FOR_EVERY_PAGE = ("babel/global.dat", "babel/locale-data/root.dat", "babel/locale-data/en.dat")
_FOLDERS = {"standard": "/standard-library", "libraries": "/cardschool", "course": "/cardschool"}
"""Where each kind of file goes in the file system of the browser's Python."""


def build(work: Path, standard_library: Path) -> dict[str, dict[str, bytes]]:
    """Return a group of files for each pack, and one for the index, from what `compiling.py` has left in `work`."""
    imports = {user: set(names) for user, names in json.loads((work / "imports.json").read_bytes()).items()}
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    for kind, name, content in _files(work, standard_library):
        packs[_pack_for(kind, name, imports)][f"{_FOLDERS[kind]}/{name}"] = content
    index = {pack: {path: len(content) for path, content in files.items()} for pack, files in packs.items()}
    groups = {
        pack: {f"{pack}.pack": gzip.compress(b"".join(files.values()), compresslevel=6, mtime=0)}
        for pack, files in packs.items()
    }
    return groups | {"index": {"index.json": json.dumps(index).encode(), "empty.zip": _empty_zip()}}


def needed_by(page: course.Page) -> list[str]:
    """Return the packs that a page waits for. Any other is fetched afterward, or at once if Python opens its file."""
    language = page.path.partition("/")[0]
    subjects = [page.folder] if page.folder in _SUBJECTS else _SUBJECTS
    return ["libraries", "course", language, *subjects]


def _files(work: Path, standard_library: Path) -> Iterator[tuple[str, str, bytes]]:
    """Yield the kind, the name and the content of every file."""
    with zipfile.ZipFile(standard_library) as archive:
        for name in sorted(archive.namelist()):
            if not name.endswith("/"):
                yield "standard", name, archive.read(name)
    for kind in ("libraries", "course"):
        for file in sorted((work / kind).rglob("*")):
            if file.is_file():
                yield kind, file.relative_to(work / kind).as_posix(), file.read_bytes()


def _pack_for(kind: str, name: str, imports: Mapping[str, set[str]]) -> str:
    """Return the name of the pack that a file belongs in."""
    if name in _DATA_FOR_EVERY_PAGE:
        return "libraries"
    if found := _OF_A_LANGUAGE.match(name) or _OF_A_SUBJECT.match(name):
        return found[1]
    if name in imports["pages"]:
        return "course" if kind == "course" else "libraries"
    if name in imports["advisors"] or _OF_THE_ADVISORS.match(name):
        return "advisors"
    return "course" if kind == "course" else "extras"


def _empty_zip() -> bytes:
    """Return a zip file with nothing in it. Pyodide insists on one for the standard library, which is in the packs."""
    file = io.BytesIO()
    zipfile.ZipFile(file, "w").close()
    return file.getvalue()
