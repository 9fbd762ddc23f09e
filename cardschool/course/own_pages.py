"""The notebooks in a teacher's folder, and where each belongs in the course."""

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
from cardschool.course import editions
from cardschool.games import SUBJECTS
from cardschool.serialization import MALFORMED
from cardschool.words.language import ENGLISH, LANGUAGES

TEMPLATE = "template.ipynb"
TEMPLATES = {code: Path(__file__).with_name("templates") / f"{code}.ipynb" for code in LANGUAGES}


@dataclass(frozen=True)
class OwnPage:
    file: Path
    shown: str
    """Its place in the teacher's folder."""
    language: str = ""
    """Empty if its folders do not say."""
    name: str = ""
    """Such as `euchre/19-ours.ipynb`."""
    is_template: bool = False

    @property
    def path(self) -> str:
        return f"{self.language or ENGLISH}/{self.name}"


@dataclass(frozen=True)
class OwnFolder:
    root: Path
    pages: tuple[OwnPage, ...]
    unchanged: int
    """How many more are as some release shipped them."""
    faults: tuple[Reason, ...]
    """Of those that have no place."""


def read(folder: Path) -> OwnFolder:
    """`folder` may also be one notebook. Nothing in it is written to."""
    given = folder.expanduser().resolve()
    if not given.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(folder))
    root, files = (given, list(_notebooks_in(given))) if given.is_dir() else (given.parent, [given])
    if not files:
        raise Refusal(because("no-notebooks", name=str(folder)))
    shipped = {path: course.notebooks() / path for path in course.notebook_paths()}
    known = editions.known(root) | {editions.fingerprint(file.read_bytes(), file.name) for file in shipped.values()}
    templates = editions.known(root) | {editions.fingerprint(each.read_bytes(), "") for each in TEMPLATES.values()}
    pages, unchanged, faults = dict[tuple[str, str], OwnPage](), 0, list[Reason]()
    for file in files:
        content, shown = file.read_bytes(), file.relative_to(root).as_posix()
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
        if (first := pages.setdefault((page.language, page.name.casefold()), page)) is not page:
            faults.append(because("in-file", name=shown, text=because("same-place", name=first.shown)))
    return OwnFolder(root, tuple(pages.values()), unchanged, tuple(faults))


def _notebooks_in(root: Path) -> Iterator[Path]:
    """Not those in hidden folders, nor the labs in a site that was built there."""
    for folder, below, names in os.walk(root):
        below[:] = sorted(
            name for name in below if not (name.startswith(".") or Path(folder, name, "service-worker.js").exists())
        )
        files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from (file for file in files if file.suffix.lower() == ".ipynb" and file.is_file())


def _placed(page: OwnPage, shipped: dict[str, Path]) -> OwnPage:
    folders = [part.lower() for part in page.file.parts[-2 - max(1, page.shown.count("/")) : -1]][::-1]
    language = next((part for part in folders if part in LANGUAGES), "")
    name = re.sub(r"[#?%]", "-", page.file.stem) + ".ipynb"
    sections = {path.split("/")[1] for path in shipped if path.count("/") == 2} | SUBJECTS.keys()
    inner = folders[: max(1, page.shown.count("/"))]
    if section := next((part for part in inner if part in SUBJECTS or (part in sections and language)), ""):
        name = f"{section}/{name}"
    elif name != "index.ipynb" or "home" not in _text(page.file.read_bytes(), "code"):
        name = f"{_game_of(page.file)}/{name}"
    if not language and (twins := {code: shipped[at] for code in LANGUAGES if (at := f"{code}/{name}") in shipped}):
        language = max(twins, key=lambda code: _likeness(page.file, twins[code]))
    return replace(page, language=language, name=name)


def _game_of(file: Path) -> str:
    """The one whose tally ends it, or else the only one that its code names."""
    if not (page := course.read(file, file.name)).readable and page.fault:
        raise Refusal(page.fault.facts["text"])
    code = re.sub(r"(?m)^\s*#.*", "", _text(file.read_bytes(), "code"))
    for pattern in (r"\b{}\.lesson_end\(", r"\b{}\.\w", r"(?m)^\s*(from|import) .*\b{}\b"):
        if len(found := [game for game in SUBJECTS if re.search(pattern.format(game), code)]) == 1:
            return found[0]
    raise Refusal(because("which-game", names=tuple(f"“{game}”" for game in SUBJECTS)))


def _likeness(one: Path, other: Path) -> float:
    own, theirs = (_text(each.read_bytes(), "markdown").split() for each in (one, other))
    return SequenceMatcher(None, own, theirs).quick_ratio()


def _text(content: bytes, kind: str) -> str:
    with suppress(*MALFORMED):
        return "\n".join("".join(each["source"]) for each in json.loads(content)["cells"] if each["cell_type"] == kind)
    return ""


def _is_blank(content: bytes) -> bool:
    """As JupyterLab leaves an `Untitled.ipynb`."""
    with suppress(*MALFORMED):
        return not any("".join(each["source"]).strip() for each in json.loads(content)["cells"])
    return False
