"""Finds the notebooks in a teacher's folder, and works out where each belongs in the course."""

import errno
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import course
from cardschool.course import editions, own_files
from cardschool.games import SUBJECTS
from cardschool.serialization import MALFORMED
from cardschool.words.language import ENGLISH, LANGUAGES

TEMPLATE = "template.ipynb"
TEMPLATES = {code: Path(__file__).with_name("templates") / f"{code}.ipynb" for code in LANGUAGES}


@dataclass(frozen=True)
class OwnPage:
    """This is one of a teacher's own notebooks, with its place in the course."""

    file: Path
    shown: str
    """Its place in the teacher's folder."""
    language: str = ""
    """Its language, which is empty if that cannot be told."""
    name: str = ""
    """Its path within a language's folder, such as `euchre/19-ours.ipynb`."""
    is_template: bool = False

    @property
    def path(self) -> str:
        return f"{self.language or ENGLISH}/{self.name}"


@dataclass(frozen=True)
class OwnFolder:
    """This is what was found in a teacher's folder."""

    given: Path
    """The folder, or the one notebook, that the teacher named."""
    root: Path
    pages: tuple[OwnPage, ...]
    unchanged: int
    """How many more notebooks are still as some release shipped them."""
    faults: tuple[Reason, ...]
    """What is wrong with each notebook that could not be given a place."""


def read(folder: Path, shipped_folder: Path | None = None) -> OwnFolder:
    """Find a teacher's new and edited notebooks. `folder` may also be one notebook. Nothing in it is changed.

    They are compared with those in `shipped_folder`, which by default is the course that is in use.
    """
    given = folder.expanduser().resolve()
    if not given.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(folder))
    if given.is_dir():
        root, files = given, list(_notebooks_in(given))
    else:
        root, files = given.parent, [given]
    if not files:
        raise Refusal(because("no-notebooks", name=str(folder)))
    shipped_folder = shipped_folder or course.notebooks()
    shipped = {path: shipped_folder / path for path in course.notebook_paths(shipped_folder)}
    known = editions.known(root) | {editions.fingerprint(file.read_bytes(), file.name) for file in shipped.values()}
    templates = editions.known(root) | {editions.fingerprint(each.read_bytes(), "") for each in TEMPLATES.values()}
    pages: dict[tuple[str, str], OwnPage] = {}
    unchanged = 0
    faults: list[Reason] = []
    for file in files:
        content = file.read_bytes()
        shown = file.relative_to(root).as_posix()
        if editions.fingerprint(content, file.name) in known - {""}:
            unchanged += 1
            continue
        if _is_blank(content):
            continue
        is_copy = editions.fingerprint(content, "") in templates and not file.name[0].isdigit()
        try:
            page = _placed(OwnPage(file, shown, is_template=is_copy or file.name == TEMPLATE), shipped)
        except Refusal as refusal:
            faults.append(because("in-file", name=shown, text=refusal.reason))
            continue
        first = pages.setdefault((page.language, page.name.casefold()), page)
        if first is not page:
            faults.append(because("in-file", name=shown, text=because("same-place", name=first.shown)))
    return OwnFolder(given, root, tuple(pages.values()), unchanged, tuple(faults))


def _notebooks_in(root: Path) -> Iterator[Path]:
    """Yield the notebooks below a folder, apart from hidden ones and the labs of a site that was built there."""
    for folder, below, names in os.walk(root):
        below[:] = sorted(name for name in below if not own_files.is_ignored(Path(folder, name)))
        files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from (file for file in files if file.suffix.lower() == ".ipynb" and file.is_file())


def _placed(page: OwnPage, shipped: dict[str, Path]) -> OwnPage:
    """Give a page its language and name, judging by its folders or else by its contents."""
    depth = max(1, page.shown.count("/"))
    folders = [part.lower() for part in reversed(page.file.parts[-2 - depth : -1])]  # The nearest comes first.
    language = next((part for part in folders if part in LANGUAGES), "")
    name = re.sub(r"[#?%]", "-", page.file.stem) + ".ipynb"
    sections = {path.split("/")[1] for path in shipped if path.count("/") == 2} | SUBJECTS.keys()
    section = next((part for part in folders[:depth] if part in SUBJECTS or (part in sections and language)), "")
    if section:
        name = f"{section}/{name}"
    elif name != "index.ipynb" or "home" not in _text(page.file.read_bytes(), "code"):
        name = f"{_game_of(page.file)}/{name}"
    twins = {code: shipped[f"{code}/{name}"] for code in LANGUAGES if f"{code}/{name}" in shipped}
    if twins and not language:
        language = max(twins, key=lambda code: _likeness(page.file, twins[code]))
    return replace(page, language=language, name=name)


def _game_of(file: Path) -> str:
    """Return the game whose `lesson_end` a notebook calls, or else the only game that its code names."""
    page = course.read(file, file.name)
    if not page.readable and page.fault:
        raise Refusal(page.fault.facts["text"])
    code = re.sub(r"(?m)^\s*#.*", "", _text(file.read_bytes(), "code"))
    for pattern in (r"\b{}\.lesson_end\(", r"\b{}\.\w", r"(?m)^\s*(from|import) .*\b{}\b"):
        found = [game for game in SUBJECTS if re.search(pattern.format(game), code)]
        if len(found) == 1:
            return found[0]
    raise Refusal(because("which-game", names=tuple(f"“{game}”" for game in SUBJECTS)))


def _likeness(one: Path, other: Path) -> float:
    """Return how alike two notebooks' prose is, from 0 to 1."""
    words, other_words = (_text(file.read_bytes(), "markdown").split() for file in (one, other))
    return SequenceMatcher(None, words, other_words).quick_ratio()


def _text(content: bytes, kind: str) -> str:
    """Return the text of all a notebook's cells of one kind."""
    with suppress(*MALFORMED):
        return "\n".join("".join(cell["source"]) for cell in json.loads(content)["cells"] if cell["cell_type"] == kind)
    return ""


def _is_blank(content: bytes) -> bool:
    """Tell whether a notebook has no text, like the `Untitled.ipynb` that JupyterLab leaves behind."""
    with suppress(*MALFORMED):
        return not any("".join(cell["source"]).strip() for cell in json.loads(content)["cells"])
    return False
