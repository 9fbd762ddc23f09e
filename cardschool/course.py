"""The course's notebooks: where they are, and what they are called."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardschool.words import language as spoken

LABS = "labs"
_AFTER_THE_LESSONS = "practice play friends review analyse rules glossary"


@dataclass(frozen=True)
class Page:
    path: str
    """Below the notebooks' folder, such as `en/euchre/04-bowers.ipynb`."""
    title: str

    @property
    def name(self) -> str:
        """The same in every language, such as `euchre/04-bowers`."""
        return self.path.partition("/")[2].removesuffix(".ipynb")

    @property
    def folder(self) -> str:
        """Such as `euchre`."""
        return self.name.rpartition("/")[0]


def home() -> str:
    return f"{spoken.current()}/index.ipynb"


def notebooks() -> Path:
    """Inside the package when it is installed, and beside it in a checkout."""
    package = Path(__file__).parent
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"


def notebook_paths() -> list[str]:
    paths = (file.relative_to(notebooks()) for file in notebooks().rglob("*.ipynb"))
    return sorted(path.as_posix() for path in paths if not any(part.startswith(".") for part in path.parts))


@cache
def pages(language: str) -> tuple[Page, ...]:
    """The index, then the lessons in order. A page's title is its notebook's first heading."""
    found = (Page(path, _title(notebooks() / path)) for path in notebook_paths() if path.startswith(f"{language}/"))
    return tuple(sorted(found, key=lambda page: (page.folder, _AFTER_THE_LESSONS.find(Path(page.path).stem))))


def lessons(game: str = "") -> tuple[Page, ...]:
    """The pages that are numbered, of one game or of all, in the language being spoken."""
    numbered = (
        page for page in pages(spoken.current()) if page.name.rpartition("/")[2][0].isdigit() and page.folder != LABS
    )
    return tuple(page for page in numbered if game in ("", page.folder))


def _title(file: Path) -> str:
    first_cell = json.loads(file.read_text(encoding="utf-8"))["cells"][0]
    return "".join(first_cell["source"]).splitlines()[0].lstrip("# ")
