"""Reads a game's terms from its glossary, so that a page can give their meanings.

An entry is a paragraph that begins `**Term.**`. A term is found as it is written there, or with an "s". The notebook's
`cardschool.forms` can give its forms instead, with commas between them and `*` for any letters; or "" to leave it out.
An entry may end with a link to the lesson that teaches the term.
"""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from cardschool import course
from cardschool.serialization import MALFORMED

LETTER = "[A-Za-zÀ-ÿ]"
_ENTRY = re.compile(r"^\*\*(.+?)\.\*\* (.+?)(?: \[[^\]]+\]\(([^)]+)\))?$", re.M)


class Term(NamedTuple):
    """A term is one entry in a glossary."""

    name: str
    meaning: str
    pattern: str
    """A regular expression that means the same to Python and to a browser."""
    lesson: str = ""
    """The name of the lesson that teaches it, such as `euchre/04-bowers`, if its entry links to one."""


def of(game: str, language: str) -> tuple[Term, ...]:
    """Return a game's terms, or none if it has no glossary.

    Those with the most words come first, so that "left bower" is not taken for "bower".
    """
    return _read(course.notebooks() / language / game / "glossary.ipynb")


def for_page(page: course.Page, language: str) -> list[dict[str, Any]]:
    """Return the terms as a page's script needs them, so that it can stop underlining those that have been learned.

    A term is `known` if its lesson comes before this page on the path. Otherwise it is known once the learner has
    finished any of its `lessons`, which are its own and a quick start that teaches it.
    """
    lessons = [lesson for lesson in course.pages(language) if lesson.is_lesson and lesson.folder == page.folder]
    earlier = {lesson.name for lesson in lessons[: lessons.index(page)]} if page in lessons else set()
    quick_start = next((lesson for lesson in lessons if lesson.is_quick_start and lesson.readable), None)
    in_quick_start = _bold_words(course.notebooks() / quick_start.path) if quick_start else ()
    described = []
    for term in of(page.folder, language):
        teaching = [lesson.id for lesson in lessons if lesson.name == term.lesson]
        if quick_start and any(re.fullmatch(term.pattern, words, re.IGNORECASE) for words in in_quick_start):
            teaching.append(quick_start.id)
        known = term.lesson in earlier
        described.append(
            {"name": term.name, "meaning": term.meaning, "pattern": term.pattern, "known": known, "lessons": teaching}
        )
    return described


@course.cached
def _bold_words(file: Path) -> tuple[str, ...]:
    cells = json.loads(file.read_bytes())["cells"]
    return tuple(re.findall(r"\*\*(.+?)\*\*", "\n".join("".join(cell["source"]) for cell in cells)))


@course.cached
def _read(file: Path) -> tuple[Term, ...]:
    try:
        notebook = json.loads(file.read_bytes())
        forms = dict(notebook["metadata"].get("cardschool", {}).get("forms", {}))
        entries = _ENTRY.findall("\n".join("".join(cell["source"]) for cell in notebook["cells"]))
        found = []
        for name, meaning, link in entries:
            if spellings := forms.get(name, f"{name},{name}s"):
                plain_meaning = re.sub(r"\*|\[|\]\([^)]*\)", "", meaning)
                found.append(Term(name, plain_meaning, _pattern(spellings.split(",")), _lesson(file, link)))
    except (OSError, *MALFORMED):  # The course list names a notebook that cannot be read.
        return ()
    return tuple(sorted(found, key=lambda term: -len(term.name.split())))


def _lesson(glossary: Path, link: str) -> str:
    return link and f"{glossary.parent.name}/{link.removesuffix('.ipynb')}"


def _pattern(forms: list[str]) -> str:
    patterns = (re.escape(form.strip()).replace(r"\*", f"{LETTER}*") for form in sorted(forms, key=len, reverse=True))
    return "|".join(patterns)
