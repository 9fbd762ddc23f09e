"""Lays a teacher's notebooks over a copy of the course, in a temporary folder that `CARDSCHOOL_COURSE` names."""

import hashlib
import json
import os
import posixpath
import re
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import course
from cardschool.course import identities, lesson_folder, own_files, own_pages, prose_links
from cardschool.course.own_pages import OwnFolder, OwnPage
from cardschool.files import server_locks
from cardschool.files.folders import replacing
from cardschool.games import SUBJECTS
from cardschool.serialization import MALFORMED
from cardschool.words.language import ENGLISH, LANGUAGES

HANDOUT = r"assets/files-[0-9a-f]+/[^/]+"
"""Matches the path in the course of a file that a lesson links to."""
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_in_use: list["Overlay"] = []


class Overlay:
    """The course with a teacher's folder laid over it. `update` takes in what has changed in that folder."""

    def __init__(self, own: OwnFolder, folder: Path, templates: bool, remember: bool) -> None:
        self.own = own
        self.placed: dict[str, OwnPage] = {}
        """The teacher's pages, by their paths in the course."""
        self.handouts: dict[str, bytes] = {}
        """The files that those pages link to, by their paths in the course."""
        self._folder, self._templates, self._remember = folder, templates, remember
        self._shipped_folder = course.notebooks()
        self._shipped = {path: (course.notebooks() / path).read_bytes() for path in course.notebook_paths()}
        self._written: dict[str, bytes] = {}
        self._copy = own_files.WorkingCopy(own.root, folder / lesson_folder.COPY)
        self._identities = identities.Identities()
        self._stamps = own_files.scan(own.root)
        self._lay({})

    def is_outdated(self) -> bool:
        """Tell whether any file in the teacher's folder has been saved, added or removed since it was last read."""
        return own_files.scan(self.own.root) != self._stamps

    def update(self, results: identities.Results) -> None:
        """Read the teacher's folder again. `results` helps to recognize a lesson that has been renamed."""
        self._stamps = own_files.scan(self.own.root)
        try:
            self.own = own_pages.read(self.own.given, self._shipped_folder)
            self._lay(results)
            return
        except Refusal as refusal:
            fault = refusal.reason
        except OSError as error:
            fault = because("in-file", name=error.filename or self.own.given.name, text=error.strerror or str(error))
        self.own = replace(self.own, pages=tuple(filter(_still_opens, self.own.pages)), faults=(fault,))
        self._lay(results)

    def by_any_number(self) -> dict[str, str]:
        """Map each lesson's name without its number to its ID, unless that name could mean another lesson too."""
        pages = (course.read(self._folder / path, path) for path in self.placed if path not in self._shipped)
        sure = [page for page in pages if not self._identities.has_namesake(page.id)]
        return {course.without_number(name): page.id for page in sure for name in (page.name, page.id)}

    def _lay(self, results: identities.Results) -> None:
        pages = [page for page in self.own.pages if self._templates or not page.is_template]
        contents = {page: page.file.read_bytes() for page in pages}
        read = {page: course.read(page.file, page.path) for page in pages}
        lessons = [identities.Lesson.read(read[page], page.language, contents[page]) for page in pages]
        ids = self._identities.assign(lessons, {course.Page(path).name for path in self._shipped}, results)
        self.placed = _in_every_language({page: ids[read[page].name] for page in pages}, self._shipped)
        self.handouts = {}
        notebooks = dict(self._shipped)
        for path, page in self.placed.items():
            name = read[page].name
            is_new = path not in self._shipped and not page.is_template and read[page].folder in SUBJECTS
            metadata = {
                "id": ids[name] if ids[name] != name else "",
                "lesson": is_new and any(twin.exercises for twin in read.values() if twin.name == name),
                "files": read[page].folder != course.LABS and posixpath.dirname(f"{lesson_folder.COPY}/{page.shown}"),
            }
            notebooks[path] = self._prepared(page, contents[page], metadata)
        self._copy.update(self._stamps, b"".join(contents.values()).decode(errors="replace"))
        self._write(notebooks)
        if self._remember:
            self._identities.save()

    def _write(self, notebooks: dict[str, bytes]) -> None:
        """Bring the course's folder up to date. A page that is opening meanwhile never finds half a notebook."""
        for path in self._written.keys() - notebooks.keys():
            (self._folder / path).unlink(missing_ok=True)
        for path, content in notebooks.items():
            if self._written.get(path) != content:
                (self._folder / path).parent.mkdir(parents=True, exist_ok=True)
                with replacing(self._folder / path) as partial:
                    partial.write_bytes(content)
        if notebooks != self._written:
            course.mark_as_changed(self._folder)
        self._written = notebooks

    def _prepared(self, page: OwnPage, content: bytes, metadata: dict[str, Any]) -> bytes:
        """Return a teacher's notebook ready to serve, without what running it left there.

        One that cannot be read stays as it is, so that it is reported as a fault.
        """
        with suppress(*MALFORMED):
            notebook = json.loads(content)
            for cell in notebook["cells"]:
                cell.setdefault("metadata", {})
                if cell["cell_type"] == "code":
                    cell |= {"outputs": [], "execution_count": None}
                elif cell["cell_type"] == "markdown":
                    cell["source"] = self._relinked("".join(cell["source"]), cell.pop("attachments", None) or {}, page)
            about = notebook["metadata"].get("cardschool", {}) | {key: each for key, each in metadata.items() if each}
            notebook["metadata"] = {"cardschool": about, "kernelspec": _KERNEL, "language_info": {"name": "python"}}
            return json.dumps(notebook, indent=1).encode()
        return content

    def _relinked(self, prose: str, attached: dict[str, Any], page: OwnPage) -> str:
        """Embed a cell's pictures, and point its links at the places that their notebooks and files now have."""

        def address(link: prose_links.Link) -> str | None:
            for name in (link.address, unquote(link.address)):
                for kind, data in attached.get(name.removeprefix("attachment:"), {}).items():
                    return f"data:{kind};base64,{''.join(''.join(data).split())}"
            file = prose_links.file_of(link, page.file.parent)
            if file and file.suffix.lower() == ".ipynb":
                return self._page_address(file, page, link.ending)
            if not file or own_files.why_left_out(file, self.own.root):
                return None
            with suppress(OSError):
                if link.is_picture:
                    return prose_links.embedded(file) if prose_links.can_be_shown(file) else None
                if not page.name.startswith(f"{course.LABS}/"):
                    ending = link.ending if link.ending not in file.name else ""
                    return "../" * page.path.count("/") + quote(self._publish(file)) + ending
            return None

        return prose_links.replaced(prose, address)

    def _page_address(self, file: Path, page: OwnPage, ending: str) -> str | None:
        """Return the address of one of the teacher's notebooks, if it is a page in the language of the linking one."""
        other = next((candidate for candidate in self.own.pages if candidate.file.resolve() == file), None)
        if not other or (page.language and other.language not in ("", page.language)):
            return None
        return quote(posixpath.relpath(f"/{other.name}", posixpath.dirname(f"/{page.name}"))) + ending

    def _publish(self, file: Path) -> str:
        """Add a file to the handouts, and return its path in the course, which changes whenever the file does."""
        content = file.read_bytes()
        name = re.sub(r"[^\w .-]", "-", file.name)
        path = f"assets/files-{hashlib.sha256(content).hexdigest()[:12]}/{name}"
        self.handouts[path] = content
        return path


@contextmanager
def laid_over(own: OwnFolder, templates: bool = False, remember: bool = False) -> Iterator[Overlay]:
    """Use the course with a teacher's notebooks added, here and in any process that is started, until the block ends.

    With `remember`, the lessons are noted in the data folder, so that they are recognized after they are renamed.
    """
    previous_folder = os.environ.get(course.FOLDER)
    with server_locks.own_folder(Path(tempfile.gettempdir()).resolve()) as folder:
        _in_use.append(Overlay(own, folder / "course", templates, remember))
        try:
            course.use(str(folder / "course"))
            yield _in_use[-1]
        finally:
            course.use(previous_folder)
            _in_use.pop()


def current() -> Overlay | None:
    """Return the overlay that this process has laid, if there is one."""
    return _in_use[-1] if _in_use else None


def faults() -> list[Reason]:
    """Return the faults of the course's pages, and of any notebooks of the teacher's that could not become pages."""
    laid = current()
    return [*(laid.own.faults if laid else ()), *course.faults()]


def _still_opens(page: OwnPage) -> bool:
    return os.access(page.file, os.R_OK)


def _in_every_language(ids: dict[OwnPage, str], shipped: Collection[str]) -> dict[str, OwnPage]:
    """Place each page in the course, and also in any language that lacks a translation of it.

    A translation has the same name or the same ID.
    """
    placed = {page.path: page for page in ids if page.language}
    for page in sorted(ids, key=lambda other: (other.language != "", other.language != ENGLISH)):
        for code in LANGUAGES:
            translated = any(other.language == code and ids[other] == ids[page] for other in ids)
            path = f"{code}/{page.name}"
            if path not in shipped and not (translated and page.language != code):
                placed.setdefault(path, page)
    return placed
