"""A game's terms, read from its glossary, so that a page can give their meanings.

An entry is a paragraph that begins `**Term.**`. A term is found as it is written there, or with an "s". The notebook's
`cardschool.forms` can give its forms instead, with commas between them and `*` for any letters; or "" to leave it out.
An entry may end with a link to the lesson that teaches the term.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardschool import course
from cardschool.serialization import MALFORMED

LETTER = "[A-Za-zÀ-ÿ]"
_ENTRY = re.compile(r"^\*\*(.+?)\.\*\* (.+?)(?: \[[^\]]+\]\(([^)]+)\))?$", re.M)


class Term(NamedTuple):
    name: str
    meaning: str
    pattern: str
    """A regular expression that means the same to Python and to a browser."""
    lesson: str = ""
    """The name of the lesson that teaches it, such as `euchre/04-bowers`, if its entry links to one."""


def of(game: str, language: str) -> tuple[Term, ...]:
    """Those of most words first, so that a left bower is not taken for any bower. Empty if there is no glossary."""
    return _read(course.notebooks() / language / game / "glossary.ipynb")


def for_page(page: course.Page, language: str) -> list[dict[str, Any]]:
    """Return the terms as a page's script needs them, so that it can stop underlining those that have been learned.

    A term is `known` if its lesson comes before this page on the path. Otherwise it is known once the learner has
    finished any of its `lessons`, which are its own and a quick start that teaches it.
    """
    lessons = [each for each in course.pages(language) if each.is_lesson and each.folder == page.folder]
    earlier = {each.name for each in lessons[: lessons.index(page)]} if page in lessons else set()
    quick_start = next((each for each in lessons if each.is_quick_start and each.readable), None)
    in_quick_start = _bold_words(course.notebooks() / quick_start.path) if quick_start else ()
    described = []
    for term in of(page.folder, language):
        teaching = [each.id for each in lessons if each.name == term.lesson]
        if quick_start and any(re.fullmatch(term.pattern, words, re.IGNORECASE) for words in in_quick_start):
            teaching.append(quick_start.id)
        known = term.lesson in earlier
        described.append(
            {"name": term.name, "meaning": term.meaning, "pattern": term.pattern, "known": known, "lessons": teaching}
        )
    return described


@cache
def _bold_words(file: Path) -> tuple[str, ...]:
    cells = json.loads(file.read_bytes())["cells"]
    return tuple(re.findall(r"\*\*(.+?)\*\*", "\n".join("".join(cell["source"]) for cell in cells)))


@cache
def _read(file: Path) -> tuple[Term, ...]:
    try:
        notebook = json.loads(file.read_bytes())
        forms = dict(notebook["metadata"].get("cardschool", {}).get("forms", {}))
        entries = _ENTRY.findall("\n".join("".join(cell["source"]) for cell in notebook["cells"]))
        found = [
            Term(name, re.sub(r"\*|\[|\]\([^)]*\)", "", meaning), _pattern(own.split(",")), _lesson(file, link))
            for name, meaning, link in entries
            if (own := forms.get(name, f"{name},{name}s"))
        ]
    except (OSError, *MALFORMED):  # The course list names a notebook that cannot be read.
        return ()
    return tuple(sorted(found, key=lambda term: -len(term.name.split())))


def _lesson(glossary: Path, link: str) -> str:
    return link and f"{glossary.parent.name}/{link.removesuffix('.ipynb')}"


def _pattern(forms: list[str]) -> str:
    each = (re.escape(form.strip()).replace(r"\*", f"{LETTER}*") for form in sorted(forms, key=len, reverse=True))
    return "|".join(each)
