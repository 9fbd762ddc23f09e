"""Lays a teacher's notebooks over a copy of the course, in a temporary folder that `CARDSCHOOL_COURSE` names."""

import json
import mimetypes
import os
import posixpath
import re
import tempfile
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from cardschool import course
from cardschool.course.own_pages import OwnFolder, OwnPage
from cardschool.files import server_locks
from cardschool.games import SUBJECTS
from cardschool.serialization import MALFORMED
from cardschool.words.language import ENGLISH, LANGUAGES

LINK = re.compile(r"""(\]\(|<(?:a|img)\b[^>]*?\b(?:href|src)=["'])(<[^>\n]+>|(?:[^\s()"'<>]|\([^\s()]*\))+)""")
"""Matches a link or picture in prose. Its groups are the text that leads up to the address, and the address."""
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


@contextmanager
def laid_over(own: OwnFolder, templates: bool = False) -> Iterator[dict[str, OwnPage]]:
    """Use the course with a teacher's notebooks added, here and in any process that is started, until the block ends.

    It yields the teacher's pages by their paths in the course.
    """
    pages = [page for page in own.pages if templates or not page.is_template]
    previous_folder = os.environ.get(course.FOLDER)
    shipped = course.notebook_paths()
    files = {path: (course.notebooks() / path).read_bytes() for path in shipped}
    read = {page: course.read(page.file, page.path) for page in pages}
    placed = _in_every_language(read, shipped)
    for path, page in placed.items():
        twins = [twin for twin in read.values() if twin.name == read[page].name]
        identity = next((twin.id for twin in (read[page], *twins) if twin.id != twin.name), "")
        is_new = path not in shipped and not page.is_template and read[page].folder in SUBJECTS
        metadata = {"id": identity, "lesson": is_new and any(twin.exercises for twin in twins)}
        files[path] = _prepared(page, own, {name: value for name, value in metadata.items() if value})
    with server_locks.own_folder(Path(tempfile.gettempdir())) as folder:
        for path, content in files.items():
            (folder / "course" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "course" / path).write_bytes(content)
        try:
            course.use(str(folder / "course"))
            yield placed
        finally:
            course.use(previous_folder)


def _in_every_language(read: dict[OwnPage, course.Page], shipped: Sequence[str]) -> dict[str, OwnPage]:
    """Place each page in the course, and also in any language that lacks a translation of it.

    A translation has the same name or the same ID.
    """
    placed = {page.path: page for page in read if page.language}
    for page in sorted(read, key=lambda other: (other.language != "", other.language != ENGLISH)):
        for code in LANGUAGES:
            translated = any(other.language == code and read[other].id == read[page].id for other in read)
            path = f"{code}/{page.name}"
            if path not in shipped and not (translated and page.language != code):
                placed.setdefault(path, page)
    return placed


def _prepared(page: OwnPage, own: OwnFolder, metadata: dict[str, Any]) -> bytes:
    """Return a teacher's notebook ready to serve, without what running it left there.

    One that cannot be read stays as it is, so that it is reported as a fault.
    """
    content = page.file.read_bytes()
    with suppress(*MALFORMED):
        notebook = json.loads(content)
        for cell in notebook["cells"]:
            cell.setdefault("metadata", {})
            if cell["cell_type"] == "code":
                cell |= {"outputs": [], "execution_count": None}
            elif cell["cell_type"] == "markdown":
                cell["source"] = _relinked("".join(cell["source"]), cell.pop("attachments", None) or {}, page, own)
        about = notebook["metadata"].get("cardschool", {}) | metadata
        notebook["metadata"] = {"cardschool": about, "kernelspec": _KERNEL, "language_info": {"name": "python"}}
        return json.dumps(notebook, indent=1).encode()
    return content


def _relinked(prose: str, attached: dict[str, Any], page: OwnPage, own: OwnFolder) -> str:
    """Point links at their notebooks' new places, and embed pictures in the text, because no other file is served."""

    def address(given: str) -> str:
        target, mark, rest = re.split(r"([#?]|$)", given.strip("<>"), maxsplit=1)
        for kind, data in attached.get(unquote(target).removeprefix("attachment:"), {}).items():
            return f"data:{kind};base64,{''.join(''.join(data).split())}"
        if not target or re.match(r"/|\w+:", target):
            return given
        with suppress(OSError, ValueError):
            file = (page.file.parent / unquote(target)).resolve()
            other = next((candidate for candidate in own.pages if candidate.file.resolve() == file), None)
            if other and not (page.language and other.language not in ("", page.language)):
                return quote(posixpath.relpath(f"/{other.name}", posixpath.dirname(f"/{page.name}"))) + mark + rest
            kind = mimetypes.guess_type(file.name)[0] or ""
            if kind.startswith("image/") and file.is_relative_to(own.root):
                return f"data:{kind};base64,{b64encode(file.read_bytes()).decode()}"
        return given

    return LINK.sub(lambda found: found[1] + address(found[2]), prose)
