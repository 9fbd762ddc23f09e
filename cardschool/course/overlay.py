"""A teacher's notebooks laid over the course, in a folder of its own that `CARDSCHOOL_COURSE` names."""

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
"""In prose: what leads up to an address, and the address."""
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


@contextmanager
def laid_over(own: OwnFolder, templates: bool = False) -> Iterator[dict[str, OwnPage]]:
    """Meanwhile it is the course, here and in any process that is started. Gives their pages by their paths in it."""
    pages, before = [page for page in own.pages if templates or not page.is_template], os.environ.get(course.FOLDER)
    shipped = course.notebook_paths()
    files = {path: (course.notebooks() / path).read_bytes() for path in shipped}
    read = {page: course.read(page.file, page.path) for page in pages}
    placed = _in_every_language(read, shipped)
    for path, page in placed.items():
        twins = [each for each in read.values() if each.name == read[page].name]
        identity = next((each.id for each in (read[page], *twins) if each.id != each.name), "")
        is_new = path not in shipped and not page.is_template and read[page].folder in SUBJECTS
        marks = {"id": identity, "lesson": is_new and any(each.exercises for each in twins)}
        files[path] = _ready(page, own, {name: value for name, value in marks.items() if value})
    with server_locks.own_folder(Path(tempfile.gettempdir())) as folder:
        for path, content in files.items():
            (folder / "course" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "course" / path).write_bytes(content)
        try:
            course.use(str(folder / "course"))
            yield placed
        finally:
            course.use(before)


def _in_every_language(read: dict[OwnPage, course.Page], shipped: Sequence[str]) -> dict[str, OwnPage]:
    """One with no translation stands in for it. A translation has the same name, or the same id."""
    placed = {page.path: page for page in read if page.language}
    for page in sorted(read, key=lambda each: (each.language != "", each.language != ENGLISH)):
        for code in LANGUAGES:
            translated = any(each.language == code and read[each].id == read[page].id for each in read)
            if (path := f"{code}/{page.name}") not in shipped and not (translated and page.language != code):
                placed.setdefault(path, page)
    return placed


def _ready(page: OwnPage, own: OwnFolder, marks: dict[str, Any]) -> bytes:
    """Without what running it left there. One that cannot be read stays as it is, to be named as a fault."""
    content = page.file.read_bytes()
    with suppress(*MALFORMED):
        notebook = json.loads(content)
        for cell in notebook["cells"]:
            cell.setdefault("metadata", {})
            if cell["cell_type"] == "code":
                cell |= {"outputs": [], "execution_count": None}
            elif cell["cell_type"] == "markdown":
                cell["source"] = _relinked("".join(cell["source"]), cell.pop("attachments", None) or {}, page, own)
        about = notebook["metadata"].get("cardschool", {}) | marks
        notebook["metadata"] = {"cardschool": about, "kernelspec": _KERNEL, "language_info": {"name": "python"}}
        return json.dumps(notebook, indent=1).encode()
    return content


def _relinked(prose: str, attached: dict[str, Any], page: OwnPage, own: OwnFolder) -> str:
    """Links follow their notebooks to their new places. Pictures move into the text, as no other file is served."""

    def address(given: str) -> str:
        target, mark, rest = re.split(r"([#?]|$)", given.strip("<>"), maxsplit=1)
        for kind, data in attached.get(unquote(target).removeprefix("attachment:"), {}).items():
            return f"data:{kind};base64,{''.join(''.join(data).split())}"
        if not target or re.match(r"/|\w+:", target):
            return given
        with suppress(OSError, ValueError):
            file = (page.file.parent / unquote(target)).resolve()
            other = next((each for each in own.pages if each.file.resolve() == file), None)
            if other and not (page.language and other.language not in ("", page.language)):
                return quote(posixpath.relpath(f"/{other.name}", posixpath.dirname(f"/{page.name}"))) + mark + rest
            kind = mimetypes.guess_type(file.name)[0] or ""
            if kind.startswith("image/") and file.is_relative_to(own.root):
                return f"data:{kind};base64,{b64encode(file.read_bytes()).decode()}"
        return given

    return LINK.sub(lambda found: found[1] + address(found[2]), prose)
